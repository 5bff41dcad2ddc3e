//! Generated projects that grow in one direction each.

/// Files by their paths.
pub type Files = Vec<(String, String)>;

pub struct Growth {
    pub unit: &'static str,
    /// The smaller of the two sizes that are compared.
    pub size: usize,
    pub files: fn(usize) -> Files,
}

pub const GROWTHS: &[Growth] = &[
    Growth { unit: "tests in one class", size: 2_000, files: large_class },
    Growth { unit: "tests that reach a chain of as many helpers", size: 300, files: helper_chain },
    Growth { unit: "tests that call as many overloads", size: 300, files: overloads },
    Growth { unit: "nested classes side by side", size: 500, files: nested_side_by_side },
    Growth { unit: "classes nested in one another", size: 30, files: nested_in_depth },
    Growth { unit: "test classes that each extend the last", size: 30, files: inheritance },
    Growth { unit: "subclasses of one test class", size: 300, files: subclasses },
    Growth { unit: "modules with the same class names", size: 200, files: modules },
    Growth { unit: "values in an array", size: 750_000, files: array },
];

const IMPORTS: &str = "import static org.junit.jupiter.api.Assertions.*;\nimport org.junit.jupiter.api.*;\n";

fn numbered(count: usize, piece: impl Fn(usize) -> String) -> String {
    (0..count).map(piece).collect()
}

fn test_file(name: &str, class: &str) -> (String, String) {
    (format!("src/test/java/{name}.java"), format!("{IMPORTS}{class}\n"))
}

/// A test class with a fixture, and the production class that it is about.
fn scale_test(members: &str, production_members: &str) -> Files {
    let fixture = "static int uses;\nScale scale;\n@BeforeEach void setUp() { scale = new Scale(); }\n";
    let production = format!("class Scale {{\nint weight() {{ return 1; }}\n{production_members}}}\n");
    vec![
        test_file("ScaleTest", &format!("class ScaleTest {{\n{fixture}{members}}}")),
        ("src/main/java/Scale.java".into(), production),
    ]
}

/// Each test has its own production method and helper, and shares a fixture and a static field with the rest.
fn large_class(size: usize) -> Files {
    let test = |n| {
        format!(
            "@Test void weighs{n}() {{\nuses++;\nassertEquals({n}, scale.weight{n}());\npositive{n}(uses);\n}}\n\
             private void positive{n}(int count) {{ assertTrue(count > 0); }}\n"
        )
    };
    scale_test(&numbered(size, test), &numbered(size, |n| format!("int weight{n}() {{ return {n}; }}\n")))
}

fn helper_chain(size: usize) -> Files {
    let link = |n| format!("@Test void weighs{n}() {{ step0({n}); }}\nvoid step{n}(int n) {{ step{}(n); }}\n", n + 1);
    let last = format!("void step{size}(int n) {{ assertEquals(n, scale.weight()); }}\n");
    scale_test(&(numbered(size, link) + &last), "")
}

fn overloads(size: usize) -> Files {
    let pair = |n| {
        format!(
            "@Test void weighs{n}() {{ weigh(new Load{n}()); }}\n\
             void weigh(Load{n} load) {{ assertEquals(load.mass, scale.weight()); }}\n"
        )
    };
    scale_test(&numbered(size, pair), "")
}

fn nested_start(n: usize) -> String {
    format!("@Nested class Part{n} {{\n@Test void weighs() {{ assertEquals({n}, scale.weight()); }}\n")
}

fn nested_side_by_side(size: usize) -> Files {
    scale_test(&numbered(size, |n| nested_start(n) + "}\n"), "")
}

fn nested_in_depth(size: usize) -> Files {
    scale_test(&(numbered(size, nested_start) + &"}\n".repeat(size)), "")
}

fn derived_test(n: usize, base: &str) -> (String, String) {
    let test = format!("@Test void weighs{n}() {{ assertEquals({n}, scale.weight()); }}");
    test_file(&format!("Scale{n}Test"), &format!("class Scale{n}Test extends {base}Test {{ {test} }}"))
}

fn inheritance(size: usize) -> Files {
    let base = |n: usize| n.checked_sub(1).map_or("Scale".into(), |last| format!("Scale{last}"));
    (0..size).map(|n| derived_test(n, &base(n))).chain(scale_test("", "")).collect()
}

fn subclasses(size: usize) -> Files {
    (0..size).map(|n| derived_test(n, "Scale")).chain(scale_test("", "")).collect()
}

fn modules(size: usize) -> Files {
    let files = scale_test("@Test void weighs() { System.out.println(1); assertEquals(1, scale.weight()); }\n", "");
    let module = |n| files.iter().map(move |(path, text)| (format!("module{n}/{path}"), text.clone()));
    (0..size).flat_map(module).collect()
}

fn array(size: usize) -> Files {
    let values = "1,".repeat(size);
    scale_test(
        &format!("@Test void weighs() {{ int[] all = {{{values}}}; assertEquals(all[0], scale.weight()); }}"),
        "",
    )
}
