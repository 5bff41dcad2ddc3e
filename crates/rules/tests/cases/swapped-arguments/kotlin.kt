// OvenTest.kt
import io.kotest.matchers.shouldBe
import kotlin.test.*

class OvenTest {
    @Test fun swapped() { assertEquals(oven.heat, 0) } // !
    @Test fun swappedMatcher() { 0 shouldBe oven.heat } // !
    @Test fun named() { assertEquals(actual = oven.heat, expected = 0) }
    @Test fun template() { assertEquals(label, "${oven.heat}") }
}
