package shop;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.Before;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SkippedTest {
    private static Cart shared = new Cart();
    private Cart cart = new Cart();

    @Before
    public void fill() {
        cart = new Cart();
    }

    private void tearDown() {
        cart = null;
    }

    @Test
    private void hidden() {
        assertTrue(cart.isEmpty());
    }

    @Test static void alone() {
        assertTrue(shared.isEmpty());
    }

    /** Has no annotation. */
    void forgotten() {
        assertTrue(cart.add(1) > 0);
    }

    private class Inner {
        @Test
        void first() {
            assertTrue(cart.add(2) > 0);
        }

        @Test
        void second() {
            assertTrue(cart.add(3) > 0);
        }
    }
}

class StaticFixturesTest {
    private static Cart shared;
    private Cart own;

    @BeforeAll
    protected void open() {
        shared = new Cart();
    }

    @AfterEach
    static void empty() {
        shared = new Cart();
    }

    @Test
    void runs() {
        assertTrue(shared.isEmpty());
    }
}

class InstanceFixtureTest {
    private Cart cart;

    @AfterAll
    void needsItsInstance() {
        cart = null;
    }

    @Test
    void runs() {
        assertTrue(cart == null);
    }
}
