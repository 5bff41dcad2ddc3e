// OvenTest.kt
import kotlin.test.Test
import kotlinx.coroutines.test.runTest

class OvenTest {
    @Test fun nothing() {} // !
    @Test fun `nothing in virtual time`() = runTest { } // ! `nothing in virtual time`
    @Test fun warms() = oven.warm()
}
// src/test/kotlin/OvenSpec.kt
class OvenSpec : StringSpec({
    "does nothing" { } // ! `does nothing`
    beforeTest { }
})
