// src/test/java/ShopTestBase.java
abstract class ShopTestBase extends junit.framework.TestCase {
    int tills;
    Cart cart;

    protected void setUp() { Shop.open(tills); }
}

// src/test/java/ShopTest.java
public class ShopTest extends ShopTestBase {
    protected void setUp() {
        tills = 2;
        cart = new Cart();
        super.setUp();
    }

    public void testFills() { cart.fill(); }
    public void testOpens() { Shop.isOpen(); } // !
}

// HalfMovedTest.java
public class HalfMovedTest extends junit.framework.TestCase {
    Cart cart;

    protected void setUp() { cart = new Cart(); }

    @org.junit.Test public void testOpens() { Shop.isOpen(); } // !
}
