import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import org.junit.jupiter.api.*;

class SampleTest {
    static final List<String> SEEN = new ArrayList<>();
    static final List<String> LOG = new ArrayList<>();

    @Test
    void opens() {
        SEEN.add(till.open());
        LOG.add("opened");
        assertTrue(till.isOpen());
    }

    @Test
    void recalls() {
        assertEquals("Ann", SEEN.get(0)); // !warning
    }

    @Test
    void fillsItself() {
        LOG.add("closed");
        assertTrue(LOG.contains("closed"));
    }

    @Test
    void buildsOnIt() {
        opens(); // !warning
        assertEquals(1, till.count());
    }

    @Test
    void reruns() {
        for (int round = 0; round < 9; round++) {
            opens(); // !info
        }
    }
}

class RepeatingTest {
    @Test void races() { assertTrue(till.race()); }

    @Test void racesOften() {
        for (int round = 0; round < 100; round++) races(); // !info
        assertEquals(100, till.races());
    }
}
