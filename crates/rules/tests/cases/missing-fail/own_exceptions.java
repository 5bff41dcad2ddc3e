import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class SampleTest {
    @Test
    void buildsItsInput() {
        try {
            throwChain();
        } catch (Exception e) {
            assertEquals(2, Causes.depth(e));
        }
    }

    @Test
    void releasesAfterFailure() {
        try { // !info
            pool.with(connection -> { throw new IllegalStateException(); });
        } catch (IllegalStateException expected) {
        }
        pool.drain();
        assertEquals(0, pool.open());
    }

    @Test
    void tracesAFake() {
        Pump pump = new Pump();
        try {
            pump.start();
        } catch (IllegalStateException e) {
            assertSame(pump, Causes.source(e));
        }
    }

    @Test
    void unloadsAfterRefusal() {
        try { // !warning
            plane.load(cargo);
        } catch (IllegalStateException e) {
            assertEquals("too heavy", e.getMessage());
        }
        int weight = plane.weight();
        assertEquals(0, weight);
    }

    @Test
    void closesEitherWay() {
        try {
            assertTrue(store.isOpen());
        } finally {
            try {
                store.shutDown();
            } catch (StoreException e) {
                assertEquals("closed", e.getMessage());
            }
        }
    }

    @Test
    void isNotRefused() {
        try {
            client.get("/cart");
        } catch (HttpException e) {
            org.assertj.core.api.Assertions.assertThat(e.status()).isNotIn(401, 403);
        }
    }

    @Test
    void failsInOtherWords() {
        try {
            store.open();
            shouldNeverReachHere();
        } catch (StoreException e) {
            assertEquals("closed", e.getMessage());
        }
    }

    static class Pump {
        void start() { jam(); }
        void jam() { throw new IllegalStateException(); }
    }

    private void throwChain() {
        throw new IllegalStateException(new NullPointerException());
    }
}
