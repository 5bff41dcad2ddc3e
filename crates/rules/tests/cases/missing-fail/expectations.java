import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class SampleTest {
    @Test
    void assertsOnException() {
        try { // !
            cart.pay();
        } catch (IllegalStateException e) {
            String message = e.getMessage();
            assertEquals(expectedMessage(), message);
        }
        try { // !
            cart.pay();
        } catch (IllegalStateException e) {
            assertIsRefusal(e);
        }
        payWithout("card");
    }

    @Test
    void onlyNamesIt() {
        try { cart.pay(); } catch (IllegalStateException expected) {} // !warning
        try { cart.pay(); } catch (IllegalStateException expected) {} // !
    }

    @Test
    void resultIsOverwrittenUnread() {
        Receipt receipt;
        try { // !
            receipt = cart.pay();
        } catch (IllegalStateException e) {
            assertEquals("empty", e.getMessage());
        }
        receipt = full.pay();
        assertNotNull(receipt);
    }

    @Test
    void expectsFailedAssertion() {
        try { // !
            assertTrue(cart.isPaid(), "unpaid");
        } catch (AssertionError e) {
            assertThat(e).hasMessageContaining("unpaid");
        }
    }

    @Test
    void failsWithoutException() {
        try { cart.pay(); fail(); } catch (Exception e) { assertNotNull(e.getCause()); }
        try { cart.pay(); assertTrue(false); } catch (Exception e) { assertNotNull(e.getCause()); }
        try { cart.pay(); unreachable(); } catch (Exception e) { assertNotNull(e.getCause()); }
        try { while (true) items.next(); } catch (Exception expected) {}
    }

    @Test
    void recordsOutcome() {
        boolean threw = false, paid = false;
        Receipt receipt = null;
        try { cart.pay(); } catch (Exception e) { threw = true; assertNotNull(e.getCause()); }
        try { cart.pay(); paid = true; till.close(); } catch (Exception e) { assertNotNull(e.getCause()); }
        try { receipt = cart.pay(); } catch (Exception e) { assertNotNull(e.getCause()); }
        try { cart.pay(); } catch (Exception e) { assertNotNull(e.getCause()); refused.countDown(); }
        assertTrue(threw && !paid && receipt == null);
        try { cart.pay(); } catch (Exception e) { assertNotNull(e.getCause()); return; }
        fail();
    }

    @Test
    void expectsNone() {
        try { cart.pay(); } catch (Exception e) { fail(e.getMessage()); }
        try { cart.pay(); } catch (Exception e) { assertNull(e); }
        try { cart.pay(); } catch (Exception e) { assertEquals(null, e); }
        try { cart.pay(); } catch (Exception e) { assertFalse(e instanceof NullPointerException); }
        try { cart.pay(); } catch (Exception e) { assertThat(e).isNotInstanceOf(NullPointerException.class); }
        try { Thread.sleep(1); } catch (InterruptedException expected) {}
    }

    @Test
    void acceptsBoth() {
        try { assertNotNull(cart.pay()); } catch (Exception e) { assertNotNull(e.getCause()); }
        try { cart.pay(receipt -> assertNotNull(receipt)); } catch (Exception e) { assertNotNull(e.getCause()); }
        try { cart.pay(); org.mockito.Mockito.verify(till).open(); } catch (Exception e) { assertNotNull(e); }
        try {
            cart.pay(); // may lose the race with the till
        } catch (Exception e) {
            assertNotNull(e.getCause());
        }
        for (Cart cart : carts) {
            try { cart.pay(); } catch (Exception e) { assertNotNull(e.getCause()); }
        }
        carts.forEach(cart -> {
            try { cart.pay(); } catch (Exception e) { assertNotNull(e.getCause()); }
        });
        try { cart.pay(); } catch (Exception expected) { /* fine */ } // !warning
    }

    @AfterEach
    void close() {
        try { till.close(); } catch (Exception expected) {}
    }

    private void payWithout(String means) {
        try { // !
            cart.pay();
        } catch (IllegalStateException e) {
            assertThat(e).hasMessage(means);
        }
    }

    private String expectedMessage() {
        return "empty";
    }

    private void assertIsRefusal(Exception e) {
        assertEquals("empty", e.getMessage());
    }

    private void unreachable() {
        throw new AssertionError();
    }
}
