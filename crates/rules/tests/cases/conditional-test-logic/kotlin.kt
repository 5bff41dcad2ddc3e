// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Test fun branches() {
        val state = when { oven.isHot -> "hot"; else -> "cold" } // !
        val heat = if (oven.isOn) high else low // !
        for ((name, tray) in oven.trays) assertNotNull(tray) // ! `for ((name, tray) in oven.trays)`
        oven.tray?.let { assertTrue(it.isClean) } // ! `let`
        assertEquals(state, oven.label ?: "none")
        assertEquals(heat, oven.probe?.read())
    }
}
