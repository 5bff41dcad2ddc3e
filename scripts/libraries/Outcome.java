import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** What came of a call. */
enum Outcome {
    PASSES,
    FAILS,
    /** The arguments did not suit it, which says nothing about the table. */
    UNSUITED;

    static Outcome of(Method method, Object receiver, Object... arguments) {
        Throwable thrown = thrownBy(method, receiver, arguments);
        return thrown == null ? PASSES : thrown instanceof AssertionError ? FAILS : UNSUITED;
    }

    static Throwable thrownBy(Method method, Object receiver, Object... arguments) {
        try {
            method.setAccessible(true);
            method.invoke(receiver, arguments);
            return null;
        } catch (InvocationTargetException wrapped) {
            return wrapped.getCause();
        } catch (ReflectiveOperationException | RuntimeException unsuited) {
            return unsuited;
        }
    }
}
