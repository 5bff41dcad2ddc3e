import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.*;
import static org.junit.Assert.*;
public class SampleTest {
    @Test public void literals() {
        assertTrue(true); // !
        assertFalse("why", true); // !
        assertNull(null); // !
        assertEquals(1, -2); // !
        assertTrue(1 < 2); // !
        assertThat("a").as("why").isNotEmpty(); // !
        assertThat(1, is(not(2))); // !
        assertThat(null, nullValue()); // !
        assert true; // !
        fail("why");
        assertNotNull("why", name);
        assertThat("a", isKnownWord());
        assertThat(page.offset(1)).isEqualTo(2);
        assertThat("a", is(firstWord()));
        assertThrows(AssertionError.class, () -> assertTrue(false));
    }
    @Test public void bothSides() {
        assertEquals(a.b, a.b); // !
        assertSame("why", a[0], a [0]); // !
        assertTrue(a == a); // !
        assertThat(a).isEqualTo(a); // !
        assertThat(a, not(sameInstance(a))); // !
        assertEquals(next(), next());
        assertEquals(new Coin(), new Coin());
        assertEquals(n++, n++);
        assertThat(a).isEqualTo(a).isNotEqualTo(b);
    }
    @Test public void equalsIsReflexive() { assertEquals(a, a); }
    @Test public void hash_code_is_stable() { assertEquals(a, a); }
    @Test public void comparesPrices() { assertEquals(a, a); } // !
}
// CoinEqualsTest.java
class CoinEqualsTest {
    @Test void same() { assertEquals(a, a); }
    @Test void literal() { assertEquals(1, 1); } // !
}
// SumTest.java
class SumTest {
    @Test void adds() { assertThat("1 + 1").evaluatesTo(2); }
    SumAssert assertThat(String sum) { return new SumAssert(sum); }
}
