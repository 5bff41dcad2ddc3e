// src/test/java/Base.java
public abstract class Base extends junit.framework.TestCase {}
// src/test/java/OldStyle.java
public class OldStyle extends Base {
    public void testInherited() {} // !
    void testNotPublic() {}
    public static void testStatic() {} // !
    public void testWith(int parameter) {}

    static class BeanTest { public void testOfNestedBean() {} }
}
// src/test/java/UnseenBase.java
public class UnseenBase extends android.test.AndroidTestCase {
    public void testMayRun() {} // !
}
// src/test/java/PlainTest.java
public class PlainTest {
    public void testByFileName() {} // !
}
// src/test/java/TestData.java
public class TestData {
    public void testWithoutJunit() {}
}
// src/main/java/Pool.java
public class Pool extends org.pools.AbstractPool {
    public void testConnection() {}
}
// src/test/java/Slow.java
@org.junit.jupiter.api.Test
public @interface Slow {}
// src/test/java/Annotated.java
import net.jqwik.api.Property;
import org.junit.experimental.theories.Theory;
import org.junit.jupiter.api.TestTemplate;

interface Annotated {
    @Slow default void composed() {} // !
    @Property default void property() {} // !
    @Theory default void theory() {} // !
    @io.github.artsok.RepeatedIfExceptionsTest default void repeated() {} // !
    @TestTemplate default void template() {} // !
}
// src/test/java/Whole.java
import org.testng.annotations.*;

@Test
public class Whole {
    public void any() {} // !
    @BeforeMethod public void prepare() {}
    void notPublic() {}
}
// src/test/java/Part.java
public class Part extends Whole {
    public void another() {} // !
}
