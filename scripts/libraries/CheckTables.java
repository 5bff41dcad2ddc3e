import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.logging.LogManager;

/** Prints where the library tables in the given file disagree with the jars on the class path. */
final class CheckTables {
    private CheckTables() {}

    public static void main(String[] arguments) throws IOException {
        LogManager.getLogManager().reset();
        List<Row> rows =
                Files.readAllLines(Path.of(arguments[0])).stream().map(Row::parse).toList();
        List<Row> shapes = rows.stream().filter(row -> row.sort().equals("shape")).toList();
        Jars jars = new Jars(rows);
        // Idle steps go last, since some change AssertJ's global settings.
        List<Row> checked =
                rows.stream()
                        .filter(jars::holdsLibraryOf)
                        .sorted(Comparator.comparing(row -> row.sort().equals("idle")))
                        .toList();
        Set<String> faults = new TreeSet<>();
        for (Row row : checked) {
            switch (row.sort()) {
                case "classic" -> OneCallAssertions.check(row, shapes, jars, faults::add);
                case "idle" -> {
                    Set<Outcome> outcomes = Chains.idleOutcomes(row);
                    if (outcomes.contains(Outcome.FAILS)) {
                        faults.add(row + ": can fail");
                    } else if (!outcomes.contains(Outcome.PASSES)) {
                        faults.add(row + (jars.has(row) ? ": was not run" : ": is absent"));
                    }
                }
                case "claim" -> {
                    boolean canBeRun = Example.of(row.details().get(0)).findAny().isPresent();
                    if (canBeRun ? !Chains.statesClaim(row) : !jars.has(row)) {
                        faults.add(
                                row
                                        + (jars.has(row)
                                                ? ": does not state its claim"
                                                : ": is absent"));
                    }
                }
                default -> {
                    if (!jars.has(row)) {
                        faults.add(row + ": is absent");
                    }
                }
            }
        }
        UnfinishedChains.PROBES.forEach(probe -> probe.check(checked, faults::add));
        faults.forEach(System.out::println);
        System.err.println(
                "Checked "
                        + checked.size()
                        + " of "
                        + (rows.size() - shapes.size())
                        + " rows; the others have no jar here.");
    }
}
