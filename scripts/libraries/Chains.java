import com.google.common.truth.Truth;

import org.assertj.core.api.Assertions;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the steps of AssertJ's and Truth's chains. */
final class Chains {
    private Chains() {}

    /** Fresh starts of chains, on subjects of several types. */
    private static Stream<Supplier<Object>> starts(Row row) {
        Throwable failure = new Error("outer", new Error("inner"));
        if (row.hasPackageOf(Truth.class.getName())) {
            return Stream.of(
                    Truth::assert_,
                    () -> Truth.assertThat("a"),
                    () -> Truth.assertThat(1.5),
                    () -> Truth.assertThat(failure),
                    () -> Truth.assertThat(List.of("a")),
                    () -> Truth.assertThat(new double[] {1}),
                    () -> Truth.assertThat(new int[] {1}),
                    () -> Truth.assertThat(new double[] {1}).usingExactEquality());
        }
        return Stream.of(
                () -> Assertions.assertThat("a"),
                () -> Assertions.assertThat(1),
                () -> Assertions.assertThat(failure),
                () -> Assertions.assertThat(List.of("a")),
                () -> Assertions.assertThat(Map.of("a", 1)),
                () -> Assertions.assertThat(Optional.of("a")),
                () -> Assertions.assertThat(new Date(0)),
                () -> Assertions.assertThatObject("a").usingRecursiveComparison(),
                () -> Assertions.assertThatObject("a").usingRecursiveAssertion());
    }

    /** The outcomes of each method that an idle step's pattern matches. */
    static Set<Outcome> idleOutcomes(Row row) {
        return starts(row)
                .flatMap(
                        start ->
                                Jars.methods(start.get().getClass(), row.name())
                                        .map(
                                                step ->
                                                        Outcome.of(
                                                                step,
                                                                start.get(),
                                                                Arrays.stream(
                                                                                step
                                                                                        .getParameterTypes())
                                                                        .map(Chains::anyOf)
                                                                        .toArray())))
                .collect(Collectors.toSet());
    }

    /** Whether a step passes where its claim holds, and fails where it does not. */
    static boolean statesClaim(Row row) {
        return Example.of(row.details().get(0))
                .anyMatch(
                        example ->
                                outcomes(row, example.holding()).anyMatch(Outcome.PASSES::equals)
                                        && outcomes(row, example.holding())
                                                .noneMatch(Outcome.FAILS::equals)
                                        && outcomes(row, example.broken())
                                                .anyMatch(Outcome.FAILS::equals));
    }

    private static Stream<Outcome> outcomes(Row row, List<Object> operands) {
        Class<?> entry = row.hasPackageOf(Truth.class.getName()) ? Truth.class : Assertions.class;
        Object actual = operands.get(0);
        Function<Method, Stream<Object>> start =
                overload -> {
                    try {
                        return Stream.ofNullable(overload.invoke(null, actual));
                    } catch (ReflectiveOperationException | IllegalArgumentException unsuited) {
                        return Stream.empty();
                    }
                };
        return Jars.methods(entry, "assertThat")
                .filter(
                        overload ->
                                overload.getParameterCount() == 1
                                        && (actual != null
                                                || overload.getParameterTypes()[0] == Object.class))
                .flatMap(start)
                .flatMap(
                        chain ->
                                Jars.methods(chain.getClass(), row.name())
                                        .map(
                                                step ->
                                                        Outcome.of(
                                                                step,
                                                                chain,
                                                                operands.subList(1, operands.size())
                                                                        .toArray())));
    }

    private static Object anyOf(Class<?> type) {
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), 1);
            Array.set(array, 0, anyOf(type.getComponentType()));
            return array;
        }
        if (type.isInterface()) {
            return Proxy.newProxyInstance(
                    Chains.class.getClassLoader(),
                    new Class<?>[] {type},
                    (self, method, arguments) ->
                            method.getReturnType() == Object.class && arguments != null
                                    ? arguments[0]
                                    : anyOf(method.getReturnType()));
        }
        if (type.isEnum()) {
            return type.getEnumConstants()[0];
        }
        if (type.isPrimitive()) {
            return type == void.class ? null : Array.get(Array.newInstance(type, 1), 0);
        }
        return type == Class.class ? String.class : type.isInstance("class") ? "class" : null;
    }
}
