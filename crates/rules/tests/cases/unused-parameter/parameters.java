import org.junit.jupiter.api.*;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;

class CartTest {
    @BeforeEach void note(TestInfo info) { log(info.getTestMethod()); }

    @ParameterizedTest void unread(String item, int count) { cart.add("fig"); } // !warning `item`
    @ParameterizedTest void onlyInjected(String item, TestInfo info) { log(info); } // !warning
    @ParameterizedTest void repeats(int ignored) { cart.add("fig"); } // !info
    @ParameterizedTest void readsOne(String item, int count) { cart.add(item); }
    @ParameterizedTest void inLambda(String item) { run(() -> cart.add(item)); }
    @ParameterizedTest(name = "{0}") void labelled(String name) { cart.add("fig"); }
    @ParameterizedTest void empty(String item) {}
    @ParameterizedTest void overridden(String item) { cart.add("fig"); }
    @Test void resolved(Cart other) { cart.add("fig"); }
}

class FullCartTest extends CartTest {
    @Override @ParameterizedTest void overridden(String item) { cart.add("plum"); }
}

class ReadByFixtureTest {
    @BeforeEach void start(TestInfo info) { cluster.start(info); }
    @ParameterizedTest void runs(String mode) { cluster.ping(); }
}

@ExtendWith(Modes.class)
class ReadByExtensionTest {
    @ParameterizedTest void runs(String mode) { cluster.ping(); }
}

class NgTest {
    @org.testng.annotations.Test(dataProvider = "items") public void unread(String item) { cart.add("fig"); } // !warning
}
