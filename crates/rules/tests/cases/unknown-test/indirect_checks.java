import static com.codeborne.selenide.Selenide.*;

class SampleTest {
    @Test void mockBlock() { new Verifications() {{ till.open(); }}; }
    @Test void browserWait() { Wait().until(loaded); }
    @Test void secondVerb() { payAndVerify(cart); }
    @Test void otherSecondVerb() { payAndCheckout(cart); } // !
    @Test void rethrowsWhatWasCollected() throws Exception { for (Exception e : failures) throw e; }
    @Test void waits() { awaitDelivery(); }
    @Test void polls() { waitFor(order::isDelivered); }
    @Test void pauses() { waitForAMoment(); } // !
    @Test void recallsAFault() { cart.pay(); /* An empty cart would throw here. */ }
    @Test void prepares() { makeFolder(); } // !
    @Test void task() { pool.submit(new Auditor()).get(); }

    void awaitDelivery() { if (!delivered.await(1, SECONDS)) throw new IllegalStateException(); }
    void waitFor(BooleanSupplier condition) { while (!condition.getAsBoolean()) Thread.yield(); }
    void waitForAMoment() { Thread.yield(); }
    void makeFolder() { if (!folder.mkdir()) throw new IllegalStateException(); }

    class Auditor implements Runnable {
        public void run() { assertTrue(till.balances()); }
    }
}
// GroveTest.java
import org.springframework.boot.test.context.SpringBootTest;
class GroveTest {
    interface Walker { void pass(String tree); }
    void walk(Walker walker) { walker.pass("elm"); }
    @Test void checks() { walk(new Walker() { public void pass(String tree) { assertEquals("elm", tree); } }); }
    @Test void onlyWalks() { walk(new Walker() { public void pass(String tree) {} }); } // !
    @Test void contextLoads() {} // !
}
