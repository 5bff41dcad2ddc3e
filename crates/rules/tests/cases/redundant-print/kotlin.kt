// OvenTest.kt
import java.io.PrintWriter
import kotlin.test.*

class OvenTest {
    @Test fun prints() {
        println("heat: ${oven.heat}") // !
        System.err.println(oven) // !
        PrintWriter(log).apply { println("warm") }
        assertTrue(oven.isHot)
    }
}
