package shop;

import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OverridesTest extends CartContract {
    @Override
    void prepare() {
        super.prepare();
        cart.add(1);
    }

    @Override
    void startsAsPrepared() {
        assertFalse(cart.isEmpty());
    }
}

abstract class CartContract {
    Cart cart;

    @BeforeEach
    void prepare() {
        cart = new Cart();
    }

    @Test
    abstract void startsAsPrepared();
}
