import java.util.Arrays;
import java.util.List;

/** One line of the library tables, as the model's example {@code library_tables} prints them. */
record Row(
        List<String> packages,
        String sort,
        List<String> owners,
        String name,
        List<String> details) {
    static Row parse(String line) {
        String[] cells = line.split("\t", -1);
        return new Row(list(cells[0]), cells[1], list(cells[2]), cells[3], list(cells[4]));
    }

    private static List<String> list(String cell) {
        return Arrays.asList(cell.split(",", -1));
    }

    static boolean matches(String pattern, String name) {
        if (pattern.startsWith("*")) {
            return name.endsWith(pattern.substring(1));
        }
        return pattern.endsWith("*")
                ? name.startsWith(pattern.substring(0, pattern.length() - 1))
                : name.equals(pattern);
    }

    boolean hasPackageOf(String className) {
        return packages.stream().anyMatch(known -> className.startsWith(known + "."));
    }

    /** An empty owner stands for any type in the middle of a chain. */
    boolean hasOwner(Class<?> type) {
        return hasPackageOf(type.getName())
                && owners.stream()
                        .anyMatch(owner -> owner.isEmpty() || matches(owner, type.getSimpleName()));
    }

    @Override
    public String toString() {
        return packages.get(0) + " " + sort + " " + name;
    }
}
