// OvenTest.kt
import io.kotest.assertions.throwables.shouldThrow
import io.kotest.matchers.shouldBe
import kotlin.test.*

class OvenTest {
    @Test fun refuses() {
        assertFailsWith<JamException> {
            oven.open()
            assertTrue(isShut) // !error
        }
        shouldThrow<JamException> { oven.open() shouldBe door } // !info
    }
}
