// pom.xml
<project><dependencies><dependency>
  <groupId>junit</groupId><artifactId>junit</artifactId><version>3.8.2</version>
</dependency></dependencies></project>
// src/test/java/TillTest.java
import junit.framework.*;

public class TillTest {
    public void testOpens() { Assert.assertTrue(till.isOpen()); } // !warning
}
