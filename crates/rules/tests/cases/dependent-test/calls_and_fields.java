import org.testng.annotations.*;

public class SampleTest extends Base {
    static Order order;
    static int placed = 0;
    static Shop shop;
    static int own;
    static Till till = new Till();

    @BeforeClass public void open() { shop = new Shop(); }

    @Test public void places() { order = shop.order(); placed++; shop = new Shop(); till = null; }
    @Test public void cancels() { shop.cancel(order); } // !
    @Test public void counts() { assertEquals(SampleTest.placed, 1); } // !
    @Test public void repeats() { places(); } // !
    @Test public void refers() { time(this::cancels); } // !
    @Test(dependsOnMethods = {"places"}) public void declared() {} // !

    @Test(dependsOnMethods = {}) public void declaresNone() {}
    @Test public void setsItself() { own = 1; assertEquals(own, 1); }
    @Test public void hasAnInitialValue() { till.open(); }
    @Test public void callsOverload() { places(2); }
    @Test @Override public void inherited() { super.inherited(); }
    @Test public void runsSample() { run(Retried.class); assertEquals(Retried.runs, 2); }

    void places(int times) {}
}

// Base.java
public class Base {
    @org.testng.annotations.Test public void inherited() {}
}

// Retried.java
public class Retried {
    static int runs;

    @org.testng.annotations.Test public void fails() { runs++; }
}

// RoundingTest.java
public class RoundingTest extends junit.framework.TestCase {
    static class Tester {
        public void test() {}
    }

    public void testUsesTester() { new Tester().test(); }
}
