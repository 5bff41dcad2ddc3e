// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Test fun measured() { val time = measureTimeMillis { oven.warm() }; assertTrue(time < 100) } // !warning
    @Test fun isQuick() {
        val start = System.currentTimeMillis()
        oven.warm()
        assertTrue(System.currentTimeMillis() - start < 100) // !
    }
}
