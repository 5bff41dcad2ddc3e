import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import org.junit.jupiter.api.*;

class SampleTest {
    @Test
    void thrownFailure() {
        try {
            till.open();
            throw new AssertionError("opened"); // !error
        } catch (Throwable expected) {}
    }

    @Test
    void ownError() {
        try { till.open(); fail(); } catch (org.opentest4j.AssertionFailedError e) {} // !error
    }

    @Test
    void otherError() {
        try { till.open(); fail(); } catch (junit.framework.AssertionFailedError e) {}
    }

    @Test
    void asksOnlyPresence() {
        try { till.open(); fail(); } catch (Throwable e) { assertNotNull(e); } // !error
    }

    @Test
    void checksSomethingElse() {
        try { till.open(); fail(); } catch (Throwable e) { assertTrue(keys.isEmpty()); } // !warning
    }
}
