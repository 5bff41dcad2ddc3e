// src/test/java/shop/CartTest.java
package shop;

import static shop.kit.Carts.holdsNothing;

import org.junit.jupiter.api.Test;

class CartTest extends ShopScenario {
    @Test
    void throughStaticImport() {
        holdsNothing(cart);
    }

    @Test
    void throughBaseClass() {
        thenCartIsEmpty();
    }

    @Test
    void helpersThatOnlyCallEachOther() { // !
        ping();
    }

    @Test
    void productionMethodNamedLikeCheck() { // !
        cart.verifyStock();
    }

    void ping() {
        pong();
    }

    void pong() {
        ping();
    }
}
// src/test/java/shop/ShopScenario.java
package shop;

abstract class ShopScenario {
    Cart cart = new Cart();

    void thenCartIsEmpty() {
        shop.kit.Carts.holdsNothing(cart);
    }
}
// src/test/java/shop/kit/Carts.java
package shop.kit;

import org.junit.jupiter.api.Assertions;

public class Carts {
    public static void holdsNothing(shop.Cart cart) {
        Assertions.assertTrue(cart.isEmpty());
    }
}
// src/main/java/shop/Cart.java
package shop;

public class Cart {
    public boolean isEmpty() {
        return true;
    }

    public void verifyStock() {
    }
}
