// OvenTest.kt
import java.util.Locale
import kotlin.test.*
import org.mockito.Mockito.mockStatic

class OvenTest {
    @Test fun leaks() { Locale.setDefault(Locale.GERMANY); assertEquals("heiß", oven.label) } // !
    @Test fun closes() { mockStatic(Clock::class.java).use { assertTrue(oven.isHot) } }
}
