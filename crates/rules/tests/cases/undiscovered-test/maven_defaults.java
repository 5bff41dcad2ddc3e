// pom.xml
<project><artifactId>shop</artifactId></project>
// src/test/java/CartTest.java
import org.junit.jupiter.api.*;

class CartTest {
    @Test void pays() { assert isOpen(); }
    @Nested class Inner { @Test void pays() {} }
    static class Apart { @Test void pays() { assert isOpen(); } } // !warning `Apart`
    static class Helper {}
}

class TestTill { @Test void pays() {} }
class TillTests { @Test void pays() {} }
class CartTest2 { @Test void pays() {} } // !error
class CartChecks { @Test void pays() { assert isOpen(); } } // !warning
class Inheriting extends CartTest {} // !warning
class CartBenchmark { @Test void pays() {} } // !info
class CartIT { @Test void pays() {} } // !info
@Disabled class CartTest3 { @Test void pays() {} } // !info
abstract class Contract { @Test void pays() {} }
class Shared { @Test void pays() {} }
class SharedTest extends Shared {}
class Listed { @Test void pays() {} }
class MayBeHelper extends Unseen { public void testConnection() {} }
// src/test/java/ListTest.java
@org.junit.platform.suite.api.SelectClasses(Listed.class)
class ListTest {}
// src/test/java/EnclosedTest.java
@org.junit.runner.RunWith(Enclosed.class)
public class EnclosedTest {
    public static class Part { @org.junit.Test public void pays() {} }
}
// src/test/java/NgTest.java
public class NgTest {
    public static class Part { @org.testng.annotations.Test public void pays() {} }
}
// src/it/java/TillTest.java
class TillTest { @org.junit.jupiter.api.Test void pays() {} } // !warning
// src/test/resources/Sample.java
class Sample { @org.junit.jupiter.api.Test void pays() {} }
