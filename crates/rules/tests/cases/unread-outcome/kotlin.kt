// OvenTest.kt
import java.util.concurrent.*
import kotlin.test.*

class OvenTest {
    @Test fun rings() {
        val rung = CountDownLatch(1)
        oven.onDone { rung.countDown() }
        rung.await(1, TimeUnit.SECONDS) // !
    }

    @Test fun ringsSurely() {
        val rung = CountDownLatch(1)
        oven.onDone { rung.countDown() }
        assertTrue { rung.await(1, TimeUnit.SECONDS) }
    }
}
