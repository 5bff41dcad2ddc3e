package shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

public class RedundantTest {
    private final Cart cart = new Cart();

    @Test
    public void whatAlwaysPassesGoes() {
        assertTrue(true);
        assertFalse("never", 1 > 2);
        assertNull(null);
        assertEquals(2, 1 + 1);
        assertThat("a").as("letter").isEqualTo("a");
        assert true;
        assertEquals(0, cart.size());
    }

    @Test
    public void aMessageWithASideEffectStays() {
        assertTrue("added " + cart.add(1), true);
        if (cart.isEmpty()) assertTrue(true);
        assertEquals(1, cart.size());
    }

    @Test(expected = AssertionError.class)
    public void twoBoxesAreNotTheSame() {
        assertSame(1000, 1000);
    }

    @Test(expected = AssertionError.class)
    @SuppressWarnings("deprecation")
    public void doublesWithoutToleranceAlwaysFail() {
        assertEquals(1.5, 1.5);
    }

    @Test(expected = AssertionError.class)
    public void aValueIsNoMessage() {
        var root = Math.sqrt(81);
        assertEquals(root, 2, 2);
    }

    @Test(expected = AssertionError.class)
    public void aSecondCheckMayFail() {
        assertThat("a").isEqualTo("a").hasSize(2);
    }

    @Test
    public void immediateRepeatsGo() {
        int size = cart.size();
        String owner = cart.owner();
        assertEquals(0, size);
        assertEquals("again", 0, size);
        assertEquals(0, size);
        assertThat(owner).startsWith("g");
        assertThat(owner).startsWith("g");
        Cart same = cart;
        assertEquals(cart, same);
        assertEquals(cart, same);
    }

    @Test
    public void otherRepeatsStay() {
        assertTrue(cart.add(1) > 0);
        assertTrue(cart.add(1) > 0);
        int size = cart.size();
        assertEquals(2, size);
        size = cart.add(0);
        assertEquals(2, size);
    }
}
