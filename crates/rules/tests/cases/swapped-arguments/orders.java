// JupiterTest.java
import static org.junit.jupiter.api.Assertions.*;
import org.skyscreamer.jsonassert.JSONAssert;
class JupiterTest {
    @Test void expectedFirst() {
        assertEquals(size(), -1); // !
        assertSame(owner(), null, "owner"); // !
        assertEquals(share(), 0.5, 0.01); // !
        assertEquals(1, size());
        assertEquals(size(), LIMIT);
        assertEquals(1, 2);
        assertNotEquals(owner(), null); // !
        JSONAssert.assertEquals(wanted, json(), true);
    }
    @Test void equalsRefusesNull() { assertNotEquals(coin, null); }
}
// FourTest.java
import org.junit.Assert;
public class FourTest {
    @Test public void messageFirst() {
        Assert.assertEquals("name", name(), "Ada"); // !
        Assert.assertEquals("name", "Ada", name());
        Assert.assertEquals(a.share(), b.share(), 1);
    }
}
// NgTest.java
import static org.testng.Assert.assertEquals;
import org.testng.AssertJUnit;
public class NgTest {
    @Test public void actualFirst() {
        assertEquals(1, size()); // !
        assertEquals(name(), "Ada", "name");
        AssertJUnit.assertEquals(size(), 1); // !
        AssertJUnit.assertEquals(1, size());
    }
}
// FluentTest.java
class FluentTest {
    @Test void subjectFirst() {
        assertThat(1).isEqualTo(size()); // !
        assertWithMessage("name").that("Ada").isEqualTo(name()); // !
        assertThat("Ada", is(equalTo(name()))); // !
        assertThat(1, is(size())); // !
        assertThat("Ada", is(notNullValue()));
        assertThat("Ada").isIn(names());
        assertThat(size()).isEqualTo(1);
    }
}
