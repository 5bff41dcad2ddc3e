package testsniff.plugin;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;

/** A module's folders. They start from the build's root, so that reports and cache keys are alike in every checkout. */
public final class Layout {
  final String folder;
  final TreeSet<String> testFolders = new TreeSet<>();
  private final List<String> targets = new ArrayList<>();
  private final Path root;

  /** Test folders inside {@code output} are generated, and not checked. */
  public Layout(File root, File module, File output, Collection<File> testFolders) {
    this.root = normal(root);
    this.folder = fromRoot(normal(module));
    // All of `src`, since a test in a folder that the build leaves out is a finding.
    Path sources = normal(module).resolve("src");
    targets.add(fromRoot(sources));
    for (File testFolder : testFolders) {
      Path path = normal(testFolder);
      boolean isNew = this.testFolders.add(fromRoot(path));
      if (isNew && !path.startsWith(sources) && !path.startsWith(normal(output))) {
        targets.add(fromRoot(path));
      }
    }
  }

  /** The folders to check, which need not exist. */
  public List<String> targets() {
    return targets;
  }

  private String fromRoot(Path path) {
    return path.equals(root) ? "." : root.relativize(path).toString().replace(File.separatorChar, '/');
  }

  private static Path normal(File file) {
    return file.toPath().toAbsolutePath().normalize();
  }
}
