package testsniff.gradle;

import java.util.concurrent.Callable;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.tasks.TaskContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.language.base.plugins.LifecycleBasePlugin;
import testsniff.plugin.Binary;

/** Adds the tasks {@code testsniffCheck}, {@code testsniffFix} and {@code testsniffBaseline} to one project. */
public final class TestsniffPlugin implements Plugin<Project> {
  @Override
  public void apply(Project project) {
    project.getPluginManager().apply(LifecycleBasePlugin.class);
    TestsniffExtension extension = project.getExtensions().create("testsniff", TestsniffExtension.class);
    extension.getFailOn().convention("error");
    Configuration binary = binary(project);
    EffectiveBuild build = new EffectiveBuild(project);

    TaskContainer tasks = project.getTasks();
    tasks.withType(TestsniffTask.class).configureEach(task -> {
      task.setGroup(LifecycleBasePlugin.VERIFICATION_GROUP);
      task.getExecutable().from(
          (Callable<?>) () -> extension.getExecutable().isPresent() ? extension.getExecutable() : binary);
      task.getRoot().set(project.getRootDir());
      task.getTargets().set(project.provider(() -> build.layout().targets()));
      task.getBuildInfo().set(project.provider(build::json));
      task.getBuildInfo().finalizeValueOnRead();
      task.getMinSeverity().convention(extension.getMinSeverity());
    });
    TaskProvider<?> fix = tasks.register("testsniffFix", TestsniffFix.class,
        task -> task.setDescription("Makes the safe fixes in the tests."));
    TaskProvider<?> baseline = tasks.register("testsniffBaseline", TestsniffBaseline.class,
        task -> task.setDescription("Records the findings in the baseline, so that only new ones are reported."));
    TaskProvider<?> check = tasks.register("testsniffCheck", TestsniffCheck.class, task -> {
      task.setDescription("Finds test smells and broken tests.");
      task.mustRunAfter(fix, baseline);
      task.getFailOn().convention(extension.getFailOn());
      task.getSources().from(build.sources());
      task.getClasspath().from(build.testClasspath());
      task.getScripts().from(build.scripts());
      task.getReusable().convention(project.provider(build::hasKnownInputs));
      task.getReports().convention(project.getLayout().getBuildDirectory().dir("reports/testsniff"));
    });
    tasks.named(LifecycleBasePlugin.CHECK_TASK_NAME).configure(task -> task.dependsOn(check));
  }

  private static Configuration binary(Project project) {
    Configuration binary = project.getConfigurations().create("testsniff");
    binary.setDescription("The testsniff program for this platform.");
    binary.setCanBeConsumed(false);
    String coordinates = String.join(":", Binary.GROUP, Binary.NAME, Binary.version(), Binary.classifier());
    return binary.defaultDependencies(
        dependencies -> dependencies.add(project.getDependencies().create(coordinates + "@" + Binary.EXTENSION)));
  }
}
