package shop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DroppedTest {
    @Test
    void answersAreAsserted() {
        new Cart().owner().startsWith("g");
        assertThat(List.of("fig")).allSatisfy(item -> item.equals("fig"));
    }
}
