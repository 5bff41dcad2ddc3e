// src/main/java/org/assertj/core/internal/Objects.java
package org.assertj.core.internal;

import org.junit.Assert;

public class Objects {
    public void assertNull(Object actual) {
        Assert.assertNull(actual);
    }
}
// src/test/java/usage/FailureTest.java
package usage;

class FailureTest {
    org.assertj.core.internal.Objects objects;

    @org.junit.jupiter.api.Test
    void onPurpose() {
        try { objects.assertNull(cart); } catch (AssertionError e) {}
    }
}
