package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class ExpectsTest {
    private final Cart cart = new Cart();

    @Test
    void oneCall() {
        try {
            cart.add(-1);
            fail("Should have thrown IllegalArgumentException");
        } catch (IllegalArgumentException e) {
            // expected
        }
        try {
            cart.save(""); // a name is needed
            fail("saved without a name");
        } catch (IOException e) {
        }
    }

    @Test
    void examinesEach() {
        try {
            cart.add(1);
            // Only this one throws.
            cart.add(-1);
            fail();
        } catch (IllegalArgumentException e) {
            String message = e.getMessage();
            assertEquals("negative", message, "first"); // as written
        }
        try {
            cart.save("");
            fail();
        } catch (IOException e) {
            assertEquals("no name", e.getMessage(), "second");
        }
    }

    @Test
    void lacksFail() {
        try {
            cart.add(-1);
        } catch (IllegalArgumentException e) {
            assertEquals("negative", e.getMessage());
        }
    }

    @Test
    void changingVariablesStay() {
        for (int count = -2; count < 0; count++) {
            try {
                cart.add(count);
                fail();
            } catch (IllegalArgumentException e) {
            }
        }
        int size = 0;
        try {
            size = cart.add(-1);
            fail();
        } catch (IllegalArgumentException e) {
        }
        assertEquals(0, size);
    }

    @Test
    void whatAnOuterCatchNeedsStays() {
        try {
            try {
                cart.save("a").add(-1);
                fail();
            } catch (IllegalArgumentException e) {
            }
        } catch (IOException e) {
            cart.add(1);
        }
    }

    @Test
    void jumpsAndCallsInFailStay() {
        try {
            cart.add(-1);
            fail();
        } catch (IllegalArgumentException e) {
            return;
        }
        try {
            cart.add(1);
            fail("got " + cart.add(-1));
        } catch (IllegalArgumentException e) {
        }
    }
}
