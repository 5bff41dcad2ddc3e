// OvenTest.kt
import kotlin.test.*

class OvenTest {
    @Test fun short() = warmé
    @Test fun long() = bake { // !
        knead(0)
        knead(1)
        knead(2)
        knead(3)
        knead(4)
        knead(5)
        knead(6)
        knead(7)
        knead(8)
        knead(9)
        knead(10)
        knead(11)
        knead(12)
        knead(13)
        knead(14)
        knead(15)
        knead(16)
        knead(17)
        knead(18)
        knead(19)
        knead(20)
        knead(21)
        knead(22)
        knead(23)
        knead(24)
        knead(25)
        knead(26)
        knead(27)
        knead(28)
        knead(29)
        knead(30)
    }
}
