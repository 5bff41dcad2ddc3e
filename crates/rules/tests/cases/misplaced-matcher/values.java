import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.*;

import org.junit.jupiter.api.Test;

class SampleTest {
    private final Stock stock = mock(Stock.class);
    private final Cart cart = new Cart(stock);

    @Test void asValues() {
        cart.add(anyString(), anyInt()); // !warning `anyString()`
        assertTrue(cart.contains((Item) any())); // !
        when(stock.find(anyInt())).thenReturn(any()); // ! `any()`
    }

    @Test void inScripts() {
        when(stock.find(anyInt())).thenReturn(fig);
        doNothing().when(stock).reserve(any());
        verify(stock).reserve(any());
        clock.when(() -> Clock.system(any())).thenReturn(fixed);
        Stock verifier = verify(stock);
        verifier.reserve(any());
    }

    @Test void mayBeInScripts() {
        stubName(anyInt());
        verified().reserve(any());
        verifyStatic(Clock.class);
        Clock.system(any());
        whenCalled(cart.find(anyInt()));
    }

    private void stubName(int code) {
        when(stock.name(code)).thenReturn("fig");
    }
}
