package testsniff.gradle;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.logging.LogLevel;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.SkipWhenEmpty;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.VerificationException;
import testsniff.plugin.FindingsException;
import testsniff.plugin.Settings;

/** Checks the project's tests, and writes reports. */
@CacheableTask
public abstract class TestsniffCheck extends TestsniffTask {
  public TestsniffCheck() {
    getOutputs().upToDateWhen(task -> ((TestsniffCheck) task).getReusable().get());
  }

  /** Whether the inputs are all that the result depends on. If not, the task always runs. */
  @Input
  public abstract Property<Boolean> getReusable();

  @Input
  public abstract Property<String> getFailOn();

  @InputFiles
  @SkipWhenEmpty
  @IgnoreEmptyDirectories
  @PathSensitive(PathSensitivity.RELATIVE)
  public abstract ConfigurableFileCollection getSources();

  /** It stands for the sources of other projects, whose base classes and helpers bear on these tests. */
  @Classpath
  public abstract ConfigurableFileCollection getClasspath();

  @InputFiles
  @PathSensitive(PathSensitivity.NAME_ONLY)
  public List<File> getSettings() throws IOException {
    return new Settings(getRoot().get(), getTargets().get().get(0)).files();
  }

  @InputFiles
  @PathSensitive(PathSensitivity.NAME_ONLY)
  public abstract ConfigurableFileCollection getScripts();

  @OutputDirectory
  public abstract DirectoryProperty getReports();

  @TaskAction
  public void check() throws IOException {
    try {
      invocation(LogLevel.INFO).check(getFailOn().get(), getReports().get().getAsFile());
    } catch (FindingsException findings) {
      throw new VerificationException(findings.getMessage());
    }
  }
}
