// src/test/java/SampleTest.java
import static com.google.common.util.concurrent.Uninterruptibles.sleepUninterruptibly;
import static java.lang.Thread.sleep;
import static java.util.concurrent.TimeUnit.*;
import android.os.SystemClock;
import java.util.concurrent.TimeUnit;
class SampleTest {
    @Test void sleeps() throws Exception {
        Thread.sleep(1); // !
        java.lang.Thread.sleep(1); // !
        Thread.currentThread().sleep(1); // !
        sleep(1); // !
        TimeUnit.MILLISECONDS.sleep(1); // !
        java.util.concurrent.TimeUnit.SECONDS.sleep(1); // !
        SECONDS.sleep(1); // !
        SystemClock.sleep(1); // !
        sleepUninterruptibly(1, SECONDS); // !
        run(() -> Thread.sleep(1)); // !
        Pauses.pause(); // !
    }
    @Test void staysAwake(Cat cat) {
        cat.sleep(1);
        Cat.nap();
        Pauses.poll();
    }
}
// src/test/java/Pauses.java
class Pauses {
    static void pause() { try { Thread.sleep(1); } catch (InterruptedException e) { Thread.currentThread().interrupt(); } }
    static void poll() { while (!ready()) pause(); }
}
// src/main/java/Cat.java
class Cat {
    void sleep(int hours) {}
    static void nap() { Thread.sleep(1); }
}
