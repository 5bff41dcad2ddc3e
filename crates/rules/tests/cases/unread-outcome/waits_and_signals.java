import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import org.junit.jupiter.api.*;

class SampleTest {
    @Test
    void dropsWait() throws Exception {
        CountDownLatch paid = new CountDownLatch(1);
        till.onPaid(paid::countDown);
        paid.await(1, TimeUnit.SECONDS); // !warning
    }

    @Test
    void checksAfterWait() throws Exception {
        CountDownLatch paid = new CountDownLatch(1);
        till.onPaid(paid::countDown);
        paid.await(1, TimeUnit.SECONDS);
        assertEquals(1, till.count());
    }

    @Test
    void pauses() throws Exception {
        CountDownLatch never = new CountDownLatch(1);
        never.await(1, TimeUnit.SECONDS);
    }

    @Test
    void ownWait() {
        waitForBell(5); // !warning
    }

    @Test
    void neverAwaits() {
        CountDownLatch paid = new CountDownLatch(1); // !warning `paid`
        till.onPaid(() -> paid.countDown());
    }

    @Test
    void keepsFailures() {
        List<Throwable> failures = new ArrayList<>(); // !warning
        till.onError(e -> { failures.add(e); });
    }

    @Test
    void counts() {
        AtomicInteger rings = new AtomicInteger(); // !info
        till.onPaid(() -> { rings.incrementAndGet(); });
    }

    @Test
    void resultIsUsed() {
        AtomicInteger next = new AtomicInteger();
        till.numberBy(() -> next.incrementAndGet());
    }

    @Test
    void handsItOn() {
        AtomicBoolean rang = new AtomicBoolean();
        rang.set(true);
        till.watch(rang);
    }

    boolean waitForBell(int seconds) {
        return bell.rang(seconds);
    }
}
