/* A licence is no reason. */
import org.junit.jupiter.api.*;

@Disabled
class BareTest {
    @Test void pays() {} // !warning
    static class Apart { @Test void runs() {} }
}

// The sandbox is gone.
@Disabled
class ExplainedTest {
    @Test void pays() {} // !info
}

class TillTest extends BareTest {
    @Test void runs() {}
    @Test @Disabled void bare() { till.open(); } // !warning
    @Test @Disabled("TODO") void vague() { till.open(); } // !warning
    @Test @Disabled("waits for the new driver") void given() { till.open(); } // !info
    @Test @Disabled(REASON) void named() { till.open(); } // !info
    @Test @Disabled void ticket() { /* SHOP-12 */ till.open(); } // !info
    @Test @Disabled @Override void pays() {} // !info

    /** Opens the till. */
    @Test @Disabled void described() { till.open(); } // !warning

    /** Flaky on Windows. */
    @Test @Disabled void excused() { till.open(); } // !info

    @Test void assumed() { Assumptions.assumeTrue(false); } // !warning
    @Test void assumedWithReason() { Assumptions.assumeTrue(false, "no printer"); } // !info
}

@org.junit.Ignore
class OldTest extends junit.framework.TestCase {
    public void testSkipped() {} // !warning
}
