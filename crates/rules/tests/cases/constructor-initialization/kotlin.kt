// OvenTest.kt
import kotlin.test.Test

class OvenTest(private val heat: Int) : Kitchen(heat) {
    private val oven = Oven()
    init { oven.warm(heat) } // !
    @Test fun warms() {}
    companion object { init { loadDriver() } }
}
// OvenSpec.kt
class OvenSpec : io.kotest.core.spec.style.FunSpec() {
    init { test("warms") { Oven().warm() } }
}
