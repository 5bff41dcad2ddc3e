// OvenTest.kt
import java.io.File
import kotlin.test.*

class OvenTest {
    @Test fun readsRecipe() { assertEquals(bread, File("/etc/recipe").readText()) } // !
    @Test fun namesRecipe() { assertEquals("recipe", File("/etc/recipe").name) }
}
