import org.testng.annotations.Test;

public class SampleTest {
    // @BeforeClass
    public void setUp() { till.open(); }

    // Closes the till.
    public void tearDown() { till.close(); } // !

    @Test public void pays() { cart.pay(); }
}
