// OvenTest.kt
import io.kotest.matchers.shouldBe
import kotlin.test.*

class OvenTest {
    @Test fun heats() { oven.toString() shouldBe "hot oven" } // !
    @Test fun logs() { val log = StringBuilder(); oven.log(log); assertEquals("hot", log.toString()) }
}
