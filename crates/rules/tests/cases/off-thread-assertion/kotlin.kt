// OvenTest.kt
import kotlin.concurrent.thread
import kotlin.test.*
import kotlinx.coroutines.*
import kotlinx.coroutines.test.*

class OvenTest {
    private val scope = CoroutineScope(Dispatchers.IO)
    @Test fun global() { GlobalScope.launch { assertTrue(oven.isHot) } } // !
    @Test fun joined() = runBlocking { scope.launch { assertTrue(oven.isHot) }.join() } // !
    @Test fun dropped() { GlobalScope.async { oven.run { assertTrue(isHot) } } } // !
    @Test fun idle() { TestScope().launch { assertTrue(oven.isHot) } } // !
    @Test fun threaded() { thread { assertTrue(oven.isHot) }.join() } // !
    @Test fun constructed() { Thread { assertTrue(oven.isHot) }.start() } // !
    @Test fun awaited() = runBlocking { val result = GlobalScope.async { assertTrue(oven.isHot) }; result.await() }
    @Test fun child() = runTest { launch { assertTrue(oven.isHot) } }
    @Test fun attached() = runTest { CoroutineScope(coroutineContext).launch { assertTrue(oven.isHot) } }
    @Test fun noticed() = runTest { scope.launch { assertTrue(oven.isHot) }.join() }
}
