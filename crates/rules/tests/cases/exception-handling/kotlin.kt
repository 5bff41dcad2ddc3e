// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Test fun catches() {
        val heat = try { oven.heat() } catch (e: Jam) { null } // !
        assertNull(heat)
    }
    @Test fun expects() { assertFailsWith<Jam> { oven.heat() } }
}
