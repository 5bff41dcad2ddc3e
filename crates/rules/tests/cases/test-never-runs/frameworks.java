// JupiterTest.java
import org.junit.jupiter.api.*;

class JupiterTest {
    @Test void runs() {}
    @Test private void hidden() {} // !
    @Test static void shared() {} // !
    @RepeatedTest(2) int counted() { return 1; } // !
    @TestFactory java.util.List<DynamicTest> made() { return null; }

    class Forgotten {
        @Test void lost() {} // !

        @Nested class Inside {
            @Test void lostWithIt() {} // !
        }
    }

    class Base { @Test void inherited() {} }
    @Nested class Runs extends Base {}
    abstract class Contract { @Test void promised() {} }
    class MayInheritNested extends Unseen { @Test void unsure() {} }
    class NestedIsNotInherited extends Runs { @Test void lost() {} } // !error
    @TestFactory void makesNothing() {} // !error
    static class Apart { @Test void runsAlone() {} }
}
// VintageTest.java
import org.junit.Test;
import org.junit.runner.RunWith;

public class VintageTest {
    @Test public void runs() {}
    @Test void packaged() {} // !
    @Test protected void guarded() {} // !

    @Test public void wants(int amount) {} // !error
    static class Hidden { @Test public void lost() {} } // !error
    public class Inner { @Test public void lost() {} } // !
    public interface Mixin { @Test default void mixed() {} } // !

    @RunWith(Custom.class)
    public static class Own { @Test void unsure() {} }

    @RunWith(HierarchicalContextRunner.class)
    public static class Outer { public class Context { @Test public void runs() {} } }

    public static class Old extends junit.framework.TestCase {
        @Test public void testRuns() {}
        @Test public void lost() {} // !
    }

    @RunWith(org.junit.runners.JUnit4.class)
    public static class Moved extends junit.framework.TestCase {
        @Test public void runs() {}
        public void testLeftBehind() {} // !
    }
}
// NgTest.java
import org.testng.annotations.*;

public class NgTest {
    @Test private void hidden() {}
    @Test static void shared() {}
    @Test public int counted() { return 1; } // !
    @Test @Factory public Object[] made() { return null; }
    public class Inner { @Test public void runs() {} }
}
