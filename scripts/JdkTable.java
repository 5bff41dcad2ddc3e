import com.sun.source.util.JavacTask;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.ToolProvider;

/**
 * Prints the table of the JDK's common classes, which jdk_table.rs beside it describes. Any JDK from 17 on will do:
 *
 * <pre>java scripts/JdkTable.java > crates/model/src/library/jdk_table.tsv</pre>
 */
public final class JdkTable {
    /** By package, whose exceptions are in the table too. A simple name may occur once. */
    private static final String CLASSES = """
        java.lang: Object String CharSequence StringBuilder StringBuffer Appendable Number Boolean Byte Short Character \
        Integer Long Float Double Void Math Class Enum Record Comparable Cloneable Iterable AutoCloseable Runnable \
        Thread ThreadLocal System Process
        java.util: Objects Arrays Collections Collection List ArrayList LinkedList Vector Stack Set HashSet \
        LinkedHashSet SortedSet NavigableSet TreeSet EnumSet Queue Deque ArrayDeque PriorityQueue Map Map.Entry HashMap \
        LinkedHashMap SortedMap NavigableMap TreeMap EnumMap Hashtable Properties AbstractCollection AbstractList \
        AbstractSet AbstractMap Iterator ListIterator Enumeration Comparator Optional OptionalInt OptionalLong \
        OptionalDouble BitSet Date Calendar TimeZone Locale UUID Random StringJoiner
        java.util.function: Function BiFunction UnaryOperator BinaryOperator Consumer BiConsumer Supplier \
        BooleanSupplier Predicate BiPredicate IntPredicate
        java.util.stream: Stream
        java.util.regex: Pattern Matcher
        java.util.concurrent: Callable Future ScheduledFuture FutureTask CompletableFuture Executor ExecutorService \
        ScheduledExecutorService ThreadPoolExecutor ForkJoinPool Executors TimeUnit CountDownLatch CyclicBarrier \
        Semaphore BlockingQueue LinkedBlockingQueue ArrayBlockingQueue ConcurrentLinkedQueue CopyOnWriteArrayList \
        ConcurrentMap ConcurrentHashMap
        java.util.concurrent.atomic: AtomicBoolean AtomicInteger AtomicLong AtomicReference LongAdder
        java.util.concurrent.locks: Lock ReentrantLock Condition
        java.math: BigDecimal BigInteger
        java.time: Duration Instant LocalDate LocalTime LocalDateTime ZonedDateTime ZoneId Clock
        java.io: Serializable Closeable File InputStream OutputStream Reader Writer ByteArrayInputStream \
        ByteArrayOutputStream FileInputStream FileOutputStream BufferedReader StringReader StringWriter PrintStream
        java.nio: ByteBuffer
        java.nio.charset: Charset StandardCharsets
        java.nio.file: Path Paths Files
        java.net: URI URL InetAddress InetSocketAddress Socket ServerSocket
        java.lang.reflect: Method Field
        java.sql:
        java.text:
        java.time.format:
        java.security:
        """;

    /** Classes whose methods only compute a value, but for those in NOT_PURE and those that run a function. */
    private static final Pattern VALUE_CLASSES = Pattern.compile("String|CharSequence|Number|Boolean|Byte|Short|Character"
        + "|Integer|Long|Float|Double|Math|Enum|Objects|Optional\\w*|UUID|Pattern|Big\\w+|Duration|Instant|Local\\w+"
        + "|ZonedDateTime|URI|Paths");
    private static final Pattern NOT_PURE = Pattern.compile("now|random\\w*|probablePrime|toChars|require\\w+|check\\w+");
    /** Classes whose methods, if not abstract, only combine the functions that they are given. */
    private static final Pattern COMBINING_CLASSES = Pattern.compile("\\w*(Predicate|Function|Consumer|Comparator)");
    /** The other methods that only read. */
    private static final Pattern READERS = Pattern.compile("\\w+\\.(equals|hashCode|toString|getClass|compareTo|size"
        + "|length|is[A-Z]\\w*|contains\\w*|indexOf|lastIndexOf|keySet|values|entrySet|stream|of|copyOf\\w*|asList"
        + "|startsWith|endsWith|exists|canRead|canWrite|getMessage|getCause|getName|getSimpleName|getKey|getValue"
        + "|getCount|deepEquals)|(List|Map|Atomic\\w+)\\.get|Collections\\.(empty|singleton|unmodifiable)\\w*");

    private final Elements elements;
    private final Types types;
    private final Map<String, TypeElement> classes = new LinkedHashMap<>();

    private JdkTable(JavacTask task) {
        elements = task.getElements();
        types = task.getTypes();
        TypeMirror throwable = elements.getTypeElement("java.lang.Throwable").asType();
        for (String line : CLASSES.split("\n")) {
            String[] names = line.split(":? +|:");
            Stream.of(names).skip(1).forEach(name -> add(elements.getTypeElement(names[0] + "." + name)));
            ElementFilter.typesIn(elements.getPackageElement(names[0]).getEnclosedElements()).stream()
                .filter(type -> is(type, Modifier.PUBLIC) && types.isSubtype(type.asType(), throwable))
                .forEach(this::add);
        }
    }

    public static void main(String[] arguments) {
        var task = ToolProvider.getSystemJavaCompiler().getTask(null, null, null, List.of("--release", "17"), null, null);
        JdkTable table = new JdkTable((JavacTask) task);
        Set<String> rows = new TreeSet<>();
        table.classes.values().forEach(type -> table.addRows(type, rows));
        rows.forEach(row -> System.out.print(row + "\n"));
    }

    private void add(TypeElement type) {
        if (classes.put(name(type), type) != null) {
            throw new IllegalStateException("two classes are called " + name(type));
        }
    }

    private void addRows(TypeElement type, Set<String> rows) {
        String flags = flag(type.getKind().isInterface(), "i") + flag(is(type, Modifier.FINAL), "f");
        rows.add(row(name(type), flags, names(type.getTypeParameters()), type.getEnclosingElement().toString(),
            text(supertypes(type.asType()))));
        for (Element member : elements.getAllMembers(type)) {
            // What it inherits from a class that the table lacks counts as its own.
            Element owner = member.getEnclosingElement();
            boolean isOwn = owner.equals(type) || !isListed(owner) && supertypes(type.asType()).stream()
                .noneMatch(supertype -> types.isSubtype(types.erasure(supertype), types.erasure(owner.asType())));
            if (!isOwn || !is(member, Modifier.PUBLIC)) {
                continue;
            }
            if (member instanceof ExecutableElement method && addsSomething(type, method)) {
                rows.add(methodRow(type, method));
            } else if (member instanceof VariableElement field && !name(type).equals("Character")) {
                Object value = field.getConstantValue();
                rows.add(row(name(type) + "#" + name(field), text(field.asType()),
                    value instanceof Number ? value.toString() : ""));
            }
        }
    }

    /** False for a constructor that throws nothing, and for an override that says no more than what it overrides. */
    private boolean addsSomething(TypeElement type, ExecutableElement method) {
        if (method.getKind() == ElementKind.CONSTRUCTOR) {
            return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .anyMatch(constructor -> is(constructor, Modifier.PUBLIC) && !checked(constructor).isEmpty());
        }
        return classes.values().stream()
            .filter(other -> !other.equals(type) && types.isSubtype(types.erasure(type.asType()), types.erasure(other.asType())))
            .flatMap(other -> ElementFilter.methodsIn(other.getEnclosedElements()).stream())
            .filter(other -> other.getSimpleName().equals(method.getSimpleName()) && is(other, Modifier.PUBLIC))
            .filter(other -> !is(other, Modifier.STATIC) && !is(method, Modifier.STATIC))
            .noneMatch(other -> signature(type, other).equals(signature(type, method))
                && isPure((TypeElement) other.getEnclosingElement(), other) == isPure(type, method));
    }

    private String methodRow(TypeElement type, ExecutableElement method) {
        String name = method.getKind() == ElementKind.CONSTRUCTOR ? "new" : name(method);
        String flags = flag(is(method, Modifier.STATIC), "s") + flag(method.isVarArgs(), "v")
            + flag(isPure(type, method), "p");
        return row(name(type) + "." + name, flags, signature(type, method));
    }

    private String signature(TypeElement type, ExecutableElement method) {
        ExecutableType seen = (ExecutableType) types.asMemberOf((DeclaredType) type.asType(), method);
        return String.join("\t", names(method.getTypeParameters()), text(seen.getParameterTypes()),
            text(seen.getReturnType()), text(checked(method)));
    }

    private boolean isPure(TypeElement type, ExecutableElement method) {
        boolean takesFunction = method.getParameters().stream()
            .anyMatch(parameter -> parameter.asType().toString().startsWith("java.util.function."));
        return method.getReturnType().getKind() != TypeKind.VOID
            && (VALUE_CLASSES.matcher(name(type)).matches() && !takesFunction && !NOT_PURE.matcher(name(method)).matches()
                || COMBINING_CLASSES.matcher(name(type)).matches() && !is(method, Modifier.ABSTRACT)
                || READERS.matcher(name(type) + "." + name(method)).matches());
    }

    private List<? extends TypeMirror> checked(ExecutableElement method) {
        return method.getThrownTypes().stream()
            .filter(thrown -> Stream.of("RuntimeException", "Error").noneMatch(it -> types.isSubtype(thrown, classes.get(it).asType())))
            .toList();
    }

    /** The nearest ones that are in the table, but for Object. */
    private List<TypeMirror> supertypes(TypeMirror type) {
        List<TypeMirror> found = new ArrayList<>();
        for (TypeMirror supertype : types.directSupertypes(type)) {
            found.addAll(isListed(types.asElement(supertype)) ? List.of(supertype) : supertypes(supertype));
        }
        found.removeIf(supertype -> text(supertype).equals("Object"));
        return found;
    }

    private boolean isListed(Element type) {
        return type.equals(classes.get(name(type)));
    }

    private String text(List<? extends TypeMirror> list) {
        return list.stream().map(this::text).collect(Collectors.joining(","));
    }

    private String text(TypeMirror type) {
        if (type instanceof ArrayType array) {
            return text(array.getComponentType()) + "[]";
        } else if (type instanceof WildcardType wildcard && wildcard.getSuperBound() != null) {
            return "? super " + text(wildcard.getSuperBound());
        } else if (type instanceof WildcardType wildcard && wildcard.getExtendsBound() != null) {
            return text(wildcard.getExtendsBound());
        } else if (type instanceof DeclaredType declared) {
            String arguments = declared.getTypeArguments().isEmpty() ? "" : "<" + text(declared.getTypeArguments()) + ">";
            return isListed(declared.asElement()) ? name(declared.asElement()) + arguments : "?";
        }
        return type.toString();
    }

    private static String row(String... cells) {
        return String.join("\t", cells).stripTrailing();
    }

    private static String names(List<? extends Element> list) {
        return list.stream().map(JdkTable::name).collect(Collectors.joining(","));
    }

    private static String name(Element element) {
        return element.getSimpleName().toString();
    }

    private static String flag(boolean isSet, String letter) {
        return isSet ? letter : "";
    }

    private static boolean is(Element element, Modifier modifier) {
        return element.getModifiers().contains(modifier);
    }
}
