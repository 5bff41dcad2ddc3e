package testsniff.maven;

import java.io.IOException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import testsniff.plugin.FindingsException;
import testsniff.plugin.Invocation;

/** Checks the module's tests, and writes reports to target/testsniff. */
@Mojo(
    name = "check",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyCollection = ResolutionScope.TEST,
    threadSafe = true)
public final class CheckMojo extends TestsniffMojo {
  /** The lowest severity that fails the build: info, warning, error or never. */
  @Parameter(property = "testsniff.failOn", defaultValue = "error")
  private String failOn;

  @Override
  void run(Invocation invocation) throws IOException, FindingsException {
    invocation.check(failOn, outputFolder);
  }
}
