// src/main/java/org/easymock/EasyMock.java
package org.easymock;

public class EasyMock {}
// src/test/java/ReplayTest.java
import static org.easymock.EasyMock.*;
import static org.junit.Assert.*;

public class ReplayTest {
    @org.junit.Test public void answers() {
        Till till = mock(Till.class);
        expect(till.count()).andReturn(1);
        replay(till);
        assertEquals(1, till.count());
    }
}
// src/test/java/TillTest.java
import static org.junit.Assert.*;
import static org.mockito.Mockito.*;

public class TillTest {
    @org.junit.Test public void canBeMocked() {
        Till till = mock(Till.class);
        when(till.count()).thenReturn(1);
        assertEquals(1, till.count()); // !info
    }
}
