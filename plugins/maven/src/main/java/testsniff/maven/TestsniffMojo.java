package testsniff.maven;

import java.io.File;
import java.io.IOException;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import testsniff.plugin.Binary;
import testsniff.plugin.FindingsException;
import testsniff.plugin.Invocation;
import testsniff.plugin.Layout;
import testsniff.plugin.Output;

/** What the goals share: finding the program, and telling it about the module. */
abstract class TestsniffMojo extends AbstractMojo {
  /** The lowest severity that is shown, fixed or recorded: info, warning or error. */
  @Parameter(property = "testsniff.minSeverity")
  private String minSeverity;

  /** A testsniff to run in place of the artifact for this platform. */
  @Parameter(property = "testsniff.executable")
  private File executable;

  /** Whether to do nothing. */
  @Parameter(property = "testsniff.skip", defaultValue = "false")
  private boolean skip;

  @Parameter(defaultValue = "${project.build.directory}/testsniff", readonly = true)
  File outputFolder;

  @Parameter(defaultValue = "${project}", readonly = true)
  private MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true)
  private MavenSession session;

  @Inject private RepositorySystem repositories;

  abstract void run(Invocation invocation) throws IOException, FindingsException;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    EffectiveBuild build = new EffectiveBuild(project, session);
    Layout layout = build.layout();
    if (skip || Invocation.existing(build.root(), layout.targets()).isEmpty()) {
      getLog().info(skip ? "Skipped." : "No sources.");
      return;
    }
    Output output = new Output(getLog()::error, getLog()::warn, getLog()::info);
    try {
      Invocation invocation = new Invocation(executable(), build.root(), layout.targets(), output);
      run(invocation.minSeverity(minSeverity).buildInfo(build.describe(layout).toJson(), outputFolder));
    } catch (FindingsException findings) {
      throw new MojoFailureException(findings.getMessage());
    } catch (IOException | ArtifactResolutionException failure) {
      throw new MojoExecutionException(failure.getMessage(), failure);
    }
  }

  private File executable() throws ArtifactResolutionException {
    if (executable != null) {
      return executable;
    }
    ArtifactRequest request = new ArtifactRequest();
    request.setArtifact(
        new DefaultArtifact(Binary.GROUP, Binary.NAME, Binary.classifier(), Binary.EXTENSION, Binary.version()));
    request.setRepositories(project.getRemotePluginRepositories());
    return repositories.resolveArtifact(session.getRepositorySession(), request).getArtifact().getFile();
  }
}
