// pom.xml
<project><build><plugins><plugin>
  <artifactId>maven-surefire-plugin</artifactId>
  <configuration><includes><include>/shop/core/**/*.java</include></includes></configuration>
</plugin></plugins></build></project>
// src/test/java/shop/core/CartTest.java
package shop.core;

public class CartTest { @org.junit.Test public void pays() { assert isOpen(); } }
// src/test/java/shop/core/AllTests.java
package shop.core;

public class AllTests {
    public static junit.framework.Test suite() { return shop.old.TillTest.suite(); }
}
// src/test/java/shop/old/TillTest.java
package shop.old;

public class TillTest extends junit.framework.TestCase {
    public static junit.framework.Test suite() { return new junit.framework.TestSuite(TillTest.class); }
    public void testOpens() { assert isOpen(); }
}
// src/test/java/shop/scratch/DrawerTest.java
package shop.scratch;

public class DrawerTest { @org.junit.Test public void opens() { assert isOpen(); } } // !info
