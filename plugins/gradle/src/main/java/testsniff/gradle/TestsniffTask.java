package testsniff.gradle;

import java.io.File;
import java.io.IOException;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.logging.LogLevel;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.work.DisableCachingByDefault;
import testsniff.plugin.Invocation;
import testsniff.plugin.Output;

/** What the tasks share: the program, and what it is told about the project. */
@DisableCachingByDefault(because = "Only a check has outputs")
public abstract class TestsniffTask extends DefaultTask {
  @InputFiles
  @PathSensitive(PathSensitivity.NONE)
  public abstract ConfigurableFileCollection getExecutable();

  @Internal
  public abstract Property<File> getRoot();

  /** The folders to check, from the root. */
  @Input
  public abstract ListProperty<String> getTargets();

  @Input
  @Optional
  public abstract Property<String> getBuildInfo();

  @Input
  @Optional
  public abstract Property<String> getMinSeverity();

  Invocation invocation(LogLevel summaryLevel) throws IOException {
    Output output = new Output(getLogger()::error, getLogger()::warn, line -> getLogger().log(summaryLevel, line));
    File executable = getExecutable().getSingleFile();
    Invocation invocation = new Invocation(executable, getRoot().get(), getTargets().get(), output);
    if (getBuildInfo().isPresent()) {
      invocation.buildInfo(getBuildInfo().get(), getTemporaryDir());
    }
    return invocation.minSeverity(getMinSeverity().getOrNull());
  }
}
