// FourTest.java
import static org.junit.Assert.*;
public class FourTest {
    @Test public void first() { assertEquals("size", 1, size()); assertTrue("open", open()); assertNull(why(), name()); }
    @Test public void withTolerance() { assertEquals("x", 1.0, x(), 0.1); assertEquals("y", 1.0, y(), 0.1); }
    @Test public void tolerances() { assertEquals(a.x(), x(), 0.1); assertEquals(a.y(), y(), 1); } // !
    @Test public void namedTolerances() { assertEquals(a.x(), x(), Sizes.EPSILON); assertEquals(1.0, y(), slack()); } // !
    @Test public void computed(int count) { assertEquals(why(), size(), count); assertEquals(why(), 1, size()); }
    @Test public void expectedTexts() { assertEquals("a", first()); assertEquals("b", last()); } // !
    @Test public void blank() { assertTrue(" ", open()); assertTrue(null, full()); } // !
    @Test public void throwing() { assertThrows("a", Error.class, a); assertThrows(why(), Error.class, b); }
    @Test public void oneLacksIt() { assertTrue("open", open()); assertTrue(full()); }
}
// JupiterTest.java
import static org.junit.jupiter.api.Assertions.*;
class JupiterTest {
    @Test void last() { assertEquals(1, size(), "size"); assertTrue(open(), () -> "open"); assertEquals(1.0, x(), this::why); }
    @Test void computed() { assertEquals(1, size(), why()); assertEquals(1.5, x(), cases.message()); }
    @Test void tolerances() { assertEquals(1.0, x(), 0.1); assertEquals(1.0, y(), slack()); } // !
    @Test void throwing() { assertThrows(Error.class, a); assertThrows(Error.class, () -> b()); } // !
    @Test void group() { assertAll(() -> assertTrue(open()), () -> assertTrue(full())); }
    @Test void groupAndOne() { assertAll(() -> assertTrue(open())); assertTrue(full()); } // !
    @Test void headedGroup() { assertAll("cart", () -> assertTrue(open())); assertTrue(full()); }
    @Test void statements() { assert open(); assert full(); } // !
    @Test void explainedStatements() { assert open() : "open"; assert full() : "full"; }
    @Test void verifications() { verify(a).run(); verify(b).run(); assertTrue(open()); }
    @Test void otherLibrary() { org.vendor.Json.assertEquals(a, b); org.vendor.Json.assertEquals(b, c); }
    @Test void promises() { first().fail(); second().fail(); }
}
// NgTest.java
import org.testng.*;
public class NgTest {
    @Test public void last() { Assert.assertEquals(size(), 1, "size"); Assert.assertTrue(open(), "open"); }
    @Test public void first() { AssertJUnit.assertEquals("size", 1, size()); AssertJUnit.assertTrue("open", open()); }
    @Test public void none() { Assert.assertEquals(first(), "a"); Assert.assertEquals(last(), "b"); } // !
}
// HamcrestTest.java
import static org.hamcrest.MatcherAssert.assertThat;
class HamcrestTest {
    @Test void reasons() { assertThat("size", size(), is(1)); assertThat("open", door.isOpen()); assertThat("big", n > 1); }
    @Test void texts(Matcher<String> plain) { assertThat("a", plain); assertThat("b", isPlain()); } // !
}
// NoImportsTest.java
class NoImportsTest {
    @Test void eitherEnd() { assertEquals("size", 1, size()); assertEquals(1, size(), "size"); assertTrue(open(), "open"); }
    @Test void none() { assertEquals("a", first()); assertThat(last()).isEmpty(); } // !
}
