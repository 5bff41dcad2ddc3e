package testsniff.maven;

import java.io.IOException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import testsniff.plugin.Invocation;

/** Records the module's findings in the baseline, so that only new ones are reported. */
@Mojo(name = "baseline", requiresDependencyCollection = ResolutionScope.TEST, threadSafe = true)
public final class BaselineMojo extends TestsniffMojo {
  @Override
  void run(Invocation invocation) throws IOException {
    invocation.writeBaseline();
  }
}
