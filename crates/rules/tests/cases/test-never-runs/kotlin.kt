// build.gradle.kts
dependencies { testImplementation("org.junit.jupiter:junit-jupiter:5.11.0") }
// src/test/kotlin/JupiterTest.kt
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.test.*
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.*

class JupiterTest {
    @Test fun `a chain`() = assertThat(oven.heat).isEqualTo(0) // !error `a chain`
    @Test fun blocking() = runBlocking { oven.warm(); assertThat(oven.isHot).isTrue() } // !error
    @Test fun exception() = assertThrows<Jam> { oven.open() } // !error
    @Test fun scoped() = with(oven) { assertThat(heat).isZero() } // !error
    @Test fun nullable() = oven.tray?.clean() // !error
    @Test fun helper() = heat() // !error
    @Test fun lambda() = { oven.warm() } // !error
    @Test fun asProperty() = runBlocking { assertThat(oven.isHot).isTrue } // !error
    @Test fun mapped() = listOf(1, 2).map { oven.warm(it) } // !error
    @Test fun local() = runBlocking { val count = heat(); count } // !error
    @Test fun tried() = runBlocking { try { heat() } finally { oven.cool() } } // !error
    @Test fun passedOn() = assertDoesNotThrow { heat() } // !error
    @Test fun inferredHelper() = isCold() // !error
    @Test fun declared(): Int { return 1 } // !error
    @Test suspend fun suspends() {} // !error
    @Test private fun hidden() {} // !error
    fun `lacks its annotation`() = runTest { assertThat(oven.heat).isZero() } // !

    @Test fun unit(): Unit = runBlocking { assertThat(oven.isHot).isTrue() }
    @Test fun typed() = runBlocking<Unit> { assertThat(oven.isHot).isTrue() }
    @Test fun virtual() = runTest { assertThat(oven.isHot).isTrue() }
    @Test fun block() { runBlocking { assertThat(oven.isHot).isTrue() } }
    @Test fun endsInVoid() = runBlocking { assertThat(oven.tray).isNull() }
    @Test fun aliased() = inKitchen { assertThat(oven.isHot).isTrue() }
    @Test fun endsInUnit() = runBlocking { heat(); Unit }
    @Test fun halfAnIf() = runBlocking { if (oven.isHot) heat() }
    @Test fun eachOne() = listOf(1, 2).forEach { heat() }
    @Test internal fun unknown() = oven.warm()
    @TestFactory fun made() = listOf(dynamicTest("a") {})

    private fun isCold() = assertThat(oven.heat).isZero()
    private fun heat(): Int = oven.heat
    private fun inKitchen(block: () -> Unit): TestResult = runTest { block() }

    @Nested inner class Right { @Test fun runs() {} }
    inner class NotNested { @Test fun skipped() {} } // !error
    @Nested class NotInner { @Test fun alone() {} } // !warning
    companion object { @Test fun misplaced() {} } // !error
}
// src/test/kotlin/JUnit4Test.kt
object JUnit4Test { @org.junit.Test fun skipped() {} } // !error
// src/test/kotlin/CommonTest.kt
import kotlin.test.*

class CommonTest {
    @Test fun exception() = assertFailsWith<Jam> { oven.open() } // !error
    @Test private fun hidden() {} // !error
    @Test fun equal() = assertEquals(0, oven.heat)
    @Test fun promised(): TestResult = promise()
    inner class Inner { @Test fun skipped() {} } // !error
    fun warm() { assertTrue(oven.isCold) }
    @Test fun usesHelper() = warm()
}
// src/test/kotlin/OvenSpec.kt
class OvenSpec : FunSpec({
    test("f:warms") {}
    test("cools") {} // !error
    context("when open") {
        test("beeps") {} // !error
    }
    beforeTest {}
})
class NestedFocusSpec : FunSpec({
    context("when open") { test("f:beeps") {} }
    test("cools") {}
})
// QuietTest.kt
private class QuietTest {
    @org.junit.jupiter.api.Test fun runs() { assert(oven.isHot) }
}
