// OvenTest.kt
import kotlin.test.*

class OvenTest {
    private lateinit var oven: Oven
    private lateinit var tray: Tray

    @BeforeTest fun prepare() {
        oven = Oven()
        tray = Tray()
    }

    @Test fun warms() { assertTrue(oven.isCold) } // !
    @Test fun loads() { assertEquals("$tray", oven.label) }
}
