public class SampleTest extends junit.framework.TestCase {
    public void testPay() { cart.pay(); }
    public void testPayAgain() { cart.pay(); } // !
    public void testPayByCard() { cart.pay(); }

    public void initCombosForTestPayByCard() { means = CARD; }
}
