package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.PriorityQueue;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class TrapsTest {
    private final Cart cart = new Cart();

    @Test
    void aSupplierRunsEachTime() {
        BooleanSupplier acquire = new Semaphore(2)::tryAcquire;
        assertTrue(acquire);
        assertTrue(acquire);
        assertFalse(acquire);
    }

    @Test
    void theMessageComesLast() {
        String owner = cart.owner();
        assertNotNull("the owner must be set", owner);
    }

    @Test
    void theOnlyCheckStays() {
        cart.add(1);
        assertTrue(true);
    }

    @Test
    void aPrintKeepsASpinAlive() {
        boolean[] done = {false};
        new Thread(() -> done[0] = true).start();
        while (!done[0]) {
            System.out.print("");
            Thread.yield();
        }
        for (int round = 0; round < 2; round++) {
            System.out.println(round);
            cart.add(round);
        }
        assertTrue(done[0]);
    }

    @Test
    void noVariableIsLeftUnread() {
        long time = System.nanoTime();
        System.out.println("time " + time);
        assertEquals(0, cart.size());
    }

    @Test
    void aCounterIsNotLeftUnread() {
        int rounds = 0;
        while (cart.size() < 2) {
            cart.add(1);
            rounds++;
        }
        System.out.println("rounds " + rounds);
        assertEquals(2, cart.size());
    }

    @Test
    void aForLoopMayPoll() {
        boolean[] done = {false};
        new Thread(() -> done[0] = true).start();
        for (long spins = 0; spins < Long.MAX_VALUE; spins++) {
            System.out.print("");
            if (done[0]) break;
        }
        for (int seen = 0; seen < 1; seen++) {
            System.out.print("");
            if (!done[0]) seen--;
        }
        for (long spins = 0; spins < (done[0] ? 0 : spins + 1); spins++) {
            System.out.print("");
            Thread.yield();
        }
        assertTrue(done[0]);
    }

    @Test
    void aPrintMayBeWhatThrows() {
        try {
            cart.add(1);
            System.out.println(1 / (cart.size() - 1));
            fail();
        } catch (ArithmeticException expected) {
        }
    }

    @Test
    void aCaseKeepsAStatement() {
        switch (cart.size()) {
            case 1:
                System.out.println("one");
                System.out.println("item");
            default:
                assertEquals(0, cart.size());
        }
    }

    @Test
    void isEmpty() {
        assertEquals(cart.size(), 0);
    }

    @Test
    void aCallerMayReadTheFailure() {
        cart.add(1);
        assertTrue(assertThrows(AssertionError.class, this::isEmpty).getMessage().contains("expected: <1>"));
    }

    @Test
    void aSeriesIsNumberedToItsEnd() {
        try {
            cart.add(-1);
            fail();
        } catch (final IllegalArgumentException e) {
            assertEquals("negative", e.getMessage());
        }
        try {
            cart.add(-2);
            fail();
        } catch (final IllegalArgumentException e) {
            assertEquals("negative", e.getMessage());
        }
    }

    @Test
    void aDiamondKeepsItsVariable() {
        try {
            PriorityQueue<String> queue = new PriorityQueue<>(0, (a, b) -> a.length() - b.length());
            fail();
        } catch (IllegalArgumentException expected) {
        }
    }

    @Test
    void aPreciseRethrowStays() {
        try {
            Integer.parseInt("x");
            fail();
        } catch (Exception e) {
            if (!e.getMessage().contains("x")) {
                throw e;
            }
        }
    }

    @Test
    void aLongCallKeepsItsIndentation() {
        try {
            Integer.parseInt("a text that is no number, and that leaves no room for a lambda", 10);
            fail();
        } catch (NumberFormatException expected) {
        }
    }
}
