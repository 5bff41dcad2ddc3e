package testsniff.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** One run of the program on one module. */
public final class Invocation {
  private static final int FOUND_SOMETHING = 1;

  private final File executable;
  private final File root;
  private final List<String> targets;
  private final Settings settings;
  private final Output output;
  private final List<String> options = new ArrayList<>();

  /** {@code targets} are those of a {@link Layout}. */
  public Invocation(File executable, File root, List<String> targets, Output output) throws IOException {
    this.executable = executable;
    this.root = root;
    this.targets = existing(root, targets);
    this.settings = new Settings(root, targets.get(0));
    this.output = output;
  }

  public static List<String> existing(File root, List<String> targets) {
    return targets.stream().filter(target -> new File(root, target).isDirectory()).collect(Collectors.toList());
  }

  /** Null leaves the default. */
  public Invocation minSeverity(String severity) {
    if (severity != null) {
      options.add("--min-severity=" + severity);
    }
    return this;
  }

  /** Hands over a {@link ModuleBuild}'s JSON, in a file in {@code folder}. */
  public Invocation buildInfo(String json, File folder) throws IOException {
    File file = new File(folder, "build-info.json");
    Files.createDirectories(folder.toPath());
    Files.write(file.toPath(), json.getBytes(UTF_8));
    options.add("--build-info=" + file);
    return this;
  }

  public void check(String failOn, File reports) throws IOException, FindingsException {
    Files.createDirectories(reports.toPath());
    for (String extension : Arrays.asList("html", "sarif", "xml")) {
      options.add("--report=" + new File(reports, "testsniff." + extension));
    }
    int status = report(failOn);
    if (status == FOUND_SOMETHING) {
      throw new FindingsException(new File(reports, "testsniff.html"), output.rest());
    }
    requireSuccess(status);
  }

  /** What is left does not fail the build, which would keep the later modules from being fixed. */
  public void fix(boolean unsafeFixes) throws IOException {
    options.add("--fix");
    if (unsafeFixes) {
      options.add("--unsafe-fixes");
    }
    requireSuccess(report("never"));
  }

  /** Replaces this module's entries, and keeps those of the others. */
  public void writeBaseline() throws IOException {
    options.add("--write-baseline=" + settings.baseline());
    requireSuccess(run());
  }

  private int report(String failOn) throws IOException {
    options.addAll(Arrays.asList("--format=concise", "--fail-on=" + failOn));
    if (settings.hasUnnamedBaseline()) {
      options.add("--baseline=" + settings.baseline());
    }
    return run();
  }

  private int run() throws IOException {
    if (targets.isEmpty()) {
      return 0;
    }
    List<String> command = new ArrayList<>(Arrays.asList(executable.getAbsolutePath(), "check"));
    command.addAll(options);
    command.add("--");
    command.addAll(targets);
    Process process = start(command);
    try (BufferedReader lines = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8))) {
      lines.lines().forEach(output::log);
      return process.waitFor();
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("testsniff was interrupted");
    } finally {
      process.destroy();
    }
  }

  private void requireSuccess(int status) throws IOException {
    if (status != 0) {
      throw new IOException("testsniff could not do its job, and exited with " + status + "." + output.rest());
    }
  }

  private Process start(List<String> command) throws IOException {
    // Repositories keep no permissions. If they cannot be set, the start fails.
    if (!executable.canExecute()) {
      executable.setExecutable(true, false);
    }
    try {
      return new ProcessBuilder(command).directory(root).redirectErrorStream(true).start();
    } catch (IOException failure) {
      throw new IOException(failure.getMessage() + "; the setting `executable` can name another testsniff", failure);
    }
  }
}
