// OvenTest.kt
import assertk.Assert
import assertk.assertThat
import assertk.assertions.isEqualTo
import io.kotest.matchers.shouldBe
import kotlin.test.*

class OvenTest {
    @Test fun literals() { assertThat(1).isEqualTo(1) } // !
    @Test fun shadowed() { val heat = 200; with(oven) { heat shouldBe heat } } // !
    @Test fun template() { assertEquals("200", "${oven.heat}") }
    @Test fun backticks() { assertEquals("200", "$`in`") }
    @Test fun ownStep() { assertThat("200 C").isValidHeat() }

    private fun Assert<String>.isValidHeat() = given { Heat.parse(it) }
}
// MixedTest.kt
import kotlin.test.assertNotNull
import org.junit.Assert.assertNotNull

class MixedTest { @org.junit.Test fun messageFirst() { assertNotNull("has a tray", oven.tray) } }
// OwnAssertTest.kt
class OwnAssertTest {
    private fun assert(text: String, expected: Int) = kotlin.test.assertEquals(expected, parse(text))

    @kotlin.test.Test fun parses() = assert(text = "7", expected = 7)
}
