// OvenTest.kt
import io.kotest.matchers.shouldNotBe
import kotlin.test.*

class Oven(val heat: Long, val label: String)

class OvenTest {
    private val oven = Oven(0, "cold")
    @Test fun unrelated() { oven.label shouldNotBe oven.heat } // !
    @Test fun typeArgument() { assertNotEquals<Any>("0", oven.heat) } // !
    @Test fun literalTakesType() { assertNotEquals(200, oven.heat) }
}
