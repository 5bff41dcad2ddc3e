import org.junit.jupiter.api.Test;

class SampleTest {
    @Test
    void waitsForATime() throws Exception {
        await(50); // !
    }

    @Test
    void waitsForAnEvent() {
        String event = "stopped";
        await("started");
        await(event);
    }

    void await(int millis) throws Exception {
        Thread.sleep(millis);
    }

    void await(String event) {
        events.take(event);
    }
}
