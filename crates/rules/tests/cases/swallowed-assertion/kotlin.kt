// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Test fun caught() { try { with(oven) { assertTrue(isHot) } } catch (e: Throwable) { } } // !error
    @Test fun dropped() { runCatching { assertTrue(oven.isHot) } } // !error
    @Test fun rethrown() { runCatching { assertTrue(oven.isHot) }.getOrThrow() }
    @Test fun examined() { assertTrue(runCatching { assertTrue(oven.isHot) }.isFailure) }
    @Test fun raised() { try { assertTrue(oven.isHot) } catch (e: Throwable) { error("cold: $e") } }
}
