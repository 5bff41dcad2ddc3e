// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Test fun caught() { try { with(oven) { assertTrue(isHot) } } catch (e: Throwable) { } } // !error
    @Test fun dropped() { runCatching { assertTrue(oven.isHot) } } // !error
    @Test fun rethrown() { runCatching { assertTrue(oven.isHot) }.getOrThrow() }
    @Test fun examined() { assertTrue(runCatching { assertTrue(oven.isHot) }.isFailure) }
    @Test fun raised() { try { assertTrue(oven.isHot) } catch (e: Throwable) { error("cold: $e") } }
}
// ProbeTest.kt
import kotlin.test.*

class ProbeTest {
    @Test fun answers() {
        waitFor { try { assertTrue(oven.isHot); true } catch (e: AssertionError) { false } }
    }

    @Test fun counts() {
        var hot = 0
        ovens.forEach {
            try { assertTrue(it.isHot) } catch (e: AssertionError) { return@forEach }
            hot++
        }
        assertEquals(2, hot)
    }
}
