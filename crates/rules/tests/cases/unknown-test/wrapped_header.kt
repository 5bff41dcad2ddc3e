// src/test/kotlin/SampleTest.kt
import kotlin.test.assertFailsWith
import org.junit.Test

class SampleTest {
    @Test
    fun `should throw for a bad code`(): Unit =
        `refuses the code`(
            shop::pay
        )

    @Test
    fun `should throw for no code`() { shop.pay() } // !

    private inline fun <reified T : Model>
    `refuses the code`(
        crossinline block: suspend (Int) -> T
    ): Unit = runTest {
        assertFailsWith<Refusal> { block(1) }
    }
}
