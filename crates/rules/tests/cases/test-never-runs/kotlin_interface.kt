// src/test/kotlin/SampleTest.kt
import org.junit.Test

interface Shared {
    @Test
    fun signsIn() { robot.signIn() }
}

class SampleTest : Shared {
    @Test
    private fun signsOut() { robot.signOut() } // !
}
