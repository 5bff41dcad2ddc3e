package shop;

import java.io.IOException;
import org.junit.Before;
import org.testng.Assert;
import org.testng.annotations.Test;
import org.testng.asserts.SoftAssert;

public class NgTest {
    private Cart cart = new Cart();

    @Before
    public void fill() {
        cart = new Cart();
    }

    @Test
    public void expects() {
        try {
            cart.add(-1);
            Assert.fail();
        } catch (IllegalArgumentException e) {
        }
        try {
            cart.save("");
            Assert.fail();
        } catch (IOException e) {
            Assert.assertEquals("no name", e.getMessage());
        }
    }

    @Test
    public void collects() {
        SoftAssert soft = new SoftAssert();
        soft.assertTrue(cart.isEmpty());
    }

    public void testForgotten() {
        Assert.assertTrue(cart.isEmpty());
    }
}
