package testsniff.gradle;

import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.Property;

/** The {@code testsniff} block of a build script. */
public interface TestsniffExtension {
  /** The lowest severity that fails the build: info, warning, error or never. */
  Property<String> getFailOn();

  /** The lowest severity that is shown, fixed or recorded: info, warning or error. */
  Property<String> getMinSeverity();

  /** A testsniff to run in place of the artifact for this platform. */
  RegularFileProperty getExecutable();
}
