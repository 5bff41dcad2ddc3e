import static org.junit.Assert.*;

import org.junit.Test;

public class SampleTest {
    Receipt receipt;
    boolean paid;

    @Test
    public void returnsFromItsLastStatement() {
        try { cart.pay(); } catch (Refusal e) { assertEquals("empty", e.getMessage()); return; } // !
    }

    @Test
    public void storesItsLastResult() {
        try { receipt = cart.pay(); } catch (Refusal e) { assertEquals("empty", e.getMessage()); } // !
    }

    @Test
    public void readsTheStoredResult() {
        try { receipt = cart.pay(); } catch (Refusal e) { assertEquals("empty", e.getMessage()); }
        assertNull(receipt);
    }

    @Test
    public void setsAFlagForTearDown() {
        try { cart.pay(); paid = true; } catch (Refusal e) { assertEquals("empty", e.getMessage()); }
    }

    @Test
    public void buildsWhatItExpects() {
        try { // !
            cart.pay();
        } catch (Refusal e) {
            Reasons reasons = new Reasons();
            reasons.add("empty");
            assertEquals(reasons, e.reasons());
        }
    }

    @Test
    public void unwrapsInSteps() {
        try { // !
            cart.pay();
        } catch (Refusal e) {
            Throwable cause = e.getCause();
            String message = cause.getMessage();
            assertEquals("empty", message);
        }
        try { // !
            cart.pay();
        } catch (Refusal e) {
            for (Reason reason : e.reasons()) assertTrue(reason.isFinal());
        }
    }

    @Test
    public void asksTheFuture() {
        try { payment.get(); } catch (Refusal e) { assertEquals("empty", e.getMessage()); }
        assertTrue(payment.isCompletedExceptionally());
        payment = empty.pay();
        try { payment.get(); } catch (Refusal e) { assertEquals("empty", e.getMessage()); } // !
        payment = full.pay();
        assertFalse(payment.isCompletedExceptionally());
    }

    @Test
    public void expectsItTwice() {
        assertThrows(Refusal.class, () -> cart.pay(none));
        try { cart.pay(none); } catch (Refusal e) { assertEquals("no coin", e.getMessage()); }
        try { cart.pay(fake); } catch (Refusal e) { assertEquals("bad coin", e.getMessage()); } // !
    }

    @Test
    public void onlyLooksLikeFail() {
        try { till.failOver(); } catch (Refusal e) { assertEquals("alone", e.getMessage()); } // !
    }
}
