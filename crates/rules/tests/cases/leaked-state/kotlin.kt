// OvenTest.kt
import java.util.Locale
import kotlin.test.*
import org.mockito.Mockito.mockStatic

class ClockTest {
    @Test fun lasts() { io.mockk.mockkStatic(Clock::class); assertTrue(oven.isHot) } // !
    @Test fun scoped() = io.mockk.mockkStatic(Clock::class) { assertTrue(oven.isHot) }
}

class OvenTest {
    @Test fun leaks() { Locale.setDefault(Locale.GERMANY); assertEquals("heiß", oven.label) } // !
    @Test fun closes() { mockStatic(Clock::class.java).use { assertTrue(oven.isHot) } }
}
// TidyTest.kt
import io.mockk.*
import kotlin.test.*

class TidyTest {
    @AfterTest fun undo() = unmockkAll()
    @Test fun undone() { mockkObject(Clock); assertTrue(oven.isHot) }
}
