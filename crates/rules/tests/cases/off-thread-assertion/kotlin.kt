// OvenTest.kt
import kotlin.concurrent.thread
import kotlin.test.*
import kotlinx.coroutines.*
import kotlinx.coroutines.test.*

class OvenTest {
    private val scope = CoroutineScope(Dispatchers.IO)
    private fun isHot() { assertTrue(oven.isHot) }
    @Test fun global() { GlobalScope.launch { assertTrue(oven.isHot) } } // !
    @Test fun joined() = runBlocking { scope.launch { assertTrue(oven.isHot) }.join() } // !
    @Test fun dropped() { GlobalScope.async { oven.run { assertTrue(isHot) } } } // !
    @Test fun idle() { TestScope().launch { assertTrue(oven.isHot) } } // !
    @Test fun threaded() { thread { assertTrue(oven.isHot) }.join() } // !
    @Test fun constructed() { Thread { assertTrue(oven.isHot) }.start() } // !
    @Test fun inHelper() { scope.launch { isHot() } } // !
    @Test fun cancelled() = runTest { val job = launch { assertTrue(oven.isHot) }; job.cancel() } // !
    @Test fun started() = runTest { val job = launch { assertTrue(oven.isHot) }; runCurrent(); job.cancel() }
    @Test fun several() {
        scope.launch {
            assertTrue(oven.isHot) // !warning
            assertTrue(oven.isShut) // !info
        }
    }
    @Test fun awaited() = runBlocking { val result = GlobalScope.async { assertTrue(oven.isHot) }; result.await() }
    @Test fun child() = runTest { launch { assertTrue(oven.isHot) } }
    @Test fun attached() = runTest { CoroutineScope(coroutineContext).launch { assertTrue(oven.isHot) } }
    @Test fun noticed() = runTest { scope.launch { assertTrue(oven.isHot) }.join() }
}
// src/test/kotlin/OvenSpec.kt
import io.kotest.core.spec.style.FunSpec
import io.kotest.matchers.shouldBe

class OvenSpec : FunSpec({ test("global") { GlobalScope.launch { oven.heat shouldBe 0 } } }) // !
