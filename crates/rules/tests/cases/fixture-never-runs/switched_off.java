import org.testng.annotations.Test;

public class SampleTest {
    // @BeforeClass
    public void setUp() { till.open(); } // !info

    // Closes the till.
    public void tearDown() { till.close(); } // !error

    @Test public void pays() { cart.pay(); }
}
