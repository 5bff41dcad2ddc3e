package testsniff.plugin;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** What only the build knows of a module, as {@code --build-info} takes it. Folders come from {@link Layout}. */
public final class ModuleBuild {
  private static final Gson JSON =
      new GsonBuilder().setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES).create();

  private final String folder;
  private final TreeSet<String> testFolders;
  private final Integer javaRelease;
  private final TreeSet<String> libraries = new TreeSet<>();
  private final List<Runner> runners = new ArrayList<>();

  /** The release is written as {@code 17} or {@code 1.8}, and null if unknown. */
  public ModuleBuild(Layout layout, String javaRelease) {
    this.folder = layout.folder;
    this.testFolders = layout.testFolders;
    boolean isNumber = javaRelease != null && javaRelease.matches("(1\\.)?\\d{1,3}");
    this.javaRelease = isNumber ? Integer.valueOf(javaRelease.replace("1.", "")) : null;
  }

  public void addLibrary(String group, String name, String version) {
    libraries.add(group + ":" + name + ":" + version);
  }

  /** One run of tests. Without includes it has the tool's defaults. */
  public void addRunner(String tool, Collection<String> includes, Collection<String> excludes) {
    runners.add(new Runner(tool, includes, excludes));
  }

  public String toJson() {
    Map<String, Object> document = new HashMap<>();
    document.put("version", 1);
    document.put("modules", Collections.singletonList(this));
    return JSON.toJson(document);
  }

  private static final class Runner {
    private final String tool;
    private final List<String> includes;
    private final List<String> excludes;

    Runner(String tool, Collection<String> includes, Collection<String> excludes) {
      this.tool = tool;
      this.includes = new ArrayList<>(includes);
      this.excludes = new ArrayList<>(excludes);
    }
  }
}
