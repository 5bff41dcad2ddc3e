// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Test fun refuses() = runTest {
        try { // !
            oven.open()
        } catch (e: JamException) {
            assertEquals("hot", e.message)
        }
    }

    @Test fun refusesSurely() {
        try {
            oven.open()
            fail()
        } catch (e: JamException) {
            assertEquals("hot", e.message)
        }
    }
}
