import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class SampleTest {
    @Test void refused() {
        assertFalse(items.hasNext());
        try { items.next(); } catch (NoSuchElementException e) {} // !warning
        try { items.remove(); } catch (IllegalStateException e) { assertTrue(true); } // !warning
    }

    @Test void allowed() {
        try { items.remove(); } catch (IllegalStateException tolerated) {}
        try { items.remove(); } catch (IllegalStateException e) { /* depends on the list */ }
        try { items.load(); } catch (IOException e) {}
        try { items.close(); } catch (IllegalStateException e) {}
        assertFalse(items.hasNext());
    }
}
