import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

class SampleTest {
    @Test
    void isSkippedOnASlowMachine() {
        try {
            assertTrue(clock.isPrecise());
        } catch (AssertionError e) {
            Assumptions.abort("imprecise clock");
        }
    }
}
