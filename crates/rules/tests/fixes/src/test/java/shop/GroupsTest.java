package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class GroupsTest {
    private final Cart cart = new Cart();

    @Test
    void oneRun() throws Exception {
        assertTrue(cart.isEmpty()); // at first

        // Saving adds nothing.
        assertEquals(0,
                cart.save("a").size());
        assertEquals("guest", cart.owner(), "owner");
    }

    @Test
    void twoRunsWouldStillBeTwo() {
        assertTrue(cart.isEmpty());
        assertEquals(0, cart.size());
        cart.add(1);
        assertTrue(cart.size() > 0);
        assertEquals(1, cart.size());
    }

    @Test
    void aSuppressionStaysAboveItsAssertion() {
        // testsniff: ignore[swapped-arguments]
        assertEquals(cart.size(), 0);
        assertTrue(cart.isEmpty());
    }

    @Test
    void aChangingVariableStays() {
        int size = 0;
        size += cart.add(1);
        assertEquals(1, size);
        assertTrue(size > 0);
    }
}
