class SampleTest {
    Stock stock;
    Cart cart;
    Log log;
    Order last;

    @BeforeEach void fill() {
        stock = new Stock();
        this.cart = new Cart(stock);
        cart.onOrder(order -> last = order);
        log = new Log();
    }

    @AfterEach void close() { log.close(); }

    @Test void usesAll() { log.add(cart); }
    @Test void throughHelper() { record(); }
    @Test void inLambda() { assertAll(() -> log.add(this.cart)); }
    @Test void onlyTearDownUsesLog() { cart.clear(); } // !
    @Test void stockDoesNotNeedCart() { log.add(stock); } // !
    @Test void shadowed() { Log log = new Log(); log.add(cart); } // !

    void record() { log.add(cart); }

    @Nested class Inner {
        @Test void fixtureIsNotItsOwn() { assertTrue(new Cart().isEmpty()); }
    }
}

// LegacyTest.java
public class LegacyTest extends junit.framework.TestCase {
    private Cart cart;

    protected void setUp() { cart = new Cart(); }

    public void testUses() { cart.clear(); }
    public void testDoesNot() { new Cart().clear(); } // !
}
