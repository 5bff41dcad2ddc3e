import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class SampleTest {
    @Test void texts() {
        String owner = cart.owner();
        String original = "Ann";
        assertNotSame("Ann", owner); // !warning
        assertNotSame(original, owner);
        assertNotEquals("Ann", owner);
    }
}
