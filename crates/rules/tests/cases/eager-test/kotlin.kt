// src/main/kotlin/bakery/Appliances.kt
package bakery

class Mixer { fun stir() {} }
class Oven { fun warm(by: Int = 1) {}
    fun isHot() = true
    companion object { fun cold(): Oven = Oven() }
}
// src/test/kotlin/bakery/OvenSpec.kt
package bakery

class OvenSpec : FunSpec({
    val oven by lazy { Oven() }
    test("two calls") { oven.warm(); oven.isHot() shouldBe true } // !
    test("on an implicit receiver") { Oven().apply { warm(by = 2) }.isHot() shouldBe true } // !
    test("through it") { Oven.cold().let { it.warm() } } // !
    test("one call") { Mixer().stir(); oven.warm() }
})
