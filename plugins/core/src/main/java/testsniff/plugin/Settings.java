package testsniff.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The configuration file and the baseline that apply to a folder. */
public final class Settings {
  private static final Pattern BASELINE_KEY =
      Pattern.compile("^\\uFEFF?[ \\t]*[\"']?baseline[\"']?[ \\t]*=[ \\t]*([\"'])(.+?)\\1", Pattern.MULTILINE);

  private final List<File> files = new ArrayList<>();
  private File baseline;
  private boolean namesBaseline;

  /** Where the configuration names no baseline, it is {@code testsniff-baseline.txt} in the build's root. */
  public Settings(File root, String folder) throws IOException {
    baseline = new File(root, "testsniff-baseline.txt");
    Path around = root.toPath().resolve(folder).normalize();
    for (; around != null && files.isEmpty(); around = around.getParent()) {
      Path configuration = around.resolve("testsniff.toml");
      if (Files.isRegularFile(configuration)) {
        files.add(configuration.toFile());
        Matcher key = BASELINE_KEY.matcher(new String(Files.readAllBytes(configuration), UTF_8));
        namesBaseline = key.find();
        baseline = namesBaseline ? around.resolve(key.group(2)).toFile() : baseline;
      }
    }
    files.add(baseline);
  }

  /** The baseline among them need not exist. */
  public List<File> files() {
    return files;
  }

  File baseline() {
    return baseline;
  }

  /** Whether there is a baseline that the program would not find by itself. */
  boolean hasUnnamedBaseline() {
    return !namesBaseline && baseline.isFile();
  }
}
