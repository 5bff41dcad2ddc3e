// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Test fun refuses() = runTest {
        try { // !
            oven.open()
        } catch (e: JamException) {
            assertEquals("hot", e.message)
        }
    }

    @Test fun onlyOnFailure() { runCatching { oven.open() }.onFailure { assertEquals("hot", it.message) } } // !warning
    @Test fun wantsSuccess() { runCatching { oven.open() }.onFailure { fail("$it") } }
    @Test fun bothWays() { runCatching { oven.open() }.onFailure { assertIs<Jam>(it) }.onSuccess { fail() } }

    @Test fun refusesSurely() {
        try {
            oven.open()
            fail()
        } catch (e: JamException) {
            assertEquals("hot", e.message)
        }
    }
}
// EndsTest.kt
class EndsTest {
    private fun tooFar(): Nothing = watcher.abort()

    @kotlin.test.Test fun neverReturns() {
        try { oven.open(); tooFar() } catch (e: Refusal) { kotlin.test.assertEquals(7, e.code) }
    }
}
