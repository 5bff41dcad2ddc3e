// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Test fun drops() = runTest {
        val trays = oven.trays()
        oven.heat == 200 // !error
        oven is Gas // !error
        trays.any { it.isClean } // !warning
        "hot oven".contains("cold") // !
        oven.apply { heat != 0 } // !error
    }

    @Test fun uses() {
        val isHot = oven.let { it.heat == 200 }
        assertTrue { oven.heat == 200 }
        oven.waitUntil { heat == 200 }
        oven.trays().all { assertTrue(it.isClean); true }
        assertFailsWith<Jam> { oven.heat == 200 }
        assertAll(oven.trays()) { it.size == 2 }
    }

    private fun assertAll(trays: List<Tray>, holds: (Tray) -> Boolean) = assertTrue(trays.all(holds))
}
// src/test/kotlin/Support.kt
fun <T> assertAll(values: List<T>, holds: (T) -> Boolean) = kotlin.test.assertTrue(values.all(holds))
// src/test/kotlin/DialTest.kt
import kotlin.test.Test

class DialTest {
    @Test fun ownFunction() { assertAll(dial.labels) { label -> label.startsWith("a") } }
    @Test fun compose() { compose.onNodeWithText("Bake").isDisplayed() } // !error
}
// HelperTest.kt
class HelperTest {
    @Suppress("DEPRECATION")
    private fun isHot() = oven.heat == 200

    @kotlin.test.Test fun warmsUp() {
        repeat(200) {
            oven.heat == 0 // !info
            oven.tick()
        }
        assert(isHot())
    }
}
// PropertyTest.kt
class PropertyTest {
    @kotlin.test.Test fun checksByProperty(label: String) {
        label.assert.contains("hot")
    }
}
