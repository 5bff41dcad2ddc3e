// src/main/kotlin/Ovens.kt
fun Oven.warm(step: () -> Int) = warm(step())
// src/test/kotlin/OvenTest.kt
import io.mockk.*
import kotlin.test.*
import org.mockito.kotlin.*

class OvenTest {
    @Test fun readsStub() { val oven = mockk<Oven>(); every { oven.isHot() } returns true; assertEquals(true, oven.isHot()) } // !
    @Test fun readsMockito() { val oven = mock<Oven>(); whenever(oven.heat()).thenReturn(1); assertEquals(1, oven.heat()) } // !
    @Test fun readsProperty() { val oven = mockk<Oven>(); every { oven.heat } returns 1; assertEquals(1, oven.heat) } // !
    @Test fun stubbedInBlock() { val oven = mockk<Oven> { every { heat() } returns 1 }; assertEquals(1, oven.heat()) } // !
    @Test fun stubbedWithOn() { val oven = mock<Oven> { on { heat() } doReturn 1 }; assertEquals(1, oven.heat()) } // !
    @Test fun readsResult() { val oven = mock<Oven> { on { heat } doReturn 1 }; assertEquals(1, Baker(oven).heat) }
    @Test fun ownCall() { val oven = mockk<Oven>(); oven.cool(); verify { oven.cool() } } // !
    @Test fun neverGiven() { val oven = mockk<Oven>(); Baker().rest(); verify(exactly = 0) { oven.cool() } } // !
    @Test fun handedOver() { val oven = mockk<Oven>(); Baker(oven).rest(); verify(exactly = 0) { oven.cool() } }
    @Test fun extension() { val oven = mockk<Oven>(); oven.warm { 1 }; verify { oven.warm(any()) } }
}
