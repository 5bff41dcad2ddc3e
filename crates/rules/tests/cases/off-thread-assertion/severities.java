import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import org.junit.jupiter.api.*;

class SampleTest {
    @Test
    void forcedCatch() {
        new Thread(() -> {
            try { gate.await(); } catch (InterruptedException e) { fail(e); } // !info
        }).start();
    }

    @Test
    void nobodyWaits() {
        CountDownLatch done = new CountDownLatch(1);
        new Thread(() -> {
            assertTrue(till.isOpen()); // !warning
            done.countDown();
        }).start();
    }

    static class Clerk extends Thread {
        @Override
        public void run() {
            assertTrue(till.isOpen()); // !warning
        }
    }
}
