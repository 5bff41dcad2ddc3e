// CsrfTest.kt
import kotlin.test.*

class CsrfTest {
    @Test fun matchesHost() { assertTrue(server.accepts(host)) }
    @Test fun ignoresReads() { configure { matchesHost() }; assertTrue(server.accepts(read)) }
    private fun configure(block: Settings.() -> Unit) = server.settings.block()
}
