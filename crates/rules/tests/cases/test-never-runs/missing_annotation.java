// src/main/java/Cart.java
public class Cart {
    public void clear() {}
}
// src/test/java/CartTest.java
import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import org.junit.jupiter.api.Test;

class CartTest implements java.io.Serializable {
    private Cart cart;
    private List<String> items;

    @Test
    void runs() {
        cart.clear();
        items.clear();
        testCalled();
        this.testCalledOnThis();
        new CartTest().testCalledOnAnother();
        assertAll(this::testReferredTo);
        testOverloaded(cart);
    }

    void testNamedAsOne() {} // !
    void testOverloaded() { testOverloaded(cart); } // !
    void testOverloaded(Cart cart) {}
    void testCalled() {}
    void testCalledOnThis() {}
    void testCalledOnAnother() {}
    void testReferredTo() {}
    void testCalledBySubclass() {}
    private void testPrivate() {}
    static void testStatic() {}
    void prepare() { cart.clear(); }

    // @Test
    void testSwitchedOff() {}
}

class NamesakeTest {
    private Cart cart;

    @Test void runs() { cart.clear(); }
    void clear() { assertNotNull(cart); } // !
}

class UnknownBaseTest extends Unseen {
    @Test void runs() {}
    void testMayBeCalled() {}
}

@org.junit.jupiter.api.extension.ExtendWith(Custom.class)
class UnknownExtensionTest {
    @Test void runs() {}
    void testMayBeCalled() {}
}
// src/test/java/FullCartTest.java
class FullCartTest extends CartTest {
    @org.junit.jupiter.api.Test
    void runsToo() { testCalledBySubclass(); }
}
