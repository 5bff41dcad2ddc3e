import static org.assertj.core.api.Assertions.assertThat;
import static org.paper.PaperAssertions.*;

class ReceiptTest {
    @Test void checksByItself() {
        assertThatPaper(receipt, paper -> paper.hasLines(2));
        with(receipt).assertThat("total", is(3)).assertThat("tax", is(1));
    }

    @Test void unfinished() {
        assertThat(receipt); // !error
    }
}
