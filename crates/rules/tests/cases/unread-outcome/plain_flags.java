import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CartTest {
    @Test void inArray() {
        boolean[] paid = {false}; // !warning `paid`
        cart.onPaid(() -> paid[0] = true);
        assertTrue(cart.isEmpty());
    }

    @Test void inCatch() {
        Exception thrown = null; // !warning
        try { cart.pay(); } catch (Refusal e) { thrown = e; }
        assertTrue(cart.isEmpty());
    }

    @Test void read() {
        boolean[] paid = {false};
        cart.onPaid(() -> paid[0] = true);
        assertTrue(paid[0]);
    }

    @Test void onlyStoresResult() {
        boolean added = false;
        added = cart.add("fig");
        assertFalse(cart.isEmpty());
    }
}
