class SampleTest extends Base {
    @Test void closeDoesNotThrow() { close(); }
    @Test void close_withoutNullPointerException() { close(); }
    @Test void closeNeverThrows() { close(); }
    @Test @DisplayName("closing shouldn't fail") void displayed() { close(); }
    @Test void commented() { close(); /* no exception expected */ }
    /** Nothing should be thrown. */
    @Test void documented() { close(); }
    @Test void recalled() { close(); /* this used to throw */ }
    @Test void emptyDoesNotThrow() {} // !
    @Test void withoutNameThrowsException() { close(); } // !
    @Test void otherSentence() { close(); /* It is not open. Errors are logged. */ } // !
    @Test @Override void switchedOff() {}
    @Test @Override void extended() { close(); super.extended(); }
    @TestFactory Stream<DynamicTest> made() { return cases(); }
    @Test void contextLoads() {} // !
}
// ShopTest.java
@SpringBootTest
class ShopTest {
    @Test void contextLoads() {}
    @Test void starts() {} // !
}
// RunnerTest.java
class RunnerTest {
    @Test void runsInOrder() { assertEquals("ab", run(Ordered.class)); }
    static class Ordered {
        @Test void a() { log("a"); }
    }
}
// ClosingShouldNotThrowTest.java
class ClosingShouldNotThrowTest {
    @Test void twice() { close(); close(); }
}
