// parent/pom.xml
<project>
  <artifactId>parent</artifactId>
  <properties><ending>Spec</ending></properties>
  <build><pluginManagement><plugins>
    <plugin><artifactId>maven-surefire-plugin</artifactId><configuration>
      <includes><include>**/*${ending}.java</include><!-- <include>**/*Test.java</include> --></includes>
      <excludes><exclude>**/Slow*</exclude></excludes>
    </configuration></plugin>
  </plugins></pluginManagement></build>
  <profiles><profile><build><plugins>
    <plugin><artifactId>maven-failsafe-plugin</artifactId></plugin>
    <plugin><artifactId>build-helper-maven-plugin</artifactId><configuration>
      <sources><source>${project.basedir}/src/it/java</source></sources>
    </configuration></plugin>
  </plugins></build></profile></profiles>
</project>
// cart/pom.xml
<project><parent><artifactId>parent</artifactId><relativePath>../parent/pom.xml</relativePath></parent></project>
// cart/src/test/java/CartSpec.java
class CartSpec { @Test void pays() {} }
class CartTest { @Test void pays() {} } // !error
class SlowCartTest { @Test void pays() {} }
// cart/src/it/java/CartIT.java
class CartIT { @Test void pays() {} }
// outside/pom.xml
<project><parent><artifactId>company-parent</artifactId></parent></project>
// outside/src/test/java/TillTest2.java
class TillTest2 { @Test void pays() {} } // !warning
class TillIT { @Test void pays() {} }
// outside/src/test/java11/TillTest.java
class TillTest { @Test void pays() {} }
