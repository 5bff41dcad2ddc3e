// src/test/kotlin/Agent.kt
open class Agent(private val queue: Queue)
// src/test/kotlin/SampleTest.kt
import org.jetbrains.spek.api.Spek
import org.jetbrains.spek.api.dsl.describe
import org.jetbrains.spek.api.dsl.it
import org.mockito.kotlin.mock
import org.mockito.kotlin.never
import org.mockito.kotlin.verify

object SampleTest : Spek({
    val queue: Queue = mock()
    val clock: Clock = mock()

    class Proxy : Agent(queue)

    describe("an idle agent") {
        it("pushes nothing") {
            Proxy().tick()
            verify(queue, never()).push()
            verify(clock, never()).now() // !
        }
    }
})
