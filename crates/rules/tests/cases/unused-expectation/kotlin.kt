// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Test fun forgets() { val expected = "bread"; assertNotNull(oven.bake()) } // !
    @Test fun inTemplate() { val expected = "bread"; assertEquals(expected = "fresh $expected", oven.bake()) }
    private fun check(expectedOf: (Oven) -> Int) = assertEquals(expectedOf(oven), oven.heat)
    @Test fun inHelper() = check { 200 }
}
