import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.Test;

class SampleTest {
    Cart cart;

    @Test void oneGetterTwice() {
        List<String> items = cart.items();
        assertEquals(cart.getOwner(), cart.getOwner()); // !warning
        assertThat(items.size()).isEqualTo(items.size()); // !warning
        assertSame(cart.getOwner(), cart.getOwner());
        assertEquals(cart.hashCode(), cart.hashCode());
        assertEquals(cart.getTicket(), cart.getTicket());
        assertEquals(Cart.none(), Cart.none());
    }
    @Test void optionals() {
        assertNotNull(cart.coupon()); // !warning
        assertThat(cart.items().stream().findFirst()).isNotNull(); // !warning
        assertNotNull((Optional<String>) resolver.resolve());
    }
    @Test void optionalIsOpened() {
        Optional<String> coupon = cart.coupon();
        assertNotNull(coupon); // !info
        assertEquals("FIG", coupon.get());
    }
    @Test void sameCallAtAnotherTime() {
        assertFalse(cart.lock());
        cart.unlock();
        assertNotNull(cart.lock()); // !error
    }
}

class Cart {
    String owner;
    int tickets;
    static Cart none() { return null; }
    String getOwner() { return owner; }
    int getTicket() { return tickets++; }
    boolean lock() { return true; }
    List<String> items() { return null; }
    Optional<String> coupon() { return null; }
}
