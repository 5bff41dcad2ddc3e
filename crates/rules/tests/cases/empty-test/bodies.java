import org.junit.jupiter.api.Test;

class SampleTest extends Contract {
    @Test void blank() {} // !
    @Test void commented() { /* cart.pay(); */ } // !
    @Test void onlyPunctuation() { ; {} } // !
    @Test void onlyDeclares() { Cart cart; } // !
    @Test void creates() { Cart cart = new Cart(); }
    @Test void contextLoads() {} // !
    @Test void inherited() {}
}

abstract class Contract {
    @Test abstract void inherited();
}
// ApplicationTests.java
import org.springframework.test.context.junit4.SpringRunner;

@org.junit.runner.RunWith(SpringRunner.class)
public class ApplicationTests {
    @org.junit.Test public void contextLoads() {}
    @org.junit.Test public void pays() {} // !
}
