package shop;

import static org.junit.Assert.assertTrue;

import org.junit.*;
import org.junit.jupiter.api.BeforeEach;

final class NotPublicTest {
    private Cart cart;

    @BeforeEach
    void fill() {
        cart = new Cart();
    }

    @Test
    public void open() {
        assertTrue(cart.isEmpty());
    }

    @Test(timeout = 60_000)
    protected void guarded() {
        assertTrue(cart.add(1) > 0);
    }

    void testForgotten() {
        assertTrue(cart.add(2) > 0);
    }
}
