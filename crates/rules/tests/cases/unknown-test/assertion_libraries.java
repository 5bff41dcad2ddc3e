// VintageTest.java
public class VintageTest extends junit.framework.TestCase {
    public void testInherited() { assertEquals(1, one()); }
    public void testFails() { if (one() != 1) fail(); }
    public void testStatement() { assert one() == 1; }
    public void testNothing() { one(); } // !
}
// FourTest.java
import org.junit.*;
import org.junit.rules.*;
public class FourTest {
    @Rule public ExpectedException thrown = ExpectedException.none();
    @Rule public ErrorCollector errors = new ErrorCollector();
    @Test public void qualified() { Assert.assertTrue(ready()); }
    @Test(expected = IllegalStateException.class) public void declared() { run(); }
    @Test public void armed() { thrown.expectMessage("closed"); run(); }
    @Test public void collected() { errors.addError(run()); }
    @Test public void assumes() { Assume.assumeTrue(ready()); } // !
    @Test(timeout = 50) public void timed() { run(); } // !
}
// NgTest.java
import org.testng.annotations.Test;
import org.testng.asserts.SoftAssert;
public class NgTest {
    @Test(expectedExceptions = IllegalStateException.class) public void declared() { run(); }
    @Test public void soft() { SoftAssert soft = new SoftAssert(); soft.assertTrue(ready()); soft.assertAll(); }
    @Test public void qualified() { org.testng.Assert.expectThrows(Error.class, () -> run()); }
    @Test(groups = "slow") public void grouped() { run(); } // !
}
// FluentTest.java
import static com.google.common.truth.Truth.assertWithMessage;
import static org.assertj.core.api.Assumptions.assumeThat;
import static org.assertj.core.api.BDDAssertions.then;
import static org.fest.assertions.api.Assertions.assertThat;
import com.google.common.truth.Expect;
class FluentTest {
    Expect expect = Expect.create();
    @Test void bdd() { then(name()).isEmpty(); }
    @Test void fest() { assertThat(name()).isEmpty(); }
    @Test void truth() { assertWithMessage("name").that(name()).isEmpty(); }
    @Test void softTruth() { expect.that(name()).isEmpty(); }
    @Test void earlyTruth() { Truth.ASSERT.that(name()).isEmpty(); }
    @Test void hamcrest() { org.hamcrest.MatcherAssert.assertThat(name(), is("")); }
    @Test void assumes() { assumeThat(name()).isEmpty(); } // !
}
// src/test/java/PropertyTest.java
import net.jqwik.api.*;
class PropertyTest {
    @Property boolean isShort(@ForAll int n) { return name(n).length() < 20; }
    @Property void runs(@ForAll int n) { name(n); } // !
}
