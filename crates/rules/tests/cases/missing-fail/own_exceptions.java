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

    private void throwChain() {
        throw new IllegalStateException(new NullPointerException());
    }
}
