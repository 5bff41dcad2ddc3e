// OvenTest.kt
import java.io.File
import kotlin.test.*

class OvenTest {
    @Test fun assumes() { assertEquals(bread, File("/etc/recipe").readText()) } // !
    @Test fun writesFirst() {
        val recipe = File("recipe")
        recipe.writeText(bread)
        assertEquals(bread, recipe.readText())
    }
}
