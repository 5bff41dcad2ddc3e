// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Ignore @Test fun off() {} // !
    @Ignore @Test fun benchmarkWarming() { oven.warm() } // !info
    @Test fun on() {}
}
// src/test/kotlin/OvenSpec.kt
class OvenSpec : DescribeSpec({
    xit("crossed out") {} // !
    it("!banged") {} // !
    it("configured").config(enabled = false) {} // !
    it("explained").config(/* the probe is broken */ enabled = false) {} // !info
    it("conditional").config(enabled = isLinux) {}
    xdescribe("a container") {
        it("inside") {} // !
    }
    it("on") {}
})
