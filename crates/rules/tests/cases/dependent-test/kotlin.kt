// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Test fun warms() { oven.warm() }
    @Test fun bakes() { warms(); assertTrue(oven.isHot) } // !
}
// src/test/kotlin/OvenSpec.kt
class OvenSpec : FunSpec({
    test("warm") { warm() }
    test("bakes") { warm(); bake() }
})
