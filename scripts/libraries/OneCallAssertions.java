import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Holds assertions such as {@code assertEquals} to their shapes and to their library's order of
 * arguments.
 */
final class OneCallAssertions {
    private static final String MESSAGE = "the message";

    private OneCallAssertions() {}

    static void check(Row dialect, List<Row> shapes, Jars jars, Consumer<String> fault) {
        jars.owners(dialect)
                .forEach(
                        owner -> {
                            for (Row shape : shapes) {
                                List<Method> overloads =
                                        Jars.methods(owner, shape.name())
                                                .filter(
                                                        method ->
                                                                Modifier.isStatic(
                                                                                method
                                                                                        .getModifiers())
                                                                        && Row.matches(
                                                                                dialect.name(),
                                                                                method.getName()))
                                                .toList();
                                Consumer<String> own =
                                        what ->
                                                fault.accept(
                                                        owner.getName()
                                                                + "."
                                                                + shape.name()
                                                                + ": "
                                                                + what);
                                overloads.forEach(overload -> checkArity(overload, shape, own));
                                if (!overloads.isEmpty()
                                        && Example.of(shape.details().get(0))
                                                .findAny()
                                                .isPresent()) {
                                    checkClaim(overloads, dialect, shape, own);
                                }
                            }
                        });
    }

    private static void checkArity(Method overload, Row shape, Consumer<String> fault) {
        String claim = shape.details().get(0);
        if (!claim.equals("Group") && !claim.equals("Unreachable")) {
            int spare = overload.getParameterCount() - Integer.parseInt(shape.details().get(1));
            if (spare < 0 || spare > (Boolean.parseBoolean(shape.details().get(2)) ? 2 : 1)) {
                fault.accept(
                        "has an overload with " + overload.getParameterCount() + " parameters");
            }
        }
    }

    /**
     * Some overload must pass and fail as claimed, and show its message from where the table puts
     * it.
     */
    private static void checkClaim(
            List<Method> overloads, Row dialect, Row shape, Consumer<String> fault) {
        boolean agrees =
                Example.of(shape.details().get(0))
                        .anyMatch(
                                example ->
                                        overloads.stream()
                                                .anyMatch(
                                                        overload ->
                                                                Outcome.of(
                                                                                        overload,
                                                                                        null,
                                                                                        arguments(
                                                                                                dialect,
                                                                                                example
                                                                                                        .holding()))
                                                                                == Outcome.PASSES
                                                                        && failure(
                                                                                        overload,
                                                                                        arguments(
                                                                                                dialect,
                                                                                                example
                                                                                                        .broken()))
                                                                                .contains(
                                                                                        MESSAGE)));
        if (!agrees) {
            fault.accept("no overload states its claim with the message in its place");
        }
        Object[] ordered = arguments(dialect, List.of(111, 222));
        if (shape.name().equals("assertEquals")
                && overloads.stream()
                        .noneMatch(
                                overload ->
                                        failure(overload, ordered)
                                                .matches("(?s).*expected.*222.*111.*"))) {
            fault.accept("has expected and actual the other way round");
        }
    }

    private static Object[] arguments(Row dialect, List<Object> operands) {
        List<Object> arguments = new ArrayList<>(operands);
        if (Boolean.parseBoolean(dialect.details().get(1))) {
            java.util.Collections.reverse(arguments);
        }
        arguments.add(
                Boolean.parseBoolean(dialect.details().get(0)) ? 0 : arguments.size(), MESSAGE);
        return arguments.toArray();
    }

    private static String failure(Method overload, Object[] arguments) {
        return Outcome.thrownBy(overload, null, arguments) instanceof AssertionError failure
                ? String.valueOf(failure.getMessage())
                : "";
    }
}
