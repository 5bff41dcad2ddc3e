package testsniff.plugin;

import java.util.Locale;
import java.util.ResourceBundle;

/** The artifact that holds the program for this machine. Its classifier is Rust's name for the platform. */
public final class Binary {
  public static final String GROUP = "testsniff";
  public static final String NAME = "testsniff";
  public static final String EXTENSION = "exe";

  private Binary() {}

  /** That of the plug-in, which is released with it. */
  public static String version() {
    return ResourceBundle.getBundle("testsniff.plugin.binary").getString("version");
  }

  public static String classifier() {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    String processor = System.getProperty("os.arch").replace("amd64", "x86_64");
    if (system.startsWith("windows")) {
      // Windows on Arm runs it too.
      return "x86_64-pc-windows-msvc";
    }
    if (system.startsWith("mac")) {
      return processor + "-apple-darwin";
    }
    return processor + "-unknown-" + (system.equals("linux") ? "linux-gnu" : system);
  }
}
