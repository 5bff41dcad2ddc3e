import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class SampleTest {
    @Test
    void readsInsideTry() throws Exception {
        try (var input = open()) {
            Cart cart = new Cart();
            reader.fill(input, cart);
            assertNotNull(cart); // !info
            checkFull(cart);
        }
    }

    @Test
    void asksWithoutFailing() {
        // This must not throw.
        boolean isOpen = shop.isOpen();
        assertNotNull(isOpen); // !info
    }

    @Test
    void hashes() {
        assertNotNull(name().hashCode()); // !info
    }

    private String name() {
        return cart.owner();
    }

    private void checkFull(Cart cart) {
        assertEquals(2, cart.size());
    }
}
