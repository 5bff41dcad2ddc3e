// SampleTest.kt
import kotlin.test.*

class SampleTest {
    @Test
    fun wrongVariable() {
        val fig = cart.find("fig")
        assertNotNull(fig)
        val plum = cart.find("plum")
        assertNotNull(fig) // !warning
    }

    @Test
    fun writtenByCallback() {
        var calls = 0
        cart.onChange { calls++ }
        assertEquals(0, calls)
        cart.refresh()
        assertEquals(0, calls)
    }

    @Test
    fun flagOfCallback() {
        var paid = false
        cart.onPay { paid = true }
        assertTrue(paid)
        cart.refresh()
        assertTrue(paid)
    }

    @Test
    fun delegated() {
        val total: Int by cart.totals
        assertEquals(0, total)
        cart.refresh()
        assertEquals(0, total)
    }
}
