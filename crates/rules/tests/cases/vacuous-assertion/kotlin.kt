// OvenTest.kt
import kotlin.test.*

class Oven(val heat: Int, val probe: Int?)

class OvenTest {
    private val oven = Oven(0, null)
    @Test fun primitive() { assertNotNull(oven.heat) } // !
    @Test fun made() { assertNotNull(Oven(0, null)) } // !
    @Test fun nullable() { assertNotNull(oven.probe); assertNotNull(find()?.heat) }
    @Test fun setInLambda() { var rung = false; oven.onDone { rung = true }; assertTrue(rung) }
    @Test fun declared() { assertNotNull(label()) } // !info
    @Test fun anySize() { assertTrue(label().length >= 0) } // !warning
    @Test fun anyCount() { io.mockk.verify(atLeast = 0) { timer.ring() } } // !warning
    @Test fun atMostOnce() { io.mockk.verify(atLeast = 0, atMost = 1) { timer.ring() } }
    private fun label(): String = oven.toString()
    private fun find(): Oven? = null
}
