import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class SampleTest {
    @Test void pays() { assertPaid(); }

    void paysTwice() { cart.pay(); assertPaid(); cart.clear(); } // !
    void paysInFull() { cart.pay(); balances(); } // !
    void latestOrderIsPaid() { assertPaid(); } // !
    protected void testRefund() { assertPaid(); } // !

    void xtestRefund() { assertPaid(); } // !info
    void disabled_testRefund() { assertPaid(); } // !info
    void paysOften() { for (int i = 0; i < 100; i++) pays(); }
    protected void reopen() { assertTrue(till.open()); }
    void fillCart() { balances(); cart.fill(); }

    private void assertPaid() { assertTrue(cart.isPaid()); }
    private void balances() { assertTrue(till.balances()); }

    @Nested
    private class Hidden {
        @Test void pays() {} // !
    }

    private static class Base {
        @Test void pays() {}
    }

    static class Derived extends Base {}
}
