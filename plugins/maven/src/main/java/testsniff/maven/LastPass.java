package testsniff.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import testsniff.plugin.Invocation;

/**
 * The output of a module's last check that passed, and what that check depended on. Each run of the program lists the
 * whole repository, so a warm build of many modules is only quick if the unchanged ones start none.
 */
final class LastPass {
  private static final String SOURCES_KEY = "testsniff.sources";

  private final Path file;
  private final String fingerprint;

  LastPass(File folder, String failOn, Invocation invocation, MavenProject project, MavenSession session)
      throws IOException {
    Fingerprint inputs = new Fingerprint();
    inputs.add(failOn + " " + invocation.description());
    for (File input : invocation.files()) {
      inputs.add(input);
    }
    for (MavenProject pom = project; pom != null && pom.getFile() != null; pom = pom.getParent()) {
      inputs.add(pom.getFile());
    }
    // Their base classes and helpers bear on this module's tests.
    Set<String> libraries = project.getArtifacts().stream()
        .map(library -> library.getGroupId() + ":" + library.getArtifactId())
        .collect(Collectors.toSet());
    for (MavenProject other : session.getAllProjects()) {
      if (libraries.contains(other.getGroupId() + ":" + other.getArtifactId())) {
        inputs.add(sourcesOf(other, session));
      }
    }
    // Started further down, Maven does not know the other modules, but the program still reads them.
    File root = new EffectiveBuild(project, session).root();
    if (session.getAllProjects().stream().noneMatch(other -> other.getBasedir().equals(root))) {
      inputs.add("only for the build of " + session.getStartTime().getTime());
    }
    this.file = folder.toPath().resolve("last-pass.txt");
    this.fingerprint = inputs.digest();
  }

  /** Null if anything has changed since. */
  List<String> output() throws IOException {
    List<String> lines = Files.exists(file) ? Files.readAllLines(file) : new ArrayList<>();
    return lines.remove(fingerprint) ? lines : null;
  }

  /** A check that then fails leaves other reports than those of the last pass. */
  void forget() throws IOException {
    Files.deleteIfExists(file);
  }

  void record(List<String> output) throws IOException {
    List<String> lines = new ArrayList<>(output);
    // Last, so that a file that was cut short matches nothing.
    lines.add(fingerprint);
    Files.write(file, lines);
  }

  /** Worked out once in a build. */
  private static String sourcesOf(MavenProject module, MavenSession session) throws IOException {
    synchronized (module) {
      if (module.getContextValue(SOURCES_KEY) == null) {
        EffectiveBuild build = new EffectiveBuild(module, session);
        Fingerprint sources = new Fingerprint();
        sources.add(new File(module.getBuild().getSourceDirectory()));
        for (String target : build.layout().targets()) {
          sources.add(new File(build.root(), target));
        }
        module.setContextValue(SOURCES_KEY, sources.digest());
      }
      return (String) module.getContextValue(SOURCES_KEY);
    }
  }
}
