// OvenTest.kt
import kotlin.test.Test
import kotlinx.coroutines.test.runTest

class OvenTest {
    @Test fun nothing() {} // !
    @Test fun `nothing in virtual time`() = runTest { } // ! `nothing in virtual time`
    @Test fun unit() = Unit // !
    @Tagged(names = []) @Test fun emptyArray() {} // !
    @Test fun warms() = oven.warm()
}
// src/test/kotlin/OvenSpec.kt
class OvenSpec : StringSpec({
    "does nothing" { } // !warning `does nothing`
    "warms" { oven.warm() }
    beforeTest { }
})
// AppTest.kt
@org.springframework.boot.test.context.SpringBootTest
class AppTest {
    @org.junit.jupiter.api.Test fun `is able to start`() {} // !info
    @org.junit.jupiter.api.Test fun `sells bread`() {} // !warning
}
