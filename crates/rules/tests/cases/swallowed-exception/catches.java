import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import org.junit.jupiter.api.*;

class SampleTest {
    @Test
    void prints() {
        try {
            assertEquals(1, till.count());
        } catch (Exception e) { // !warning `catch (Exception e)`
            e.printStackTrace();
        }
    }

    @Test
    void forcedByCompiler() {
        try { assertEquals(1, till.read()); } catch (IOException e) {} // !warning
    }

    @Test
    void acceptsAnything() {
        try { assertEquals(1, till.count()); } catch (Exception e) { assertNotNull(e); } // !warning
    }

    @Test
    void sortsExceptions() {
        try { assertEquals(1, till.read()); } catch (NullPointerException e) { fail(); } catch (IOException e) {} // !info
    }

    @Test
    void saysWhy() {
        try { assertEquals(1, till.count()); } catch (Exception e) { System.err.println("no till, skipped"); } // !info
    }

    @Test
    void inCallback() {
        till.onOpen(() -> { try { isEmpty(till); } catch (IOException e) {} }); // !info
    }

    void isEmpty(Till till) throws IOException {
        assertEquals(0, till.read());
    }

    @Test
    void acceptsAnyType() {
        try { assertEquals(1, till.count()); } catch (Exception e) { assertTrue(e instanceof Exception); } // !warning
    }

    @Test
    void leaves() {
        try { assertEquals(1, till.count()); } catch (Exception e) { return; } // !warning
    }

    @Test
    void leavesBeforeFail() {
        try { assertEquals(1, till.count()); } catch (Exception e) { return; }
        fail();
    }

    @Test
    void onlyCall() {
        try { till.open(); } catch (Refusal e) {} // !warning
    }

    @Test
    void inLambda() {
        run(() -> { try { assertEquals(1, till.count()); } catch (Exception e) {} }); // !warning
    }

    @Test
    void picksOneKind() {
        try { assertNull(till.next(null)); } catch (NullPointerException e) {} // !info
    }

    @Test
    void givesReason() {
        try { assertEquals(1, till.read()); } catch (IOException e) { /* no printer on the build machine */ } // !info
    }

    @Test
    void expects() {
        try { till.open(); fail(); } catch (Refusal e) {}
    }

    @Test
    void retries() {
        while (true) {
            try { assertEquals(1, till.read()); break; } catch (IOException e) {}
        }
    }

    @Test
    void cleansUp() {
        try { assertEquals(1, till.count()); } finally { try { till.close(); } catch (IOException e) {} }
    }

    @Test
    void preparesOnly() {
        try { till.open(); } catch (Exception e) {}
        assertEquals(1, till.count());
    }

    @Test
    void recordsSuccess() {
        boolean done = false;
        try { assertEquals(1, till.count()); done = true; } catch (Exception e) {}
        assertTrue(done);
    }

    @Test
    void rethrows() {
        try { assertEquals(1, till.read()); } catch (IOException e) { throw new UncheckedIOException(e); }
    }
}
