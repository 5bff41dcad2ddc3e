// src/test/kotlin/SampleTest.kt
import org.junit.Test
import org.mockito.kotlin.mock
import org.mockito.kotlin.verifyNoInteractions

class SampleTest {
    @Test
    fun staysSilent() {
        val inner = mock<Client>()
        val other = mock<Client>()
        val client = object : Client by inner {}
        client.optOut()
        verifyNoInteractions(inner)
        verifyNoInteractions(other) // !
    }
}
