import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.BDDMockito.*;

import org.junit.jupiter.api.Test;

class SampleTest {
    private final Stock shared = mock(Stock.class);

    @Test void verifiesOwnCall() {
        Stock stock = mock(Stock.class);
        stock.reserve("fig");
        verify(stock).reserve("fig"); // !error
    }

    @Test void ownCallIsEnough() {
        Cart cart = new Cart(shared);
        shared.reserve("fig");
        then(shared).should().reserve(any()); // !error
    }

    @Test void needsCallOfCodeToo() {
        shared.reserve("fig");
        new Cart(shared).add("fig");
        verify(shared, times(2)).reserve("fig");
    }

    @Test void forgetsOwnCall() {
        shared.reserve("fig");
        clearInvocations(shared);
        new Cart(shared).add("fig");
        verify(shared).reserve("fig");
    }

    @Test void realCodeCallsToo() {
        Stock stock = mock(Stock.class);
        doCallRealMethod().when(stock).reserveAll();
        stock.reserve("fig");
        stock.reserveAll();
        verify(stock, times(2)).reserve("fig");
    }

    @Test void callsThroughFunction() {
        Stock stock = mock(Stock.class);
        retry(() -> stock.reserve("fig"));
        verify(stock).reserve("fig");
    }

    @Test void neverGiven() {
        Stock stock = mock(Stock.class);
        when(stock.name(7)).thenReturn("fig");
        new Cart().add("fig");
        verify(stock, never()).reserve("fig"); // !error
    }

    @Test void oneOfTwoNeverGiven() {
        Stock given = mock(Stock.class), forgotten = mock(Stock.class);
        new Cart(given).total();
        verifyNoInteractions(given, forgotten); // !warning `forgotten`
    }

    @Test void givenOnlyByOtherTests() {
        assertEquals(0, new Cart().total());
        then(shared).shouldHaveNoInteractions(); // !info
    }

    @Test void givenIndirectly() {
        Stock answered = mock(Stock.class), referred = mock(Stock.class), assigned;
        when(shop.stock()).thenReturn(answered);
        new Cart(referred::reserve, assigned = mock(Stock.class)).total();
        verifyNoInteractions(answered, referred, assigned);
    }
}
// InjectedTest.java
import static org.mockito.Mockito.*;

class InjectedTest {
    @Mock Stock stock;

    @Nested class Empty {
        @InjectMocks Cart cart;

        @Test void leavesStockAlone() {
            cart.total();
            verifyNoInteractions(stock);
        }
    }
}
// ContainerTest.java
import static org.mockito.Mockito.*;

class ContainerTest {
    @MockitoBean Stock bean;
    @Mock @Bind Stock bound;
    private final Stock wired = mock(Stock.class);
    private final Cart cart = new Cart(wired);

    @Test void leavesStockAlone() {
        cart.total();
        verifyNoInteractions(bean, bound, wired);
    }
}
// RuledTest.java
import static org.mockito.Mockito.*;

public class RuledTest {
    @Rule public Wiring wiring = new Wiring();
    @Mock Stock stock;

    @Test public void leavesStockAlone() {
        wiring.cart().total();
        verifyNoInteractions(stock);
    }
}
