// src/test/java/Base.java
import org.junit.jupiter.api.*;

abstract class Base {
    @BeforeEach void open() { till.open(); }
    @BeforeEach void fill() { till.fill(); }
    @BeforeEach void count() { till.count(); }
    @BeforeEach void start() { till.start(); }
    @AfterEach void close() { till.close(); }
    @Test void reopens() { close(); }
}
// src/test/java/TillTest.java
import org.junit.jupiter.api.*;

class TillTest extends Base {
    @Override void open() { super.open(); till.unlock(); } // !error `open`
    @Override void close() { till.lock(); } // !error
    @Override void fill() {}
    @Override @BeforeEach void count() { till.reset(); }
    @Override void start() { till.startLate(); }
    @Test void startsByHand() { start(); }
}
// src/test/java/Plain.java
public abstract class Plain {
    public void setUp() {}
    public void tearDown() {}
    @org.junit.Before public void open() {}
    @org.junit.After public void close() { tearDown(); }
}
// src/test/java/OvenTest.java
public class OvenTest extends Plain {
    @Override public void setUp() { oven.heat(); } // !warning
    @Override public void tearDown() { oven.cool(); }
    @Override public void open() { oven.open(); }
    @org.junit.Before void light() { oven.light(); } // !error
    @org.junit.Test public void bakes() {}
}
// src/main/java/Harness.java
public abstract class Harness {
    public void setUp() {}
    public void tearDown() {}
    public void stop() { tearDown(); }
}
// src/test/java/KilnTest.java
public class KilnTest extends Harness {
    @Override public void setUp() { kiln.heat(); } // !warning
    @Override public void tearDown() { kiln.cool(); }
    @org.junit.Test public void fires() {}
}
