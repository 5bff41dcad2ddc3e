// JupiterTest.java
import static org.assertj.core.api.Assumptions.assumeThat;
import static org.junit.jupiter.api.Assumptions.*;

import org.junit.jupiter.api.*;

class JupiterTest {
    @Disabled @Test void off() {} // !
    @org.junit.Ignore @Test void stillRuns() {}
    @org.junit.jupiter.api.condition.DisabledOnOs(WINDOWS) @Test void conditional() {}
    @Test void never() { assumeTrue(false, "later"); } // !
    @Test void neverEither() { assumeFalse(() -> true); } // !
    @Test void neverFluently() { assumeThat(false).as("later").isTrue(); } // !
    @Test void sometimes() { if (isSlow) assumeTrue(false); }
    @Test void always() { assumeTrue(true); }

    @Disabled @Nested class Off {
        @Test void inside() {} // !
        @Nested class Deeper { @Test void inside() {} } // !
    }

    @Nested class Derived extends Off { @Test void own() {} }
}
// VintageTest.java
import org.junit.*;

public class VintageTest {
    @Ignore("later") @Test public void off() {} // !
    @Test public void never() { Assume.assumeTrue("later", false); } // !

    public static class Old extends junit.framework.TestCase {
        @Ignore public void testStillRuns() {}
    }
}
// NgTest.java
import org.testng.annotations.*;

public class NgTest {
    @Test(enabled = false) public void off() {} // !
    @Ignore @Test public void ignored() {} // !
    @org.junit.Ignore @Test public void stillRuns() {}

    @Test(enabled = false)
    public static class Off {
        public void plain() {} // !
        @Test public void own() {}
    }

    public static class Derived extends Off { public void plain() {} } // !
}
