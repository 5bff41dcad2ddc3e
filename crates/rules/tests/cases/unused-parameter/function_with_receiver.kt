// src/test/kotlin/SampleTest.kt
import org.junit.jupiter.params.ParameterizedTest

class SampleTest {
    @ParameterizedTest
    fun runsHook(hook: Fixture.() -> Unit) { fixture.hook() }

    @ParameterizedTest
    fun dropsHook(hook: Fixture.() -> Unit) { fixture.start() } // !
}
