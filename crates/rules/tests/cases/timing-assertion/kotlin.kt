// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Test fun isQuick() {
        val start = System.currentTimeMillis()
        oven.warm()
        assertTrue(System.currentTimeMillis() - start < 100) // !
    }
}
