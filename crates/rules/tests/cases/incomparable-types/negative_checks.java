import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;
import java.util.*;
import org.hamcrest.Matchers;
import org.junit.jupiter.api.Test;
class SampleTest {
    Cart cart;
    enum Colour { RED }
    static class Money { public boolean equals(Object other) { return false; } }
    @Test void unrelated(Optional<String> name, ArrayList<String> array, LinkedList<String> linked, Runnable task) {
        assertNotEquals("1", cart.id()); // !error `assertNotEquals("1", cart.id())`
        assertNotEquals(Colour.RED, cart.owner()); // !error
        assertThat(name).isNotEqualTo("Ann"); // !error
        assertFalse(cart.owner().equals(7)); // !error
        assertTrue(!Objects.equals(cart.items(), cart.owner())); // !error
        assertThat(cart.items()).isNotEqualTo(Matchers.contains("fig")); // !error
        assertNotEquals(array, linked);
        assertNotEquals(task, cart);
        assertNotEquals(cart.owner(), null);
        assertNotEquals(cart.owner(), unknown());
    }
    @Test void numbers(Long boxed, java.time.LocalDate day) {
        assertNotEquals(0, cart.id());
        assertNotEquals(0, boxed);
        assertNotEquals(cart.discount(), boxed); // !error
        assertThat(cart.id()).isNotEqualTo(0);
        assertThat(cart.total()).isNotEqualTo(cart.id()); // !error
        assertThat(day).isNotEqualTo("2020-01-01");
        org.hamcrest.MatcherAssert.assertThat(boxed, Matchers.not(0)); // !error
        com.google.common.truth.Truth.assertThat(boxed).isNotEqualTo(0);
    }
    @Test void identity() {
        assertNotEquals(new int[] {1}, cart.codes()); // !error
        assertThat(cart.codes()).isNotEqualTo(new int[] {1});
        assertNotSame(0, cart.total()); // !warning
        assertNotSame(1000, cart.total()); // !error
        assertNotSame(true, cart.isEmpty());
    }
    @Test void lookups(Map<Long, String> names) {
        assertFalse(cart.items().contains(7)); // !warning
        assertFalse(names.containsKey(7)); // !warning
        assertNull(names.get("7")); // !warning
        assertFalse(names.containsKey(7L));
        com.google.common.truth.Truth.assertThat(cart.items()).doesNotContain(7); // !warning
    }
    @Test void probes(Map<String, String> made) {
        assertFalse(made.containsKey("absent"));
        assertFalse(made.containsKey(7)); // !info
    }
    @Test void basics(Money money) {
        assertNotEquals(money, "money");
        assertNotEquals("money", money); // !info
    }
    @Test void equalsRefusesOtherTypes() {
        assertNotEquals(cart, "cart");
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
