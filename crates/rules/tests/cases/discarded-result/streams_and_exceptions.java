import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.Test;

class SampleTest {
    List<String> items;

    @Test void streams() {
        items.stream().allMatch(item -> item.startsWith("f")); // !warning
        items.stream().anyMatch(item -> { seen.add(item); return false; });
        assertTrue(items.stream().noneMatch(item -> item.isEmpty()));
    }

    @Test void exceptions() {
        if (items.isEmpty()) new AssertionError("no items"); // !error
        try {
            cart.pay();
        } catch (Exception e) {
            new IllegalStateException(e); // !error
        }
        if (items.isEmpty()) { new Cart(); }
        new IllegalStateException((String) null);
    }
}
