// src/main/java/shop/Container.java
package shop;

public class Container {
    public int size() { return 0; }
}

// src/main/java/shop/Cart.java
package shop;

public class Cart extends Container {
    private String owner;

    public static Cart empty() { return new Cart(); }
    public Cart add(String item) { return this; }
    public Cart add(String item, int count) { return this; }
    public java.util.List<String> items() { return null; }
}

// src/test/java/shop/Base.java
package shop;

class Base {
    Cart inherited;

    static class OpenCart extends Cart {
        public Cart add(String item) { return this; }
        void peek() {}
    }
}

// src/test/java/shop/CartTest.java
package shop;

import static shop.Cart.empty;

class CartTest extends Base {
    @Test void parameter(Cart cart) { cart.add("a"); cart.items(); } // !
    @Test void inheritedField() { inherited.add("a"); this.inherited.items(); } // !
    @Test void inferred() { var cart = new Cart(); cart.add("a"); cart.items(); } // !
    @Test void chain() { new Cart().add("a").items(); } // !
    @Test void staticImport() { empty().items(); } // !
    @Test void reference() { Cart.empty(); run(Cart::items); } // !
    @Test void inheritedMethod() { inherited.add("a").size(); } // !
    @Test void generatedAccessor() { inherited.add("a").getOwner(); } // !
    @Test void subclass(OpenCart cart) { cart.add("a"); cart.items(); } // !

    @Test void overloads() { new Cart().add("a").add("b", 2); }
    @Test void otherType() { inherited.items().add("a"); inherited.items().size(); }
    @Test void subclassOwnMethod(OpenCart cart) { cart.add("a"); cart.peek(); }
    @Test void inHelper() { inherited.items(); fill(); }

    void fill() { inherited.add("a"); }
}

// src/main/java/shop/Price.java
package shop;

record Price(int cents, String currency) {}

// src/test/java/shop/PriceTest.java
package shop;

class PriceTest {
    @Test void components(Price price) { price.cents(); price.currency(); } // !
}
