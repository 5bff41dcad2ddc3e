import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import org.junit.jupiter.api.*;

class SampleTest {
    @Test
    void tight() {
        long start = System.currentTimeMillis();
        till.open();
        assertTrue(System.currentTimeMillis() - start < 50); // !warning
    }

    @Test
    void nanoseconds() {
        long start = System.nanoTime();
        long took = (System.nanoTime() - start) / 1_000_000;
        assertThat(took).isLessThan(200); // !warning
        assertFalse(took > 5000); // !info
    }

    @Test
    void instants() {
        Instant start = Instant.now();
        assertEquals(300, Duration.between(start, Instant.now()).toMillis(), 100); // !warning
    }

    @Test
    void lowerBound() {
        long start = System.currentTimeMillis();
        assertTrue(System.currentTimeMillis() - start >= 50);
    }

    @Test
    void fakeClock() {
        Instant start = Instant.now(clock);
        assertTrue(Duration.between(start, Instant.now(clock)).toMillis() < 50);
    }
}
