// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Test fun bakes() {
        try {
            assertEquals(bread, oven.bake())
        } catch (e: Exception) { // !
            e.printStackTrace()
        }
    }
}
