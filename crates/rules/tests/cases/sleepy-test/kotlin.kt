// OvenTest.kt
import kotlin.test.*
import kotlinx.coroutines.*
import kotlinx.coroutines.test.runTest

class OvenTest {
    @Test fun blocks(): Unit = runBlocking {
        oven.start()
        delay(500) // !warning
        assertTrue(oven.isHot)
    }
    @Test fun skips() = runTest { oven.start(); delay(500); assertTrue(oven.isHot) }
    @Test fun leavesVirtualTime() = runTest { withContext(Dispatchers.Default) { delay(500) } } // !
    @Test fun blocksInHelper() = inKitchen { delay(500) } // !
    @Test fun skipsInHelper() = inDream { delay(500) }
    @Test fun unknown() = elsewhere { delay(500) }
    @Test fun sleeps() = runTest { pause() } // !

    private fun inKitchen(block: suspend () -> Unit) = runBlocking { block() }
    private fun inDream(block: suspend () -> Unit) = runTest { block() }
    private fun pause() = Thread.sleep(500)
}
// src/test/kotlin/OvenSpec.kt
class OvenSpec : FunSpec({
    test("waits") { delay(500) } // !
    test("qualified") { kotlinx.coroutines.delay(500) } // !
    test("dreams").config(coroutineTestScope = true) { delay(500) }
})
class DreamSpec : FunSpec({
    coroutineTestScope = true
    test("skips") { delay(500) }
})
