// src/test/kotlin/ExampleUnitTest.kt
import org.junit.Assert.*
import org.junit.Test

class ExampleUnitTest { // !
    @Test fun addition_isCorrect() { assertEquals(4, 2 + 2) }
}
