package shop;

import static org.assertj.core.api.Assertions.assertThat;

/** A helper in another module than the tests that depend on it. */
public final class Checks {
  private Checks() {}

  public static void isPaid(String receipt) {
    assertThat(receipt).contains("paid");
  }
}
