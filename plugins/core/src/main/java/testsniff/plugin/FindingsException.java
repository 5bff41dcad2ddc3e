package testsniff.plugin;

import java.io.File;

/** The program did its job, and found what fails the build. */
public final class FindingsException extends Exception {
  private static final long serialVersionUID = 1;

  FindingsException(File report, String summary) {
    super("testsniff found problems in the tests. See " + report.toPath().toUri() + summary);
  }
}
