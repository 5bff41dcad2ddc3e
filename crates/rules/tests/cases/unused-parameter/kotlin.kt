// OvenTest.kt
import kotlin.test.assertEquals
import org.junit.jupiter.params.ParameterizedTest
import org.junit.jupiter.params.provider.ValueSource

class OvenTest {
    @ParameterizedTest @ValueSource(ints = [1, 2])
    fun ignores(heat: Int) { assertEquals(0, oven.heat) } // !

    @ParameterizedTest @ValueSource(ints = [1, 2])
    fun reads(heat: Int) = runTest { assertEquals("$heat", oven.label) }
}
