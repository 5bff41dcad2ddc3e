import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import org.junit.jupiter.api.*;

class SampleTest {
    @Test
    void races() throws Exception {
        till.openLater();
        Thread.sleep(500); // !warning
        int count = till.count();
        assertEquals(1, count);
    }

    @Test
    void polls() throws Exception {
        till.openLater();
        while (!till.isOpen()) {
            Thread.sleep(20); // !info
        }
        assertTrue(till.isOpen());
    }

    @Test
    void playsSlowWork() throws Exception {
        Callable<String> slow = () -> {
            Thread.sleep(2000); // !info
            return "late";
        };
        assertThrows(TimeoutException.class, () -> till.within(10, slow));
    }

    @Test
    void voucherExpires() throws Exception {
        till.issue(voucher);
        Thread.sleep(200); // !info
        assertFalse(voucher.isValid());
    }

    @Test
    void actsAfterwards() throws Exception {
        till.open();
        Thread.sleep(200); // !info
        till.close();
        assertTrue(till.isShut());
    }
}
