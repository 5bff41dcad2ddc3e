import org.junit.jupiter.api.*;

class TillTest {
    @Test void bare() {} // !warning
    @Test void promised() { /* TODO write this */ } // !warning
    @Test void commentedOut() { /* assertTrue(till.isOpen()); */ } // !warning
    @Test void pointed() { /* Covered by opensAndShuts. */ } // !info
    @Test @Sql("orders.sql") void annotated() {} // !info
}

class StartTest {
    @BeforeEach void start() { till.start(); }
    @Test void starts() {} // !info
}

class SuiteFillerTest {
    @org.junit.jupiter.api.Test void dummy() {} // !info
}
// src/test/resources/project/src/test/java/InputTest.java
class InputTest {
    @org.junit.jupiter.api.Test void opens() {} // !info
}
