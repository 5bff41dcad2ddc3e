// src/test/kotlin/SampleTest.kt
import io.mockk.mockkObject
import org.junit.Test

class SampleTest {
    @Test
    fun ticks() {
        mockkObject()
        mockkObject(Clock) // !
    }
}
