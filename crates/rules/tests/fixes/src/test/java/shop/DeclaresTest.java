package shop;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.fail;

import java.io.IOException;
import org.junit.Test;

public class DeclaresTest {
    private final Cart cart = new Cart();

    @Test
    public void unwraps() {
        try {
            Cart saved = cart.save("a");
            assertEquals(cart, saved);
        } catch (IOException e) {
            e.printStackTrace();
            fail(e.getMessage());
        }
        try {
            Thread.currentThread().getClass().getMethod("run");
        } catch (NoSuchMethodException | SecurityException e) {
            throw new RuntimeException(e);
        }
    }

    @Test
    public void keepsOtherClauses() throws InterruptedException {
        try {
            cart.save("a");
        } catch (IOException e) {
            fail();
        } finally {
            cart.add(1);
        }
        try {
            cart.save("a").add(-1);
            fail("a negative count");
        } catch (IllegalArgumentException e) {
            assertEquals("negative", e.getMessage());
        } catch (Exception e) {
            fail("another exception");
        }
    }

    @Test
    public void aClashingNameStays() {
        try {
            int size = cart.save("a").size();
        } catch (IOException e) {
            fail();
        }
        int size = 0;
        Runnable save = () -> {
            try {
                cart.save("a");
            } catch (IOException e) {
                fail();
            }
        };
        calledByAnother();
    }

    @Test
    public void calledByAnother() {
        try {
            cart.save("a");
        } catch (IOException e) {
            fail();
        }
    }
}
