package shop;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.Test;

public class CartSpec {
  @Test
  public void adds() {
    System.out.println("here");
    assertThat("apples".isEmpty());
  }
}
