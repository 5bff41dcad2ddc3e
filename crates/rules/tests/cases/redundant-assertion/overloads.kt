// src/test/kotlin/SampleTest.kt
import kotlin.test.assertNull
import org.junit.jupiter.api.Test

class SampleTest {
    @Test
    fun hasNoMoreNames() {
        assertNull(0, 2)
    }

    @Test
    fun isFixed() {
        assertNull(null) // !
        kotlin.test.assertSame(model.names, model.names) // !info
    }

    private fun assertNull(parameters: Int, calls: Int) {
        assertNull(Model(parameters).name(calls))
    }
}
