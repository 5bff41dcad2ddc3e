// OvenTest.kt
import io.kotest.assertions.withClue
import io.kotest.matchers.shouldBe
import kotlin.test.*

class OvenTest {
    @Test fun bare() { assertEquals(low, oven.heat); assertContains(oven.label, "cold") } // !
    @Test fun matchers() { oven.heat shouldBe low; oven.tray shouldBe null } // !
    @Test fun explained() { assertEquals(low, oven.heat, "heat"); assertTrue("door") { oven.isShut } }
    @Test fun named() { assertEquals(message = "heat", actual = oven.heat, expected = low); assertNull(oven.tray, "$oven") }
    @Test fun clued() { withClue("when new") { oven.heat shouldBe low; oven.tray shouldBe null } }
}
