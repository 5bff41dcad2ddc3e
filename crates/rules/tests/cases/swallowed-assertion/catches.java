import static org.junit.Assert.*;
import static org.mockito.Mockito.verify;

import org.junit.Test;

public class SampleTest {
    @Test
    public void swallowed() {
        try { cart.pay(); fail(); } catch (Throwable expected) {} // !
        try { assertTrue(paid); } catch (Error e) { e.printStackTrace(); } // !
        try { assertTrue(paid); } catch (java.lang.AssertionError e) { log.error("unpaid", e); } // !
        try { assertTrue(paid); } catch (AssertionError e) { System.out.println(name() + e.getMessage()); } // !
        try { assert paid; } catch (RuntimeException | AssertionError e) {} // !
        try { verify(till).open(); } catch (Throwable t) {} // !
        try { assertPaid(); } catch (Throwable t) {} // !
        try { items.forEach(item -> assertNotNull(item)); } catch (Throwable t) {} // !
        try { assertTrue(paid); throw new AssertionError(); } catch (AssertionError e) {} // !
        try {
            try { assertTrue(paid); } catch (Exception e) { throw e; } // !
        } catch (Throwable t) {
        }
    }

    @Test
    public void handled() {
        try { assertTrue(paid); } catch (Exception e) {}
        try { assertTrue(paid); } catch (Throwable t) { throw new IllegalStateException(t); }
        try { assertTrue(paid); } catch (Throwable t) { fail(); }
        try { assertTrue(paid); } catch (Throwable t) { assertTrue(refunded); }
        try { assertTrue(paid); } catch (Throwable t) { failures.add(t); }
        try { assertTrue(paid); } catch (Throwable t) { failed = true; }
        try { assertTrue(paid); } catch (Throwable t) { sink.error(t); }
        try { assertTrue(paid); } catch (Throwable t) { noteFailure(); }
        try { assertTrue(paid); } catch (AssertionFailedError e) { throw e; } catch (Throwable t) {}
        try { later(() -> assertTrue(paid)); } catch (Throwable t) {}
    }

    @Test
    public void pathWithoutExceptionFails() {
        try { assertTrue(paid); throw new Error(); } catch (AssertionError expected) {}
        try { assertTrue(paid); } catch (AssertionError e) { return; }
        fail();
    }

    @Test
    public void retries() {
        for (int attempt = 0; attempt < 3; attempt++) {
            try { assertTrue(paid); return; } catch (AssertionError e) {}
        }
        fail();
    }

    private void assertPaid() {
        assertTrue(paid);
    }

    private void noteFailure() {
        failed = true;
    }

    private String name() {
        return "cart";
    }
}
