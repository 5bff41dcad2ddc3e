// OvenTest.kt
import java.net.ServerSocket
import kotlin.test.*

class OvenTest {
    @Test fun fixed() { ServerSocket(8080).use { oven.serve(it) } } // !
    @Test fun free() { ServerSocket(0).use { oven.serve(it) } }
}
