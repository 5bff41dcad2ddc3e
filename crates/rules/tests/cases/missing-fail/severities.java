import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import org.junit.jupiter.api.*;

class SampleTest {
    @Test
    void assertsOnException() {
        try { // !error `try`
            till.open();
        } catch (Refusal e) {
            assertEquals("shut", e.getMessage());
        }
    }

    @Test
    void onlyComment() {
        try { till.open(); } catch (Refusal e) { /* Expected */ } // !error
    }

    @Test
    void goesOn() {
        try { till.open(); } catch (Refusal expected) {} // !warning
        assertTrue(till.isShut());
    }

    @Test
    void nextCheckMayShowIt() {
        try { till.open(); } catch (Refusal e) { assertEquals(7, e.code()); } // !warning
        assertEquals(1, log.size());
    }

    @Test
    void nextCheckIsOnTheFailure() {
        try { till.open(); } catch (Refusal e) { assertEquals(7, e.code()); } // !info
        assertEquals(1, log.failures());
    }

    @Test
    void anyFailureLeadsToTheState() {
        try { till.open(); } catch (Exception expected) {} // !info
        assertTrue(till.isShut());
    }

    @Test
    void monthIsNoTolerance() {
        try { // !error
            // 32 May is no date
            till.book(32, 5);
        } catch (Refusal e) {
            assertEquals(7, e.code());
        }
    }

    @Test
    void saysBothAreFine() {
        try { till.open(); } catch (Refusal allowed) { assertEquals(7, allowed.code()); } // !info
    }

    @Test
    void onCondition() {
        if (till.isOld()) {
            try { till.open(); } catch (Refusal e) { assertEquals(7, e.code()); } // !info
        }
    }

    @Test
    void helperWalksCauses() {
        try { till.open(); } catch (Refusal e) { hasCause(e, "shut"); } // !error
    }

    @Test
    void helperChecksResult() {
        try { isOpen(till.open()); } catch (Refusal e) { assertEquals(7, e.code()); }
    }

    @Test
    void failWasTakenOut() {
        try { // !info
            till.open();
            // fail("should be shut"); // not since the new lock
        } catch (Refusal expected) {}
    }

    @Test
    void failsByOwnAssertion() {
        try { till.open(); } catch (Refusal e) { Checks.assertTrue("failed: " + e, false); }
    }

    @Test
    void failureIsCheckedBefore() {
        assertTrue(opening.isCompletedExceptionally());
        try { opening.get(); } catch (ExecutionException e) { assertEquals("shut", e.getCause().getMessage()); }
    }

    @Test
    void twoInARow() {
        try { till.open(); } catch (Refusal e) { assertEquals(7, e.code()); } // !error
        try { till.empty(); } catch (Refusal e) { assertEquals(8, e.code()); } // !error
    }

    @Test
    void notExpected() {
        try { till.open(); } catch (Refusal e) { /* not expected here */ }
    }

    @Test
    void closes() {
        assertTrue(till.isOpen());
        try { till.close(); } catch (IOException expected) {}
    }

    void isOpen(Till till) {
        assertTrue(till.isOpen());
    }

    void hasCause(Throwable thrown, String text) {
        while (thrown != null) {
            if (text.equals(thrown.getMessage())) return;
            thrown = thrown.getCause();
        }
        fail(text);
    }
}

class Checks {
    static void assertTrue(String why, boolean holds) {
        if (!holds) throw new AssertionError(why);
    }
}
