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
    void staysShut() throws Exception {
        AtomicBoolean opened = new AtomicBoolean();
        till.onOpen(() -> opened.set(true));
        Thread.sleep(200); // !info
        assertFalse(opened.get());
    }

    @Test
    void stampsReceipt() throws Exception {
        long before = System.currentTimeMillis();
        till.open();
        Thread.sleep(200); // !info
        assertTrue(till.receipt().stamp() > before);
    }

    @Test
    void waitsAnyway() throws Exception {
        till.openLater();
        Thread.sleep(200); // !info
        assertTrue(opened.await(5, TimeUnit.SECONDS));
    }

    @Test
    void explained() throws Exception {
        till.issue(voucher);
        // Let the voucher expire.
        Thread.sleep(200); // !info
        assertEquals(0, voucher.value());
    }

    @Test
    void actsAfterwards() throws Exception {
        till.open();
        Thread.sleep(200); // !info
        till.close();
        assertTrue(till.isShut());
    }
}
