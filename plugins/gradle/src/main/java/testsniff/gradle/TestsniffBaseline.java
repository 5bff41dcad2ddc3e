package testsniff.gradle;

import java.io.IOException;
import org.gradle.api.logging.LogLevel;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Records the project's findings in the baseline, so that only new ones are reported. */
@UntrackedTask(because = "All projects write to one file")
public abstract class TestsniffBaseline extends TestsniffTask {
  @TaskAction
  public void write() throws IOException {
    invocation(LogLevel.LIFECYCLE).writeBaseline();
  }
}
