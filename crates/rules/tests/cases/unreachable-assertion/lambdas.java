import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import org.junit.jupiter.api.*;

class SampleTest {
    @Test
    void afterTheCall() {
        assertThrows(IllegalStateException.class, () -> {
            till.open();
            assertTrue(till.isShut()); // !warning `assertTrue(till.isShut())`
        });
    }

    @Test
    void cannotThrowItself() {
        assertThrows(IllegalStateException.class, () -> {
            int count = till.count();
            till.open();
            assertEquals(0, count); // !error
            fail();
        });
    }

    @Test
    void onTheResult() {
        assertThrows(IllegalStateException.class, () -> {
            int count = till.count();
            assertEquals(0, count); // !info
        });
        assertThrows(IllegalStateException.class, () -> {
            int count = till.count();
            assertEquals(0, count); // !info
            fail();
        });
    }

    @Test
    void libraryThrows() {
        assertThrows(IllegalStateException.class, () -> {
            Till till = new Till();
            assertNotNull(org.mockito.Mockito.spy(till)); // !info
        });
    }

    @Test
    void argumentActs() {
        assertThrows(IllegalStateException.class, () -> {
            till.shut();
            assertTrue(till.add(coin)); // !info
        });
    }

    @Test
    void argumentThrows() {
        assertThrows(IllegalStateException.class, () -> {
            Till till = new Till();
            assertEquals(0, till.count()); // !info
        });
    }

    @Test
    void beforeTheCall() {
        assertThrows(IllegalStateException.class, () -> {
            assertTrue(till.isShut());
            till.open();
        });
    }

    @Test
    void expectsFailure() {
        assertThrows(AssertionError.class, () -> {
            int count = till.count();
            assertEquals(0, count);
        });
    }
}
// OldTest.java
import static org.mockito.Mockito.verify;

public class OldTest {
    @org.junit.Test(expected = IllegalStateException.class)
    public void verifiesAfterwards() {
        till.open();
        verify(bell).ring(); // !error
    }
}
