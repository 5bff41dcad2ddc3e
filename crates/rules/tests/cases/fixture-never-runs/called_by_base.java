import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class Base {
    @BeforeAll
    void start() { server.boot(); }

    @AfterEach
    void stop() { server.halt(); }

    @Test
    void answers() {
        start();
        assertTrue(server.answers());
    }
}

class SampleTest extends Base {
    @Override
    void start() { proxy.boot(); }

    @Override
    void stop() { proxy.halt(); } // !
}
