// src/test/java/shop/TillTest.java
package shop;
import static com.google.common.base.Preconditions.checkState;
import org.springframework.util.Assert;
class TillTest extends org.vendor.Harness {
    Till till = new Till();
    @Test void outsideCheck() { checkState(till.isOpen()); }
    @Test void inheritedCheck() { expectReceipt(); }
    @Test void inheritedDriver() { doTest("till.txt"); }
    @Test void checkClass() { Assert.notNull(till, "till"); }
    @Test void reference() { tills().forEach(Assertions::assertNotNull); }
    @Test @ExpectedDatabase("sold.xml") void annotated() { till.sell(); }
    @Test void similarWords() { checkout(); checks(); } // !
    @Test void productionCheck() { till.verifyCash(); till.assertOpen(); } // !
    @Test void throwsFailure() { run(() -> { throw new AssertionError("ran"); }); }
    @Test void throwsWithCause() { run(e -> { throw new AssertionError("ran").initCause(e); }); }
    @Test void throwsOwnFailure() { run(() -> { throw new Shortfall(); }); }
    @Test void throwsOnCondition() { if (!till.isOpen()) throw new IllegalStateException("closed"); }
    @Test void helperThrowsOnCondition() { checkOpen(); }
    @Test void guardedSetUp() { open(); } // !
    @Test void skips() { if (!till.isOpen()) throw new SkipException("closed"); } // !
    @Test void passesOn() { try { till.sell(); } catch (Exception e) { if (strict) throw e; } } // !
    @Test void lookedUp() { context.getBean(Auditor.class).audit(); }
    @Test void varargsHelper() { balance(1, 2, 3); }
    void checkOpen() { if (!till.isOpen()) throw new IllegalStateException(); }
    void open() { if (till == null) throw new IllegalStateException(); }
    void balance(int first, int... rest) { assert first > 0; }
    static class Shortfall extends AssertionError {}
    static class Auditor { void audit() { assert ready(); } }
}
// src/main/java/shop/Till.java
package shop;
public class Till {
    public void verifyCash() {}
    public void assertOpen() { if (closed) throw new IllegalStateException(); }
}
// src/main/java/shop/Receipts.java
package shop;
public class Receipts {
    public static void assertPaid(String receipt) { if (receipt.isEmpty()) throw new AssertionError("unpaid"); }
}
// src/test/java/shop/ReceiptsTest.java
package shop;
class ReceiptsTest {
    @Test void acceptsPaid() { Receipts.assertPaid("paid"); }
}
