import static org.junit.jupiter.api.Assertions.*;
class SampleTest {
    @Test void halfEdited() {
        assertTrue(one.isClosed(), "one is open");
        assertTrue(one.isClosed(), "two is open"); // !warning
    }
    @Test void actsBetween() {
        assertTrue(one.isClosed(), "one is open");
        one.reopen();
        assertTrue(one.isClosed(), "one was reopened"); // !info
    }
    @Test void actsItself() {
        assertTrue(items.next(), "no first");
        assertTrue(items.next(), "no second"); // !info
    }
    @Test void asksTwice() {
        assertTrue(one.isClosed(), "open");
        assertTrue(one.isClosed(), "open when asked again"); // !info
    }
}
