package testsniff.gradle;

import java.io.IOException;
import org.gradle.api.logging.LogLevel;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/** Makes the safe fixes in the project's tests. */
@UntrackedTask(because = "It changes the sources")
public abstract class TestsniffFix extends TestsniffTask {
  @Input
  @Optional
  @Option(option = "unsafe-fixes", description = "Also makes the fixes that can change whether a test runs or passes.")
  public abstract Property<Boolean> getUnsafeFixes();

  @TaskAction
  public void fix() throws IOException {
    invocation(LogLevel.LIFECYCLE).fix(getUnsafeFixes().getOrElse(false));
  }
}
