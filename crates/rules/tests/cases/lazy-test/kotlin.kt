// src/main/java/bakery/Oven.java
package bakery;

public class Oven { public void warm() {} public void cool() {} }
// src/test/kotlin/bakery/OvenKotlinTest.kt
package bakery

import kotlin.test.Test

class OvenKotlinTest {
    private val oven = Oven()
    @Test fun warms() = oven.warm() // !
    @Test fun warmsAgain() = with(oven) { warm() } // !
    @Test fun cools() = oven.cool()
}
