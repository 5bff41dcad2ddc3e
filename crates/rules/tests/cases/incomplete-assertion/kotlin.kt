// src/test/kotlin/OvenTest.kt
import androidx.compose.ui.test.onNodeWithText
import assertk.assertFailure
import assertk.assertThat
import io.kotest.matchers.shouldBe
import io.mockk.every
import kotlin.test.*
import org.mockito.kotlin.verify
import strikt.api.expectThat

class OvenTest {
    @Test fun chains() = inKitchen {
        assertThat(oven.isHot) // !error
        assertThat(oven.label, "hot") // !error
        assertThat(oven).prop(Oven::heat) // !error
        expectThat(oven.isHot) // !error
        verify(mock) // !error
        every { mock.warm() } // !error
        compose.onNodeWithText("Bake") // !error
        assertThat(oven.isShut) // !error
    }

    @Test fun finished() {
        assertThat(oven).all { prop(Oven::heat).isEqualTo(0) }
        assertFailure { oven.open() }
        expectThat(oven) { get { heat }.isEqualTo(0) }
        every { mock.warm() } returns Unit
        compose.onNodeWithText("Bake").assertExists()
        val subject = oven.let { assertThat(it) }
        subject.isNotNull()
    }

    @Test fun skippedBlock() { oven.tray?.let { assertTrue(it.isClean) } } // !warning
    @Test fun skippedMatcher() { oven.tray?.size?.shouldBe(2) } // !warning
    @Test fun skippedCast() { assertTrue(isOn); (oven as? Gas)?.run { assertTrue(isLit) } } // !warning
    @Test fun skippedHelper() { spare?.isReady() } // !warning
    @Test fun optionalPart() { assertTrue(isOn); oven.tray?.let { assertTrue(it.isClean) } } // !info
    @Test fun elvis() { oven.tray?.let { assertTrue(it.isClean) } ?: fail() }
    @Test fun ruledOut() { val tray = oven.tray; assertNotNull(tray); tray?.let { assertTrue(it.isClean) } }
    @Test fun wantsNull() { oven.fault?.let { fail("$it") } }
    @Test fun comparesNull() { oven.tray?.size shouldBe 2 }

    private fun checkTray(tray: Tray?) { tray?.let { assertTrue(it.isClean) } }
    private fun subject() = assertThat(oven)
}

fun Oven.isReady() { assertThat(isHot) } // !error
// src/test/kotlin/AliasTest.kt
import org.assertj.core.api.Assertions.assertThat as that

class AliasTest { @org.junit.Test fun bare() { that(oven.isHot) } } // !error
// SubjectTests.kt
import strikt.api.expectThat

class SubjectTests {
    @org.junit.jupiter.api.Test fun keepsSubject() {
        fixture { expectThat(oven).describedAs("oven") }
    }
}
