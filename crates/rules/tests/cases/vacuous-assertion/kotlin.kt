// OvenTest.kt
import kotlin.test.*

class Oven(val heat: Int, val probe: Int?)

class OvenTest {
    private val oven = Oven(0, null)
    @Test fun primitive() { assertNotNull(oven.heat) } // !
    @Test fun made() { assertNotNull(Oven(0, null)) } // !
    @Test fun nullable() { assertNotNull(oven.probe); assertNotNull(find()?.heat) }
    @Test fun setInLambda() { var rung = false; oven.onDone { rung = true }; assertTrue(rung) }
    private fun find(): Oven? = null
}
