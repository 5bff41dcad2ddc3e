import org.testng.annotations.*;

@Test
public class SampleTest {
    @Test(enabled = false) public void pays() { cart.pay(); } // !
    @Test(enabled = false, dataProvider = "coins") public void paysWith(Coin coin) { cart.pay(coin); } // !
    @Test(enabled = false) @Parameters("shop") public void paysAt(String shop) { cart.pay(); } // !

    @Test(enabled = false) public void onPayment(Payment payment) { paid.countDown(); }
    @Test(enabled = false) public Cart fullCart() { return new Cart(book); }
}
