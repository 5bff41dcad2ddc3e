import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.BDDMockito.*;

import org.junit.jupiter.api.*;
import org.mockito.*;

class SampleTest {
    @Mock Stock stock;
    @Mock(answer = Answers.CALLS_REAL_METHODS) Stock partial;
    @Spy Stock spied = new Stock();
    private Till till;

    @BeforeEach
    void openTill() {
        till = mock(Till.class);
        when(till.isOpen()).thenReturn(true);
    }

    @Test void readsBack() {
        when(stock.name(7)).thenReturn("fig");
        assertEquals("fig", stock.name(7)); // !error `assertEquals("fig", stock.name(7))`
    }

    @Test void readsBackThroughVariable() {
        Item fig = new Item();
        doReturn(fig).when(stock).find(anyInt());
        Item found = stock.find(7);
        assertThat(found).isSameAs(fig); // !error
        verify(stock).find(7);
    }

    @Test void readsPartOfAnswer() {
        Item fig = new Item("fig");
        given(stock.find(7)).willReturn(fig);
        assertEquals("fig", stock.find(7).getName()); // !error
    }

    @Test void readsFixture() {
        assertTrue(till.isOpen()); // !error
    }

    @Test void catchesOwnException() {
        when(stock.name(0)).thenThrow(new IllegalStateException());
        assertThrows(IllegalStateException.class, () -> stock.name(0)); // !error
    }

    @Test void besideRealCheck() {
        when(stock.name(7)).thenReturn("fig");
        assertEquals("fig", new Cart(stock).label(7));
        assertEquals("fig", stock.name(7)); // !warning
    }

    @Test void confirmsSetUp() {
        when(stock.name(7)).thenReturn("fig");
        assertEquals("fig", stock.name(7)); // !info
        String label = new Cart(stock).label(7);
        assertEquals("fig", label);
    }

    @Test void usesMockAsExpectedValue() {
        when(stock.name(7)).thenReturn("fig");
        assertEquals(stock.name(7), new Cart(stock).label(7));
        assertEquals(new Cart(stock).label(7), stock.name(7));
    }

    @Test void answerIsFilledByCode() {
        List<Item> items = new ArrayList<>();
        when(stock.items()).thenReturn(items);
        new Cart(stock).giveBack(fig);
        assertThat(stock.items()).hasSize(1);
        assertEquals(1, stock.items().size());
    }

    @Test void answerIsMadeByCode() {
        when(stock.name(7)).thenReturn(Names.of(7));
        assertEquals("fig", stock.name(7));
    }

    @Test void answerIsUnderTest() {
        when(stock.lock()).thenReturn(new Lock());
        Lock lock = stock.lock();
        lock.acquire();
        assertTrue(lock.isHeld());
    }

    @Test void argumentIsUnderTest() {
        when(stock.name(7)).thenReturn("fig");
        assertEquals("fig", stock.name(Codes.of("fig")));
    }

    @Test void computedAnswers() {
        when(stock.name(7)).thenAnswer(call -> names.poll());
        assertEquals("fig", stock.name(7));
        when(stock.name(8)).thenReturn("fig").thenReturn("date");
        new Cart(stock).label(8);
        assertEquals("date", stock.name(8));
    }

    @Test void realCode() {
        doReturn("fig").when(spied).name(7);
        assertEquals("fig", spied.name(7));
        doReturn("fig").when(partial).name(7);
        assertEquals("fig", partial.name(7));
        when(stock.name(7)).thenCallRealMethod();
        assertEquals("fig", stock.name(7));
    }
}
// EasyTest.java
import static org.easymock.EasyMock.*;

class EasyTest {
    @Test void readsBack() {
        Stock stock = createMock(Stock.class);
        expect(stock.name(7)).andReturn("fig");
        replay(stock);
        assertEquals("fig", stock.name(7)); // !error
    }
}
