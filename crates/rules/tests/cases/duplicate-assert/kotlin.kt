// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Test fun repeats() {
        assertTrue(oven.isHot)
        assertTrue(oven.isHot) // !
    }
    @Test fun differs() {
        assertContains(label, "hot")
        assertContains(label, "shut")
        assertIs<Gas>(oven)
        assertIs<Steel>(oven)
        with(upper) { assertTrue(isHot) }
        with(lower) { assertTrue(isHot) }
    }
}
