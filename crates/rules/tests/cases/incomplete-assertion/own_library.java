// src/main/java/org/mockito/Mockito.java
package org.mockito;

public class Mockito {
    public static <T> T verify(T mock) {
        return mock;
    }
}
// src/test/java/usage/MisuseTest.java
package usage;

class MisuseTest {
    @org.junit.jupiter.api.Test
    void onPurpose() {
        org.mockito.Mockito.verify(till);
    }
}
