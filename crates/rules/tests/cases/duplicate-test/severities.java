import org.junit.jupiter.api.Test;

class TillTest {
    @Test void opens() { till.open(); }
    @Test void opens2() { till.open(); } // !info
    @Test void opens24() { till.open(); } // !warning
    @Test void opensWithKey() { till.open(); } // !warning
}

class ByNameTest {
    @org.junit.jupiter.api.extension.RegisterExtension
    BeforeEachCallback remember = context -> method = context.getRequiredTestMethod();

    @Test void first() { check(); }
    @Test void second() { check(); }
}
