package shop;

import org.junit.Test;

public class TillSpec {
  @Test
  public void pays() {
    Checks.isPaid("paid");
  }
}
