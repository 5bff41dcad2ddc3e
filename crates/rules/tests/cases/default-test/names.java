// ExampleUnitTest.java
public class ExampleUnitTest { // !
    @org.junit.Test public void adds() {}
}
// ExampleInstrumentedTest.java
public class ExampleInstrumentedTest { // !
    @org.junit.Test public void usesContext() {}
}
// ExampleCartTest.java
public class ExampleCartTest {
    @org.junit.Test public void adds() {}
}
