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

    void testNamedAsOne() {} // !info
    void testOverloaded() { testOverloaded(cart); } // !
    void testOverloaded(Cart cart) {}
    void testCalled() {}
    void testCalledOnThis() {}
    void testCalledOnAnother() {}
    void testReferredTo() {}
    void testCalledBySubclass() {}
    private void testPrivate() {}
    static void testStatic() { assertTrue(Cart.isOpen()); } // !warning
    void prepare() { cart.clear(); }

    // @Test
    void testSwitchedOff() { assertNull(cart); } // !info

    // Slower than the @Test above.
    void testMentioned() { assertNull(cart); } // !error
}

class NamesakeTest {
    private Cart cart;

    @Test void runs() { cart.clear(); }
    void clear() { assertNotNull(cart); } // !warning

    @org.junit.jupiter.api.DisplayName("is named")
    void named() { assertNull(cart); } // !error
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
// src/test/java/Timing.java
class Timing implements BeforeEachCallback {
    public void beforeEach(ExtensionContext context) { clock.start(); }
}

// src/test/java/Caller.java
class Caller implements BeforeEachCallback {
    public void beforeEach(ExtensionContext context) { find(context).invoke(context.getTestInstance()); }
}
// src/test/java/OwnExtensionTest.java
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Timing.class)
class OwnExtensionTest {
    @Test void runs() {}
    void testForgotten() { Assertions.assertTrue(till.isOpen()); } // !error
}

@ExtendWith(Caller.class)
class ReflectingExtensionTest {
    @Test void runs() {}
    void testMayBeInvoked() { Assertions.assertTrue(till.isOpen()); }
}
// src/test/java/LostItsBaseTest.java
import junit.framework.*;

public class LostItsBaseTest {
    public void testStranded() { Assert.assertTrue(till.isOpen()); } // !error
}
// src/test/java/OldTest.java
public class OldTest extends junit.framework.TestCase {
    public static void testStaticRuns() { assertTrue(till.isOpen()); }
    void testNotPublic() { assertTrue(till.isOpen()); } // !error
    public void tsetMisspelt() { assertTrue(till.isOpen()); } // !warning
    public void todo_testLater() { assertTrue(till.isOpen()); } // !info
}
// src/test/java/ExtensionDemo.java
class ExtensionDemo {
    class Shown { @org.junit.jupiter.api.Test void opens() { assert till.isOpen(); } } // !info
}
