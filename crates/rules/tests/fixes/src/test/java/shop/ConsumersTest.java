package shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class ConsumersTest {
    private final InputStream input = new ByteArrayInputStream(new byte[0]);

    @Test
    void aHandlerThatThrowsNothingCheckedMoves() {
        try {
            Integer.parseInt("x");
            fail("should throw");
        } catch (NumberFormatException e) {
            assertThat(e.getMessage().length()).isPositive();
        }
    }

    @Test
    void aHandlerWithACheckedExceptionStays() throws Exception {
        try {
            Integer.parseInt("x");
            fail("should throw");
        } catch (NumberFormatException e) {
            assertThat(e).hasMessageContaining("x");
            assertThat(input.available()).isZero();
        }
    }

    @Test
    void aTemplateIsNoValue() {
        String template = "Hello %s";
        assertThat("Hello Bob").isEqualTo(template, "Bob");
    }
}
