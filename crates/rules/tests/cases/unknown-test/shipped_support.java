// kit/src/main/java/TestSupport.java
public class TestSupport {
    public static void assertValid(Order order) { Schemas.require(order); }
    public static void load(Order order) {}
}

// shop/src/test/java/OrderTest.java
class OrderTest {
    @Test void checks() { TestSupport.assertValid(order); }
    @Test void onlyLoads() { TestSupport.load(order); } // !
}

// shop/src/test/java/Orders.java
@org.testng.annotations.Test
public class Orders {
    public static void fill(Order order) { order.add(book); }
    public void fills() { fill(order); } // !
}
