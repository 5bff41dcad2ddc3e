// ant/build.xml
<project>
  <property name="tests" value="${basedir}/test"/>
  <fileset id="all" dir="${tests}"><include name="**/*Test.java"/></fileset>
  <target name="test"><junit>
    <test name="${one}" if="one"/>
    <test name="shop.Everything"/>
    <batchtest><fileset refid="all"/></batchtest>
    <batchtest if="some"><fileset dir="${tests}" includes="**/${some}.java"/></batchtest>
  </junit></target>
</project>
// ant/test/shop/TestCart.java
class TestCart { @Test void pays() {} } // !error
class CartTest { @Test void pays() {} }
class Everything { @Test void pays() {} }
// gradle/pom.xml
<project></project>
// gradle/build.gradle
plugins { id 'java' }
// gradle/src/test/java/ScannedByGradle.java
class ScannedByGradle { @Test void pays() {} }
// suite/pom.xml
<project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId>
  <configuration><suiteXmlFiles><file>testng.xml</file></suiteXmlFiles></configuration>
</plugin></plugins></build></project>
// suite/src/test/java/InSuiteFile.java
class InSuiteFile { @Test void pays() {} }
// unknown/pom.xml
<project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId>
  <configuration><includes><include>${given.elsewhere}</include></includes></configuration>
</plugin></plugins></build></project>
// unknown/src/test/java/MayBeIncluded.java
class MayBeIncluded { @Test void pays() {} }
// broken/pom.xml
<project><build>
// broken/src/test/java/UnderBrokenPom.java
class UnderBrokenPom { @Test void pays() {} }
// packages/pom.xml
<project></project>
// packages/src/test/java/ShopSuiteTest.java
@Suite @SelectPackages("shop") class ShopSuiteTest {}
// packages/src/test/java/FoundByPackage.java
class FoundByPackage { @Test void pays() {} }
