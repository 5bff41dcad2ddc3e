import static com.google.common.truth.Truth.assertWithMessage;
import static org.assertj.core.api.Assertions.*;
class SampleTest {
    @Test void described() { assertThat(a).as("a").isTrue(); assertThat(b).withFailMessage("b").isTrue(); }
    @Test void describedTooLate() { assertThat(a).isTrue().as("a"); assertThat(b).isTrue().describedAs("b"); } // !
    @Test void describedBetweenChecks() { assertThatThrownBy(a).as("a").hasMessage("x"); assertThatThrownBy(b, "b"); assertThat(c).isTrue(); }
    @Test void truth() { assertWithMessage("a").that(a).isTrue(); assertWithMessage("b").that(b).isTrue(); }
    @Test void oneChain() { assertThat(a).isNotNull().hasSize(1).contains(b); }
    @Test void soft(SoftAssertions softly) { softly.assertThat(a).isTrue(); softly.assertThat(b).isTrue(); } // !
}
