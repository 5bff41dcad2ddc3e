import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

class SampleTest {
    @Test void first() { assertTrue(cart.isEmpty()); }
    @Test void laidOutOtherwise() { assertTrue( /* still */ cart.isEmpty() ); } // !
    @Test @Tag("slow") void otherAnnotations() { assertTrue(cart.isEmpty()); }
    @Test void blank() {}
    @Test void blankToo() {}

    @ParameterizedTest @MethodSource void small(int size) { cart.fill(size); }
    @ParameterizedTest @MethodSource void large(int size) { cart.fill(size); }
    @ParameterizedTest @MethodSource("sizes") void some(int size) { cart.fill(size); }
    @ParameterizedTest @MethodSource("sizes") void same(int size) { cart.fill(size); } // !
    @Test @Sql void oneScript() { assertFalse(cart.isEmpty()); }
    @Test @Sql void otherScript() { assertFalse(cart.isEmpty()); }
    @Test void oneFile(TestInfo info) { compare(info); }
    @Test void otherFile(TestInfo info) { compare(info); }

    private void compare(TestInfo info) {
        assertEquals(read(info.getTestMethod()), cart.print());
    }

    @Nested class Elsewhere {
        @Test void first() { assertTrue(cart.isEmpty()); }
    }

    @Test void runsSample() { launch(Parallel.class); }

    static class Parallel {
        @Test void one() { work(); }
        @Test void two() { work(); }
    }
}

class ProvidedTest {
    @org.testng.annotations.DataProvider Object[][] rows(java.lang.reflect.Method test) { return load(test); }
    @org.testng.annotations.Test(dataProvider = "rows") void small(int size) { cart.fill(size); }
    @org.testng.annotations.Test(dataProvider = "rows") void large(int size) { cart.fill(size); }
}
