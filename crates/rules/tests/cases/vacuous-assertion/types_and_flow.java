import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.*;
import java.util.*;
import java.util.concurrent.atomic.*;
import org.junit.jupiter.api.Test;
class SampleTest {
    Cart cart;
    @Test void primitives() {
        assertNotNull(cart.total()); // !warning `assertNotNull(cart.total())`
        assertNotNull(cart.owner() != null); // !error
        assertThat(cart.isEmpty()).isNotNull(); // !error
        assertThat(cart.id()).isNotNull().isEqualTo(1);
        assertNotNull(cart.discount());
        assertNotNull(unknown.total());
    }
    @Test void besideTheRealCheck() {
        assertNotNull(cart.total()); // !info
        assertEquals(1, cart.total());
    }
    @Test void isMade() {
        Cart made = new Cart();
        assertNotNull(made); // !warning
    }
    @Test void isMadeEmpty() {
        Cart made = new Cart();
        assertTrue(made != null); // !info
        assertEquals(0, made.total());
    }
    @Test void testConstructor() {
        assertNotNull(new Cart()); // !info
    }
    @Test void tautologies() {
        String owner = cart.owner();
        assertTrue(cart.isEmpty() || true); // !warning
        assertTrue(owner == null || owner != null); // !warning
        assertFalse(cart.isEmpty() && !cart.isEmpty()); // !warning
        assertTrue(cart.add("a") || !cart.add("a"));
        assertTrue(owner == null || owner.isEmpty());
    }
    @Test void sizes() {
        assertTrue(cart.items().size() >= 0); // !warning
        assertFalse(cart.codes().length < 0); // !warning
        assertThat(cart.owner().length()).isGreaterThan(-1); // !warning
        assertThat(cart.items()).hasSizeGreaterThanOrEqualTo(0); // !warning
        assertTrue(cart.items().size() > 0);
        assertTrue(cart.total() >= 0);
    }
    @Test void flags() {
        boolean ok = true;
        boolean threw = false;
        int[] none = null;
        try { cart.load(none); } catch (RuntimeException e) { threw = true; }
        assertTrue(ok); // !warning
        assertTrue(threw);
        assertNull(none); // !info
        assertEquals(3, Cart.LIMIT);
    }
    @Test void copies() {
        int actual = cart.total();
        int expected = actual;
        assertEquals(expected, actual); // !error
        int before = actual;
        actual = cart.total();
        assertEquals(before, actual);
    }
    @Test void collections() {
        List<String> seen = new ArrayList<>(), filled = new ArrayList<>(), copied = new ArrayList<>(cart.items());
        AtomicBoolean called = new AtomicBoolean();
        cart.items().forEach(filled::add);
        for (String item : seen) assertEquals("fig", item); // !error `for (String item : seen)`
        for (String item : filled) assertEquals("fig", item);
        for (String item : copied) assertEquals("fig", item);
        assertFalse(called.get()); // !warning
    }
    @Test void anyCount() {
        verify(cart, atLeast(0)).total(); // !warning
        verify(cart, atLeast(0)).add(captor.capture());
        verify(cart, atLeast(1)).owner();
    }
    @Test void allowsCalls() {
        verify(cart, atLeast(0)).total();
        verifyNoMoreInteractions(cart);
    }
}
// OthersTest.java
import static com.google.common.truth.Truth.assertThat;
import static org.hamcrest.Matchers.*;
import org.hamcrest.MatcherAssert;
class OthersTest {
    Cart cart;
    @org.testng.annotations.Test public void libraries() {
        assertThat(cart.items().size()).isAtLeast(0); // !warning
        MatcherAssert.assertThat(cart.id(), is(not(nullValue()))); // !warning
        MatcherAssert.assertThat(cart.owner(), notNullValue());
        org.testng.Assert.assertNotNull(cart.total(), "total"); // !warning
    }
}
// src/main/java/Cart.java
import java.util.*;
public class Cart {
    private final List<String> items = new ArrayList<>();
    public boolean add(String item) { return items.add(item); }
    public int total() { return items.size(); }
    public Integer discount() { return null; }
    public long id() { return 1L; }
    public String owner() { return "Ann"; }
    public List<String> items() { return items; }
    public int[] codes() { return new int[0]; }
    public boolean isEmpty() { return items.isEmpty(); }
    public boolean isLoaded() { return add("lazily"); }
    public static final int LIMIT = 3;
}
