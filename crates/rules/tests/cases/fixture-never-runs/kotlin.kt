// src/test/kotlin/OvenTest.kt
import org.junit.jupiter.api.*

class OvenTest {
    @BeforeAll fun light() { oven.light() } // !error
    @BeforeEach fun make() = oven.apply { warm() } // !error
    @kotlin.test.AfterTest fun cool() { oven.cool() }
    @Test fun warms() {}

    companion object {
        @BeforeAll fun connect() { gas.open() } // !error
        @BeforeEach fun clean() { oven.clean() } // !error
        @AfterAll @JvmStatic fun disconnect() { gas.close() }
    }
}

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PerClassTest {
    @BeforeAll fun light() { oven.light() }
    @Test fun warms() {}
}
// src/test/kotlin/MixedTest.kt
import kotlin.test.BeforeTest
import org.junit.*

class MixedTest {
    @get:Rule val folder = org.junit.rules.TemporaryFolder()
    @BeforeTest fun light() { oven.light() }
    @Test fun warms() {}
    companion object { @BeforeClass fun connect() { gas.open() } } // !error
}
