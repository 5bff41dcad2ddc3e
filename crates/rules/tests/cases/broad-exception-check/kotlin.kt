// OvenTest.kt
import io.kotest.assertions.throwables.shouldThrow
import kotlin.test.*

class OvenTest {
    @Test fun broad() { assertFailsWith<Jam>("why") { oven.warm(); oven.open() } } // !
    @Test fun broadMatcher() { shouldThrow<Jam> { oven.warm(); oven.open() } } // !
    @Test fun narrow() { oven.warm(); assertFailsWith(Jam::class) { oven.open() } }
}
