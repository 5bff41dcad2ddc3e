package shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.CoreMatchers.is;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertSame;

import java.util.List;
import org.hamcrest.MatcherAssert;
import org.junit.Test;

public class SwappedTest {
    private record Line(int count) {}

    private final Cart cart = new Cart();

    @Test
    public void plainValuesAreSafe() throws Exception {
        List<String> names = List.of();
        assertEquals(cart.size(), 0);
        assertEquals("owner", cart.save("a").owner(), "guest");
        assertEquals(names.size() - 1, -1L);
        assertEquals(Math.sqrt(4), 2.0, 0.1);
        List<String> letters = List.of("a");
        int[] counts = {1};
        assertEquals(letters.get(0), "a");
        assertEquals(counts[0], 1);
        assertEquals(new Line(2).count(), 2);
        assertSame(System.getProperty("no such name"), null);
        assertThat("guest").isEqualTo(cart.owner());
        MatcherAssert.assertThat(0, is(cart.size()));
        org.testng.Assert.assertEquals(0, cart.size());
    }

    @Test
    public void aOneSidedEqualsIsUnsafe() {
        assertEquals(cart.label(), "guest");
    }

    @Test
    public void aFailureThatIsReadIsUnsafe() {
        org.assertj.core.api.Assertions.assertThatThrownBy(() -> assertEquals(cart.size(), 1)).hasMessageContaining("<0> but");
    }

    @Test
    public void whatIsUnclearStays() {
        Object owner = cart.owner();
        assertThat("guest").isEqualTo(owner);
        assertEquals(Math.abs(5.0), Math.abs(-5.5), 1);
        assertEquals(cart.size() /* none yet */, 0L);
    }
}
