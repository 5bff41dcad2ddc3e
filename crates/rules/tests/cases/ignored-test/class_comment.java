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
    void imports() { cart.load("https://shop.example/cart"); } // !info

    @Disabled
    @Test
    @Override
    void ships() { super.ships(); } // !info
}
