// src/main/kotlin/bakery/Ovens.kt
package bakery

class Oven
fun Oven.checkDoor() {}
// src/test/kotlin/bakery/Support.kt
package bakery

import kotlin.test.assertTrue

fun Oven.isReady(limit: Int = 180) = assertTrue(heat > limit)
fun Oven.prepare() = warm()
class Robot { fun seesBread() { assertTrue(window.hasBread) } }
fun robot(steps: Robot.() -> Unit) = Robot().steps()
object Probes { fun hot(oven: Oven) = assertTrue(oven.isHot) }
abstract class Kitchen {
    protected fun Oven.isClean() = assertTrue(crumbs == 0)
    companion object { fun cold(oven: Oven) = assertTrue(oven.isCold) }
}
class Lamp { companion object { fun dark(oven: Oven) = assertTrue(oven.isDark) } }
// src/test/kotlin/bakery/Renamed.kt
@file:JvmName("Tools")
package bakery

fun shut(oven: Oven) = kotlin.test.assertTrue(oven.isShut)
// src/test/java/bakery/Gauges.java
package bakery;

public class Gauges { public static void warm(Oven oven) { org.junit.Assert.assertTrue(oven.isWarm()); } }
// src/test/kotlin/bakery/OvenTest.kt
package bakery

import app.cash.turbine.test
import bakery.Gauges.warm as gauge
import bakery.isReady as isDone
import app.cash.paparazzi.Paparazzi
import bakery.Lamp.Companion.dark
import io.kotest.property.checkAll
import kotlin.test.assertEquals
import io.mockk.*
import kotlinx.coroutines.test.runTest
import org.junit.Test as Case
import org.mockito.kotlin.verifyNoInteractions
import strikt.api.expectThat

class OvenTest : Kitchen() {
    private val oven = Oven()
    @Case fun nothing() = runTest { oven.prepare() } // !
    @Case fun productionIsNoCheck() { oven.checkDoor() } // !
    @Case fun onlyStubs() { every { oven.checkHeat() } returns true } // !
    @Case fun extension() = oven.isReady()
    @Case fun alias() = oven.isDone(limit = 200)
    @Case fun inheritedExtension() = oven.isClean()
    @Case fun companion() = Kitchen.cold(oven)
    @Case fun singleton() = Probes.hot(oven)
    @Case fun java() = Gauges.warm(oven)
    @Case fun javaAlias() = gauge(oven)
    @Case fun implicitReceiver() = robot { seesBread() }
    @Case fun importedFromCompanion() = dark(oven)
    @Case fun eachElement() = listOf(Robot()).forEach { it.seesBread() }
    @Case fun inLoop() { for (robot in robots) robot.seesBread() }
    @Case fun throwsInWhen() = shouldRefuse { oven.open() }
    @Case fun overload() = assertEquals(oven, Oven())
    @Case fun property() = runTest { checkAll<Int> { oven.warm(it) } } // !info
    @Case fun shouldShowHeat() { /* tag::heat[] */ val heat = oven.readHeat() } // !info
    @Case fun screenshot() { paparazzi.snapshot { Dial(oven) } }
    @Case fun mockk() { oven.prepare(); coVerify { mock.warm() } }
    @Case fun mockito() { oven.prepare(); verifyNoInteractions(mock) }
    @Case fun turbine() = runTest { oven.heats.test { awaitComplete() } }
    @Case fun strikt() { expectThat(oven) { get { heat }.isEqualTo(0) } }
    @Case fun precondition() { require(oven.isCold) }
    @Case fun elvis() { oven.tray ?: error("no tray") }
    @Case fun rejectedHelper() = rejected()

    private val robots: List<Robot> = hire()
    private val paparazzi = Paparazzi()
    private fun assertEquals(one: Oven, other: Oven) = assertEquals(one.heat, other.heat)
    private fun shouldRefuse(work: () -> Unit) { when (failureOf(work)) { null -> throw Miss() } }
    private fun rejected() { § }
}
// src/test/java/bakery/OvenJavaTest.java
package bakery;

import org.junit.Test;

public class OvenJavaTest {
    @Test public void extension() { SupportKt.isReady(new Oven()); }
    @Test public void singleton() { Probes.INSTANCE.hot(new Oven()); }
    @Test public void companion() { Kitchen.Companion.cold(new Oven()); }
    @Test public void renamedFile() { Tools.shut(new Oven()); }
    @Test public void nothing() { SupportKt.prepare(new Oven()); } // !
}
// src/test/kotlin/bakery/Shared.kt
package bakery

import io.kotest.core.spec.style.funSpec
import io.kotest.matchers.shouldBe

val anyOven = funSpec { test("warms") { Oven().warm() } } // !
fun ovenTests(oven: Oven) = funSpec {
    test("cools") { oven.cool() } // !
    test("is cold") { oven.heat shouldBe 0 }
}
// src/main/kotlin/Lamp.kt
class Lamp {
    fun light() {}
}
// src/test/kotlin/LampTest.kt
class LampTest {
    @kotlin.test.Test fun testLight() { Lamp().light() } // !info
}
