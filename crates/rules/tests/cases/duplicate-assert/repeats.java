import static org.junit.Assert.*;
public class SampleTest {
    @Test public void repeats() {
        assertEquals("before", 1, size());
        assertEquals("after", 1, size( /* again */ )); // !
        assertEquals("before", 2, size());
        assertNotEquals(1, size());
        assertThat(a).as("one").isEmpty();
        assertThat(a).isEmpty(); // !
        assertThat(a).isEmpty().isSorted();
        assert a != null : "one";
        assert a != null : "two"; // !
        assertEquals("a b", name());
        assertEquals("a  b", name());
    }
    @Test public void otherTest() { assertEquals(1, size()); }
    @Test public void failures() {
        if (a) fail();
        if (b) fail();
        if (c) assertTrue(false);
        if (d) assertTrue(false);
        verify(door).open();
        verify(door).open();
    }
}
