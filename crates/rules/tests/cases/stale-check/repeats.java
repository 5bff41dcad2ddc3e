import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.Test;

class SampleTest {
    Cart cart;
    String owner;

    @Test void resultIsNotStored() {
        String name = cart.rename("a");
        assertEquals("A", name);
        cart.rename("A");
        assertEquals("A", name); // !warning `assertEquals("A", name)`
        name = cart.rename(" a");
        assertEquals("A", name);
        cart.rename("a ");
        assertThat(name.length()).isEqualTo(1);
        cart.clear();
        assertThat(name.length()).isEqualTo(1); // !warning
    }
    @Test void wrongVariableIsNotNull() {
        Item fig = cart.find("fig");
        assertNotNull(fig);
        Item plum = cart.find("plum");
        assertNotNull(fig); // !warning
        assertEquals(2, plum.price());
    }
    @Test void newResultIsNotRead() {
        Exception first = assertThrows(Exception.class, () -> cart.add(null));
        assertEquals("no item", first.getMessage());
        Exception second = assertThrows(Exception.class, () -> cart.add(""));
        assertEquals("no item", first.getMessage()); // !warning
    }
    @Test void flagIsNotReset() {
        boolean thrown = false;
        try { cart.add(null); } catch (RuntimeException e) { thrown = true; }
        assertTrue(thrown);
        try { cart.add(""); } catch (RuntimeException e) { thrown = true; }
        assertTrue(thrown); // !warning
        thrown = false;
        try { cart.add(" "); } catch (RuntimeException e) { thrown = true; }
        assertTrue(thrown);
    }
    @Test void holderIsNotReset() {
        Exception failure = null;
        try { cart.add(null); } catch (RuntimeException e) { failure = e; }
        assertNotNull(failure);
        try { cart.add(""); } catch (RuntimeException e) { failure = e; }
        assertNotNull(failure); // !warning
    }
    @Test void stateMayChange() {
        List<String> items = cart.items();
        int[] counts = cart.counts();
        int size = 1;
        assertEquals(List.of(), items);
        assertTrue(items.isEmpty());
        assertEquals(0, counts[0]);
        assertEquals(size, cart.size());
        assertEquals("Ann", owner);
        cart.refresh();
        assertEquals(List.of(), items);
        assertTrue(items.isEmpty());
        assertEquals(0, counts[0]);
        assertEquals(size, cart.size());
        assertEquals("Ann", owner);
    }
    @Test void oldResultStaysBesideTheNew() {
        Item fig = cart.find("fig");
        assertEquals(1, fig.price());
        Item plum = cart.find("plum");
        assertEquals(1, fig.price());
        assertEquals(2, plum.price());
    }
    @Test void onlyChecksBetween() {
        int size = cart.size();
        assertEquals(1, size);
        assertTrue(cart.isOpen());
        assertEquals(1, size);
    }
    @Test void namesakesAndBranches() {
        { int size = cart.size(); assertEquals(1, size); }
        { int size = cart.count(); assertEquals(1, size); }
        int total = cart.total();
        if (cart.isOpen()) assertEquals(1, total);
        cart.close();
        assertEquals(1, total);
    }
}
