// src/test/kotlin/SampleTest.kt
import kotlin.test.assertFailsWith
import org.junit.Test

class SampleTest {
    @Test
    fun `should throw for a bad code`(): Unit =
        `Given a bad code it refuses`(
            shop::pay
        )

    @Test
    fun `should throw for no code`() { shop.pay() } // !

    @Test
    fun `should fail on one error`() { shop.errors().assertOnly() }

    private fun List<Problem>.assertOnly() = singleOrNull() ?: run { error("not one") }

    private inline fun <reified T : Model>
    `Given a bad code it refuses`(
        crossinline block: suspend (Int) -> T
    ): Unit = runTest {
        assertFailsWith<Refusal> { block(1) }
    }
}
