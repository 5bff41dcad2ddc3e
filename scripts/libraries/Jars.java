import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** The public classes on the class path that belong to a library of the tables. */
final class Jars {
    private final List<Class<?>> classes = new ArrayList<>();

    Jars(List<Row> rows) throws IOException {
        List<Row> libraries =
                rows.stream()
                        .map(row -> new Row(row.packages(), "", List.of(), "", List.of()))
                        .distinct()
                        .toList();
        for (String path : System.getProperty("java.class.path").split(File.pathSeparator)) {
            if (!path.endsWith(".jar")) {
                continue;
            }
            try (JarFile jar = new JarFile(path)) {
                jar.stream()
                        .map(JarEntry::getName)
                        .filter(
                                name ->
                                        name.endsWith(".class")
                                                && !name.contains("/internal/")
                                                && !name.contains("/thirdparty/"))
                        .map(name -> name.replace(".class", "").replace('/', '.'))
                        .filter(
                                name ->
                                        libraries.stream()
                                                .anyMatch(library -> library.hasPackageOf(name)))
                        .forEach(name -> load(name).ifPresent(classes::add));
            }
        }
    }

    /** Empty for a class that is not public, or that needs an optional dependency. */
    private static Optional<Class<?>> load(String name) {
        try {
            Class<?> type = Class.forName(name, false, Jars.class.getClassLoader());
            boolean isUsable =
                    Modifier.isPublic(type.getModifiers())
                            && type.getMethods() != null
                            && !type.getSimpleName().isEmpty();
            return isUsable ? Optional.of(type) : Optional.empty();
        } catch (ClassNotFoundException | LinkageError unavailable) {
            return Optional.empty();
        }
    }

    boolean holdsLibraryOf(Row row) {
        return classes.stream().anyMatch(type -> row.hasPackageOf(type.getName()));
    }

    Stream<Class<?>> owners(Row row) {
        return classes.stream().filter(row::hasOwner);
    }

    static Stream<Method> methods(Class<?> type, String pattern) {
        return Arrays.stream(type.getMethods())
                .filter(method -> !method.isBridge() && Row.matches(pattern, method.getName()));
    }

    boolean has(Row row) {
        if (row.sort().equals("annotation")) {
            return owners(row)
                    .anyMatch(
                            type ->
                                    type.isAnnotation()
                                            && Row.matches(row.name(), type.getSimpleName()));
        }
        return owners(row)
                .anyMatch(
                        type ->
                                row.name().equals("new")
                                        || methods(type, row.name()).findAny().isPresent());
    }
}
