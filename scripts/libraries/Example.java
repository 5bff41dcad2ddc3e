import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Operands, the actual value first, for which a claim holds and for which it does not. */
record Example(List<Object> holding, List<Object> broken) {
    static Stream<Example> of(String claim) {
        List<Object> one = List.of("a");
        return switch (claim) {
            case "Equal" ->
                    Stream.of(
                            pair("a", "b"),
                            pair(one, List.of("b")),
                            pair(new Object[] {"a"}, new Object[] {"b"}),
                            pair(java.util.Map.of("a", 1), java.util.Map.of("b", 1)),
                            pair(java.util.Set.of("a"), java.util.Set.of("b")));
            case "NotEqual" -> of("Equal").map(Example::negated);
            case "True" -> Stream.of(new Example(List.of(true), List.of(false)));
            case "False" -> of("True").map(Example::negated);
            case "Null" -> Stream.of(new Example(Arrays.asList((Object) null), one));
            case "NotNull" -> of("Null").map(Example::negated);
            default -> Stream.empty();
        };
    }

    private static Example pair(Object value, Object other) {
        return new Example(List.of(value, value), List.of(value, other));
    }

    private Example negated() {
        return new Example(broken, holding);
    }
}
