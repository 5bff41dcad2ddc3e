package testsniff.plugin;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hands each line of the program to the build's log, at the line's own level. */
public final class Output {
  private static final Pattern LEVEL = Pattern.compile("(?:^|: )(error|warning|info)\\b");

  private final Consumer<String> error;
  private final Consumer<String> warning;
  private final Consumer<String> other;
  private final StringBuilder rest = new StringBuilder();

  public Output(Consumer<String> error, Consumer<String> warning, Consumer<String> other) {
    this.error = error;
    this.warning = warning;
    this.other = other;
  }

  void log(String line) {
    Matcher level = LEVEL.matcher(line);
    if (level.find()) {
      // An `info` finding is only printed if the user asked for it, so it must be seen.
      (level.group(1).equals("error") ? error : warning).accept(line);
    } else {
      other.accept(line);
      rest.append(System.lineSeparator()).append(line);
    }
  }

  /** The summary or the account of a crash, which the log's level may have hidden. Each line follows a line break. */
  String rest() {
    return rest.toString();
  }
}
