package shop;

import org.junit.Ignore;
import org.junit.Test;

public class DrawerSpec {
  @Ignore
  @Test
  public void opens() {
    Checks.isPaid("paid in cash");
  }
}
