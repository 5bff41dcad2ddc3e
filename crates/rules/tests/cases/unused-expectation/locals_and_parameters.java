import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.Test;
class SampleTest {
    @Test void locals() {
        int expectedTotal = 3; // !warning `expectedTotal`
        int expectedCount = 2;
        Exception expected = assertThrows(Exception.class, () -> cart.add(null));
        assertEquals(expectedCount, cart.total());
        check("fig", 1);
    }
    @Test void refuses() {
        try {
            Object expectedToFail = parse("");
            fail();
        } catch (Exception expected) {
        }
    }
    void check(String item, int expectedPrice) { // !warning `expectedPrice`
        assertNotNull(price(item));
    }
    @Override void compare(int expected) { run(); }
}
