/* A sample of each kind of brackets, and of tokens whose neighbours matter. */
package a.b;

import static java.util.Map.*;
import java.util.List;

@Tags({@Tag("a"), @Tag(value = "b\t", weights = {1, 2,})})
public sealed abstract class Sample<T extends List<List<T>>> extends Base implements I, J permits Sub {
    static int[][] grid = {{1, 0x1F}, {}, new int[] {017, 1_000}};
    double x = 1.5e-3 + .5 + 1.f + 0x1.ap3 - -1 + +2L;
    char c = '{', d = '\'', e = '"';
    String é = "}" + "" + "\"/*" + """
        a; "b" }
        """;

    static { run(); }
    { this.x >>>= 1; }

    Sample(int n, final String... rest) throws E { if (n < 0) return; super(n); run(); }

    non-sealed class Sub extends Sample<T> { Sub() { this(1); } }
    record Point(int x, @A int y) implements I { Point { check(x); } static int n; }
    interface I { int N = 1; void m(); default int n() { return N; } }
    @interface A { int value() default 1; String[] names() default {"a"}; }
    enum Day { MON(1) { void m() {} }, TUE; Day() {} Day(int n) {} void m() { run(); } }

    @Test // trailing
    <U> U statements(Map<String, ? super U> map) {
        if (a) b(); else if (c) { d(); } else e();
        do a++; while (a < b); do { a--; } while (a > b); while (a) {}
        for (int i = 0, j; i < n; i++) continue; for (var o : all()) { break; }
        try (var in = open(a); out) { read(); } catch (A | B _) { fail(); } finally { close(); }
        label: synchronized (this) { assert (a) : b; }
        switch (o) { case A: a(); b(); break; default: { c(); } }
        int n = switch (o) { case P p when p.ok(1) -> { yield f(2); } case null, default -> 0; };
        boolean is = new int[] {1} instanceof Object o && o != null || true == false;
        run(() -> { a(); b(); }, x -> f(x), (a, b) -> a, A::new, int[]::clone, (T) cast(a), void.class);
        when(a.<K, V>get(new B<>(c) { @Override void m() { d(); } })).thenReturn(a < b, c > d);
        class Local { int f; } ; {}
        return a /* inside */ . b() [0];
    }
}
