// OvenTest.kt
import io.kotest.matchers.shouldBe
import kotlin.test.*

class OvenTest {
    @Test fun matcher() { oven.heat shouldBe 180L } // ! `180L`
    @Test fun named() { assertEquals(actual = oven.heat, expected = 180) } // !
    @Test fun explained() { assertEquals(HOT, oven.heatAt(3)) }
}
