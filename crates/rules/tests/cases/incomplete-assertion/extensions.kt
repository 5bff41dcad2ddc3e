// WaitingTest.kt
import kotlin.test.Test
import org.awaitility.Awaitility.await
import shop.support.forQuiet

class WaitingTest {
    @Test
    fun waits() {
        await().atMost(limit) // !error
        await().atMost(limit).forQuiet()
    }
}
