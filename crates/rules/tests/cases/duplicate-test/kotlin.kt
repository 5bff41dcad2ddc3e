// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Test fun `isn't hot`() = runBlocking { oven.cool(); assertFalse(oven.isHot) }
    @Test fun `isn't warm`() = runBlocking { oven.cool(); assertFalse(oven.isHot) } // !
    @Test fun elsewhere() = runBlocking(pool) { oven.cool(); assertFalse(oven.isHot) }
}
// src/test/kotlin/OvenSpec.kt
import io.kotest.matchers.shouldBe

class OvenSpec : StringSpec({
    "is cold" { oven.cool(); oven.isHot shouldBe false }
    "is cool" { oven.cool(); oven.isHot shouldBe false } // !
    "is cold often".config(invocations = 9) { oven.cool(); oven.isHot shouldBe false }
})
// RestartTest.kt
class RestartTest {
    @org.junit.Test fun firstRun() { oven.start() }
    @org.junit.Test fun secondRun() { oven.start() } // !info
}
