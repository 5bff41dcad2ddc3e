import static org.assertj.core.api.Assertions.*;
import static org.mockito.Mockito.*;
import java.util.function.*;
import org.junit.jupiter.api.Test;
class SampleTest {
    Cart cart;
    @Test void statements(String text, Predicate<String> rule) {
        cart.owner().startsWith("A"); // !error `cart.owner().startsWith("A")`
        cart.items().contains("fig"); // !warning
        cart.isEmpty(); // !warning
        text.trim(); // !warning
        rule.and(String::isEmpty); // !warning
        assertListed("fig"); // !warning
        cart.add("fig");
        cart.isLoaded();
        cart.owner();
        cart.hashCode();
        unknown.isEmpty();
    }
    @Test void consumers() {
        assertThat(cart.items()).allSatisfy(item -> item.equals("fig")); // !error
        assertThat(failure).satisfies(e -> e.getMessage().contains("fig")); // !error
        assertThat(failure).satisfies(e -> hasCode(1)); // !error
        assertThat(failure).satisfies(e -> assertThat(e.getMessage()).contains("fig"));
        assertThat(failure).satisfies(e -> verifier(e).contains("fig"));
        assertThat(cart.items()).allMatch(item -> item.equals("fig"));
    }
    @Test void otherPurposes() {
        Cart fake = mock(Cart.class);
        fake.isEmpty();
        verify(fake).isEmpty();
        assertThatThrownBy(() -> { cart.owner().startsWith(null); });
        try { cart.owner().contains(null); fail(); } catch (NullPointerException expected) {}
    }
    @Test void testIsEmpty() {
        cart.isEmpty(); // !info
        assertThat(cart.total()).isZero();
    }
    boolean assertListed(String item) { return registry.lookUp(item) != null; }
    Consumer<Throwable> hasCode(int code) { return e -> assertThat(e).hasMessage("" + code); }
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
