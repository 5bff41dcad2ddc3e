// src/test/java/JupiterTest.java
import org.junit.Before;
import org.junit.BeforeClass;
import org.junit.jupiter.api.*;

class JupiterTest {
    @Before public void old() { open(); } // !
    @BeforeClass public static void oldOnce() { open(); } // !
    @org.testng.annotations.AfterMethod void foreign() { close(); } // !
    @Before @BeforeEach public void both() { open(); }
    @BeforeEach static void shared() { open(); } // !
    @BeforeAll void once() { open(); } // !
    void setUp() { open(); } // !
    void tearDown() {}
    @Test void runs() {}

    @Nested @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    class PerClass {
        @BeforeAll void once() { open(); }
        @Test void runs() {}
    }
}
// src/test/java/VintageTest.java
import org.junit.*;

public class VintageTest {
    @org.junit.jupiter.api.BeforeEach void early() { open(); } // !
    @BeforeClass public void once() { open(); } // !
    public static void tearDown() { close(); }
    @Test public void runs() {}

    public static class Old extends junit.framework.TestCase {
        @Before public void setUp() { open(); }
        @After public void shut() { till.close(); } // !
        @BeforeClass public static void once() { open(); } // !
        protected void teardown() { till.close(); } // !
        public void testRuns() {}
    }

    public static class Unsure extends Unseen {
        public void setUp() { open(); }
        @Test public void runs() {}
    }
}
// src/test/java/CallerTest.java
public class CallerTest {
    @org.junit.Test public void cleansUp() { VintageTest.tearDown(); }
}
// src/test/java/LeftBehind.java
public abstract class LeftBehind {
    @org.junit.Before public void open() { till.open(); } // !
}
// src/test/java/StillUsed.java
public abstract class StillUsed {
    @org.junit.Before public void open() { till.open(); }
}
// src/test/java/MovedTest.java
class MovedTest extends LeftBehind {
    @org.junit.jupiter.api.Test void runs() {}

    static class Moved extends StillUsed { @org.junit.jupiter.api.Test void runs() {} }
    public static class Stayed extends StillUsed { @org.junit.Test public void runs() {} }
}
