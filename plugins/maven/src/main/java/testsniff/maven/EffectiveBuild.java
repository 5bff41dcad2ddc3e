package testsniff.maven;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import testsniff.plugin.Layout;
import testsniff.plugin.ModuleBuild;

/** Reads a module's effective POM, in which parents, active profiles and properties have had their say. */
final class EffectiveBuild {
  private static final String CORE = "org.apache.maven.plugins:";
  private static final List<String> ANY_CLASS = singletonList("**/*");

  private final MavenProject project;
  private final Properties properties = new Properties();

  EffectiveBuild(MavenProject project, MavenSession session) {
    this.project = project;
    properties.putAll(project.getProperties());
    properties.putAll(session.getUserProperties());
  }

  /** The outermost folder with a POM in this repository. It is the same wherever Maven was started. */
  File root() {
    File root = project.getBasedir();
    for (File folder = root; folder != null; folder = folder.getParentFile()) {
      root = new File(folder, "pom.xml").isFile() ? folder : root;
      if (new File(folder, ".git").exists()) {
        break;
      }
    }
    return root;
  }

  Layout layout() {
    List<String> folders = new ArrayList<>(project.getTestCompileSourceRoots());
    // These plug-ins tell Maven of their folders late or never.
    folders.addAll(configured("org.codehaus.mojo:build-helper-maven-plugin", "add-test-source", "sources"));
    folders.addAll(configured(CORE + "maven-compiler-plugin", "testCompile", "compileSourceRoots"));
    folders.addAll(configured("org.jetbrains.kotlin:kotlin-maven-plugin", "test-compile", "sourceDirs"));
    Path module = project.getBasedir().toPath();
    List<File> files = folders.stream().map(folder -> module.resolve(folder).toFile()).collect(Collectors.toList());
    return new Layout(root(), project.getBasedir(), new File(project.getBuild().getDirectory()), files);
  }

  ModuleBuild describe(Layout layout) {
    ModuleBuild build = new ModuleBuild(layout, javaRelease());
    for (Artifact library : project.getArtifacts()) {
      build.addLibrary(library.getGroupId(), library.getArtifactId(), library.getBaseVersion());
    }
    addRunners(build, "surefire", "test", "test");
    addRunners(build, "failsafe", "integration-test", "it.test");
    return build;
  }

  private void addRunners(ModuleBuild build, String tool, String goal, String testProperty) {
    for (Xpp3Dom run : executions(CORE + "maven-" + tool + "-plugin", goal)) {
      boolean choosesOtherwise =
          !values(run, "test", testProperty).isEmpty()
              || Stream.of("includesFile", "excludesFile", "suiteXmlFiles")
                  .anyMatch(name -> !values(run, name, tool + "." + name).isEmpty());
      List<String> includes = choosesOtherwise ? ANY_CLASS : values(run, "includes", tool + ".includes");
      build.addRunner(tool, includes, choosesOtherwise ? ANY_CLASS : values(run, "excludes", tool + ".excludes"));
    }
  }

  private String javaRelease() {
    return executions(CORE + "maven-compiler-plugin", "testCompile").stream()
        .flatMap(run -> Stream.of("testRelease", "release", "testSource", "source")
            .flatMap(name -> values(run, name, "maven.compiler." + name).stream()))
        .findFirst()
        .orElse(null);
  }

  private List<String> configured(String plugin, String goal, String parameter) {
    return executions(plugin, goal).stream()
        .flatMap(run -> values(run.getChild(parameter)).stream())
        .collect(Collectors.toList());
  }

  /** The configuration of each execution of a goal that is bound to a phase. */
  private List<Xpp3Dom> executions(String key, String goal) {
    Plugin plugin = project.getPlugin(key);
    return (plugin == null ? new Plugin() : plugin).getExecutions().stream()
        .filter(run -> run.getGoals().contains(goal) && !"none".equals(run.getPhase()))
        .map(run -> run.getConfiguration() == null ? new Xpp3Dom("configuration") : (Xpp3Dom) run.getConfiguration())
        .collect(Collectors.toList());
  }

  /** A parameter that is not configured takes the value of its property. */
  private List<String> values(Xpp3Dom configuration, String parameter, String property) {
    List<String> values = values(configuration.getChild(parameter));
    String fallback = properties.getProperty(property, "");
    return values.isEmpty() && !fallback.isEmpty() ? singletonList(fallback) : values;
  }

  /** A list is written as elements, or as one text. */
  private static List<String> values(Xpp3Dom parameter) {
    if (parameter == null) {
      return emptyList();
    }
    return (parameter.getChildCount() > 0 ? Stream.of(parameter.getChildren()) : Stream.of(parameter))
        .map(Xpp3Dom::getValue)
        .filter(Objects::nonNull)
        .collect(Collectors.toList());
  }
}
