package shop;

import java.io.IOException;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class ThrownByTest {
  @Test
  void keepsToAssertJ() {
    try {
      new Cart().add(-1);
      Assertions.fail("added");
    } catch (IllegalArgumentException expected) {
    }
    Cart cart = new Cart();
    try {
      cart.add(1);
      cart.save("");
    } catch (IOException e) {
      Assertions.assertThat(e).hasMessage("no name");
      Assertions.assertThat(cart.size()).isOne();
    }
  }
}
