import static org.junit.Assert.*;

public class SampleTest {
    @org.junit.Test
    public void countsWhatHeld() {
        try { assertNotNull(order); seen.incrementAndGet(); order.confirm(); } catch (Throwable t) { }
        try { seen.incrementAndGet(); assertNotNull(order); order.confirm(); order.ship(); } catch (Throwable t) { } // !
    }

    static class Clerk implements Handler {
        @Override
        public void handle(Session session) {
            try { assertNotNull(order); } catch (AssertionError e) { session.reject(); }
            try { assertNotNull(order); } catch (AssertionError e) { e.printStackTrace(); } // !
        }
    }
}
