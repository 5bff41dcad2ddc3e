package shop;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class WaitsTest {
    @Test
    void callsBack() throws InterruptedException {
        CountDownLatch paid = new CountDownLatch(1);
        new Thread(paid::countDown).start();
        paid.await(1, TimeUnit.MINUTES);
    }
}
