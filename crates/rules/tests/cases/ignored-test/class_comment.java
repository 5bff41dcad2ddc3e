import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

/** Disabled in most builds, since each run costs a fee. */
class SampleTest {
    @Disabled
    @Test
    void rentsServer() { cloud.rent(); } // !info
}

/** Covers the cart. */
class CartTest extends ShopTest {
    @Disabled
    @Test
    void pays() { cart.pay(); } // !

    @Disabled
    @Test
    @Override
    void ships() { super.ships(); } // !info
}
