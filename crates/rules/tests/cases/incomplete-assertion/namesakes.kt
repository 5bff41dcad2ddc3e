// src/test/kotlin/SampleTest.kt
import org.assertj.core.api.Assertions.assertThat
import org.assertj.core.api.Assertions.assertThatThrownBy
import org.junit.Test
import org.mockito.kotlin.verify

class SampleTest {
    @Test
    fun localHelper() {
        fun assertThatThrownIsUnwrapped(node: Node) {
            assertThatThrownBy { node.start() }.isInstanceOf(IllegalStateException::class.java)
        }
        assertThatThrownIsUnwrapped(first)
        assertThat(first) // !
    }

    @Test
    fun verifiesInBlock() {
        verify(till) { 1 * { open() } }
        verify(till) // !
    }

    @Test
    fun nullSafeStep() {
        assertThat(state?.items)?.isNotEmpty
    }
}
