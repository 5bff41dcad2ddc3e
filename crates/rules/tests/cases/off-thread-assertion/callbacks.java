import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import java.util.concurrent.*;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Mono;

class SampleTest {
    CompletableFuture<String> future;
    Mono<String> mono;

    @Test void lost() {
        future.thenAccept(name -> assertEquals("Ann", name)); // !warning
        future.whenComplete((name, failure) -> assertNull(failure)); // !warning
        mono.subscribe(name -> assertEquals("Ann", name)); // !warning
        mono.doOnNext(name -> assertEquals("Ann", name)).subscribe(); // !warning
        new Timer().schedule(new TimerTask() { public void run() { assertTrue(paid); } }, 1); // !warning
    }

    @Test void broughtBack() {
        future.thenAccept(name -> assertEquals("Ann", name)).join();
        await(future.whenComplete((name, failure) -> assertNull(failure)));
        mono.doOnNext(name -> assertEquals("Ann", name)).block();
        mono.subscribe(name -> assertEquals("Ann", name), failures::add);
    }

    @Test void signalsAfterwards() throws Exception {
        CountDownLatch done = new CountDownLatch(1);
        future.thenAccept(name -> {
            assertEquals("Ann", name);
            done.countDown();
        });
        assertTrue(done.await(1, TimeUnit.SECONDS));
    }
}
