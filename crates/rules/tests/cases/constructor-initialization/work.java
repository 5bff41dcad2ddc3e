import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class SampleTest {
    SampleTest() { cart = new Cart(); } // !
    SampleTest(int size) { cart.fill(size); } // !
    SampleTest(long size) { this((int) size); }
    SampleTest(Cart cart) { super(); this.cart = requireNonNull(cart); }
    SampleTest(String injected) { assertEquals("shop", injected); }
    SampleTest(double size) { throw new UnsupportedOperationException(); }
    SampleTest(Till till) {
        if (till == null) {
            throw new IllegalArgumentException();
        }
        System.out.println(till);
        this.till = till;
    }

    @Test void runs() {}

    static class Stub {
        Stub() { cart = new Cart(); }
    }
}
