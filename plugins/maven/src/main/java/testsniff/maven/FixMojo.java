package testsniff.maven;

import java.io.IOException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import testsniff.plugin.Invocation;

/** Makes the safe fixes in the module's tests. */
@Mojo(name = "fix", requiresDependencyCollection = ResolutionScope.TEST, threadSafe = true)
public final class FixMojo extends TestsniffMojo {
  /** Whether to also make the fixes that can change whether a test runs or passes. */
  @Parameter(property = "testsniff.unsafeFixes", defaultValue = "false")
  private boolean unsafeFixes;

  @Override
  void run(Invocation invocation) throws IOException {
    invocation.fix(unsafeFixes);
  }
}
