import org.junit.jupiter.api.*;

class SampleTest {
    @BeforeAll
    void connect() { server.connect(); } // !info

    @Disabled
    @Test
    void uploads() { server.upload(); }
}
