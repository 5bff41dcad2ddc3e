package testsniff.gradle;

import static java.util.stream.Collectors.toList;

import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.gradle.api.JavaVersion;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.component.ModuleComponentIdentifier;
import org.gradle.api.artifacts.result.ResolvedComponentResult;
import org.gradle.api.file.FileCollection;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.api.tasks.testing.Test;
import testsniff.plugin.Layout;
import testsniff.plugin.ModuleBuild;

/** Reads a project's source sets, test tasks and resolved libraries, once its scripts have run. */
final class EffectiveBuild {
  /** The files that a verdict can depend on. */
  private static final String[] SOURCES = {
    "**/*.java", "**/*.kt", "**/*.groovy", "**/*.scala", "**/*.properties", "**/*.xml", "**/META-INF/services/*"
  };

  private static final String[] SCRIPTS = {"build.gradle", "build.gradle.kts", "gradle.properties"};

  private final Project project;

  EffectiveBuild(Project project) {
    this.project = project;
  }

  Layout layout() {
    List<File> folders = new ArrayList<>();
    for (SourceSet set : testSets()) {
      Set<File> resources = set.getResources().getSrcDirs();
      folders.addAll(set.getJava().getSrcDirs());
      set.getAllSource().getSrcDirs().stream().filter(folder -> !resources.contains(folder)).forEach(folders::add);
    }
    File output = project.getLayout().getBuildDirectory().get().getAsFile();
    return new Layout(project.getRootDir(), project.getProjectDir(), output, folders);
  }

  FileCollection sources() {
    Callable<?> folders =
        () -> layout().targets().stream().map(target -> new File(project.getRootDir(), target)).collect(toList());
    // Some of them may be generated.
    Callable<?> generators = () -> testSets().stream().map(SourceSet::getAllSource).collect(toList());
    return project.files(folders).builtBy(generators).getAsFileTree().matching(files -> files.include(SOURCES));
  }

  Callable<List<FileCollection>> testClasspath() {
    return () -> testSets().stream().map(SourceSet::getCompileClasspath).collect(toList());
  }

  /** Those of the project and of the folders above it, in which a property can change how JUnit runs. */
  List<File> scripts() {
    List<File> scripts = new ArrayList<>();
    File end = project.getRootDir().getParentFile();
    for (File folder = project.getProjectDir(); folder != null && !folder.equals(end); folder = folder.getParentFile()) {
      for (String name : SCRIPTS) {
        scripts.add(new File(folder, name));
      }
    }
    return scripts;
  }

  /** Not without source sets, and not with fixtures, whose verdicts also depend on the projects that use them. */
  boolean hasKnownInputs() {
    return !testSets().isEmpty() && !project.getPluginManager().hasPlugin("java-test-fixtures");
  }

  /** Null where source sets do not tell the whole story, as in Android and Kotlin Multiplatform. */
  String json() {
    List<SourceSet> sets = testSets();
    if (sets.isEmpty()) {
      return null;
    }
    // The oldest release counts, since a fix must compile in each of the sets.
    JavaVersion release = Collections.min(sets.stream().map(this::javaRelease).collect(toList()));
    ModuleBuild build = new ModuleBuild(layout(), release.getMajorVersion());
    for (Test test : project.getTasks().withType(Test.class)) {
      build.addRunner("gradle", test.getIncludes(), test.getExcludes());
    }
    sets.forEach(set -> addLibraries(build, set));
    return build.toJson();
  }

  private List<SourceSet> testSets() {
    if (!project.getPluginManager().hasPlugin("java")
        || project.getPluginManager().hasPlugin("org.jetbrains.kotlin.multiplatform")) {
      return Collections.emptyList();
    }
    SourceSetContainer sets = project.getExtensions().getByType(SourceSetContainer.class);
    return sets.stream().filter(set -> !SourceSet.isMain(set)).collect(toList());
  }

  private JavaVersion javaRelease(SourceSet set) {
    JavaCompile compile = project.getTasks().named(set.getCompileJavaTaskName(), JavaCompile.class).get();
    Integer release = compile.getOptions().getRelease().getOrNull();
    return JavaVersion.toVersion(release == null ? compile.getSourceCompatibility() : release);
  }

  private void addLibraries(ModuleBuild build, SourceSet set) {
    Configuration classpath = project.getConfigurations().getByName(set.getCompileClasspathConfigurationName());
    for (ResolvedComponentResult component : classpath.getIncoming().getResolutionResult().getAllComponents()) {
      if (component.getId() instanceof ModuleComponentIdentifier) {
        ModuleComponentIdentifier library = (ModuleComponentIdentifier) component.getId();
        build.addLibrary(library.getGroup(), library.getModule(), library.getVersion());
      }
    }
  }
}
