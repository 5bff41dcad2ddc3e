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
