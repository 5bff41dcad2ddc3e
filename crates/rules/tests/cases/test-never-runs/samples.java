// src/test/java/RunnerTest.java
import org.junit.Test;

public class RunnerTest {
    @Test
    public void refusesBadClasses() {
        JUnitCore.runClasses(Named.class, Derived.class);
        new JUnit4TestAdapter(Adapted.class).run(result);
    }

    public static class Named { @Test void wrong() {} }
    public static class Adapted { @Test void wrong() {} }
    public static class Base { @Test void wrong() {} }
    public static class Derived extends Base {}
}
// src/test/java/ListedTest.java
public class ListedTest {
    @org.junit.Test void wrong() {} // !
}
// src/test/java/AllTests.java
import org.junit.runners.Suite;

@org.junit.runner.RunWith(Suite.class)
@Suite.SuiteClasses({ListedTest.class})
public class AllTests {
    public static junit.framework.Test suite() {
        return new junit.framework.JUnit4TestAdapter(ListedTest.class);
    }
}
// src/main/java/org/testng/annotations/Test.java
package org.testng.annotations;

public @interface Test {}
// src/test/java/OwnFrameworkTest.java
public class OwnFrameworkTest {
    @org.testng.annotations.Test public int onPurpose() { return 1; }
}
