import static org.junit.jupiter.api.Assertions.*;

import java.util.concurrent.*;
import org.junit.jupiter.api.Test;

class SampleTest {
    private final ExecutorService pool = Executors.newCachedThreadPool();

    @Test
    void lost() {
        new Thread(() -> assertTrue(paid)).start(); // !
        new Thread(() -> items.forEach(item -> assertNotNull(item))).start(); // !
        Thread.ofVirtual().start(() -> assertTrue(paid)); // !
        new Thread() { public void run() { assertTrue(paid); } }.start(); // !
        new Thread(new Runnable() { public void run() { fail(); } }).start(); // !
        Runnable task = () -> assertTrue(paid); // !
        pool.execute(task);
        pool.submit(() -> assertTrue(paid)); // !
        CompletableFuture.runAsync(() -> assertTrue(paid)); // !
        Future<?> unread = pool.submit(() -> assertTrue(paid)); // !
        unread.cancel(true);
    }

    @Test
    void reachesTheTest() throws Exception {
        pool.submit(() -> assertTrue(paid)).get();
        futures.add(pool.submit(() -> assertTrue(paid)));
        CompletableFuture.runAsync(() -> assertTrue(paid)).join();
        new Thread(new FutureTask<>(() -> assertTrue(paid), null)).start();
        new Thread(() -> assertTrue(paid)).run();
        new Thread(() -> { assertTrue(paid); done.countDown(); }).start();
        new Thread(() -> assertDoesNotThrow(() -> { pay(); done.countDown(); })).start();
        new Thread(() -> { try { assertTrue(paid); } catch (Throwable t) { failure.set(t); } }).start();
    }

    @Test
    void marksAWayOutOfTry() {
        new Thread(() -> { try { pay(); } catch (Exception e) { fail(); } }).start(); // !
        new Thread(() -> { try { pay(); } catch (Exception e) { errors.add(e); fail(); } }).start();
        new Thread(() -> { try { pay(); done.countDown(); } catch (Exception e) { fail(); } }).start();
        new Thread(() -> { try { pay(); fail(); } catch (Exception e) { refused.countDown(); } }).start();
        new Thread(() -> { try { assertTrue(pay()); } catch (Exception e) { errors.add(e); } }).start(); // !
    }

    @Test
    void hasItsOwnHandler() {
        Thread worker = new Thread(() -> assertTrue(paid));
        worker.setUncaughtExceptionHandler((thread, thrown) -> failure.set(thrown));
        worker.start();
    }
}

class WatchedTest {
    @org.junit.jupiter.api.BeforeEach
    void watch() {
        Thread.setDefaultUncaughtExceptionHandler(handler);
    }

    @Test
    void sharedHandler() {
        new Thread(() -> assertTrue(paid)).start();
    }
}

class UnknownBaseTest extends Unseen {
    @Test
    void mayBeWatched() {
        new Thread(() -> assertTrue(paid)).start();
    }
}
