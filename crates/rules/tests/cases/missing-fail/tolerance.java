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
        try {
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

    void removeIfPresent() {
        try { cart.remove(); } catch (Refusal e) { assertEquals("empty", e.getMessage()); }
    }

    static class Clerk extends Thread {
        public void run() {
            try { till.serve(); } catch (Timeout expected) {}
        }
    }
}
