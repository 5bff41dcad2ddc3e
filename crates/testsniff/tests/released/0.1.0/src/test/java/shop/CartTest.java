package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class CartTest {
    private final Cart cart;

    CartTest() {
        cart = new Cart();
    }

    @Test
    void addsSlowly() throws Exception {
        cart.addLater("tea");
        Thread.sleep(50);
        Thread.sleep(50);
        assertEquals(1, cart.size());
    }

    @Test
    private void neverRuns() {
        assertEquals("empty", cart.state());
    }

    @Nested
    class WhenFull {
        @Test
        void refusesMore() {}
    }
}
