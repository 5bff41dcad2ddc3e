import static org.junit.Assert.*;

import org.junit.*;

public class SampleTest {
    @Before
    public void open() {
        try { till.open(); } catch (Refusal e) { assertEquals("already open", e.getMessage()); }
    }

    @Test
    public void triesAgain() {
        try { cart.pay(); } catch (Refusal e) { assertEquals("busy", e.getMessage()); cart.pay(); }
    }

    @Test
    public void allowsForItsSurroundings() {
        try { bank.call(); } catch (Refusal e) { assertTrue(e.isTimeout() || e.isRefused() || e.isOffline()); }
        try { bank.call(); } catch (Refusal e) { assertTrue(e.says("closed") || e.says("Closed")); } // !
    }

    @Test
    public void saysSo() {
        try { // !info
            bank.call();
        } catch (Refusal e) {
            // If it fails, that is for want of a line.
            assertTrue(e.isOffline());
        }
    }

    @Test
    public void refusesIfEmpty() {
        try { cart.pay(); } catch (Refusal e) { assertEquals("empty", e.getMessage()); } // !
    }

    @Test
    public void gaveUpOnIt() {
        try { // !info
            cart.pay();
            // fail("paid");
        } catch (Refusal e) {
            assertEquals("empty", e.getMessage());
        }
        try { // !
            cart.pay();
            // fail() belongs here
        } catch (Refusal e) {
            assertEquals("empty", e.getMessage());
        }
    }

    @Test
    public void onlyRulesOut() {
        try { cart.pay(); } catch (Refusal e) { assertFalse(e.getMessage().contains("secret")); }
        try { cart.pay(); } catch (Refusal e) { assertTrue(!e.getMessage().contains("secret")); }
        try { cart.pay(); } catch (Refusal e) { assertNotEquals(FATAL, e.getCode()); }
        try { cart.pay(); } catch (Refusal e) { assertEquals(0, e.getCode()); }
        try { cart.pay(); } catch (Refusal e) { assertEquals(0, e.getPosition()); } // !
        try { cart.pay(); } catch (Refusal e) { assertFalse(e.isRetryable()); } // !
    }

    @Test
    public void dependsOnItsData() {
        try { cart.pay(); } catch (Refusal e) { if (isEmpty) assertEquals("empty", e.getMessage()); }
        try { cart.pay(); } catch (Refusal e) { if (e.hasText()) assertEquals("empty", e.getMessage()); } // !
    }

    @Test
    public void isAboutSomethingElse() {
        try { cart.pay(); } catch (Exception e) { assertNotNull(e); }
        try { cart.pay(); } catch (Refusal e) { assertTrue(e.getCause() instanceof Offline); } // !info
        try { cart.pay(); } catch (Refusal e) { assertEquals("offline", e.getMessage()); } // !
        assertTrue(till.wasOpened());
        try { cart.pay(); } catch (Exception e) { assertNotNull(e); }
        try { cart.pay(); } catch (Exception e) { assertEquals(Refusal.class, e.getClass()); } // !
    }

    @Test
    public void rejectsAnEmptyCart() {
        try { cart.pay(); } catch (Exception e) { assertNotNull(e); } // !
        try { cart.pay(); } catch (Exception e) { assertTrue(e instanceof Refusal); } // !
        assertTrue(till.wasOpened());
    }

    void removeIfPresent() {
        try { cart.remove(); } catch (Refusal e) { assertEquals("empty", e.getMessage()); } // !info
    }

    static class Clerk extends Thread {
        public void run() {
            try { till.serve(); } catch (Timeout expected) {}
        }
    }
}
