import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.*;

import java.util.*;
import org.junit.jupiter.api.Test;

class StockTest {
    @Test void optional() {
        Stock stock = mock(Stock.class);
        Item fig = new Item("fig");
        when(stock.find(7)).thenReturn(Optional.of(fig));
        Optional<Item> found = stock.find(7);
        assertTrue(found.isPresent()); // !error
        assertEquals("fig", found.get().getName());
    }

    @Test void list() {
        Stock stock = mock(Stock.class);
        List<Item> items = List.of(new Item("fig"), new Item("plum"));
        when(stock.all()).thenReturn(items);
        assertEquals(2, stock.all().size()); // !error
    }

    @Test void changedByOtherCode() {
        Stock stock = mock(Stock.class);
        Item fig = new Item("fig");
        when(stock.find(7)).thenReturn(Optional.of(fig));
        new Labeller().rename(fig);
        assertEquals("FIG", stock.find(7).get().getName());
    }
}
