use testsniff_syntax::{Depth, Kind, ParseError, ParsedFile, Problem, parse};

fn parsed(text: &str) -> Result<ParsedFile, ParseError> {
    parse(&text.into(), Depth::Full)
}

fn in_method(statements: &str) -> String {
    format!("class A {{\n void m() {{\n{statements}\n }}\n}}\n")
}

#[test]
fn valid_java_of_every_age_parses() {
    for text in [
        "",
        "class A {}\n\u{1a}",
        "package a.enum; class A { Object enum = null; void m() { enum.toString(); use(enum); } }",
        "class A { void assert(boolean b) {} void m() { this.assert(true); } }",
        "class A { int v\\u0061lue; }",
        "value class A { static value record B(int value) {} abstract value class C {} }",
        "import module java.base; String name = \"x\"; void main() { IO.println(name); }",
        "@A\n@B\npackage c;\nimport a.A;",
        "class A extends B { Runnable r = A.super::run; enum Lid { open, sealed(1) } }",
        &in_method("try (record; yield) { module.a.B b = when.c; }"),
        "module a.b { requires c; requires transitive; requires transitive transitive; }",
        "class A { void m(@B A this) {} class C { C(@B(c = {1, 2}) @d.E A<F, G> A.this, int h) {} } }",
        &in_method("try (this) {} try (Reader in = open(); this; this.out) { use(this); }"),
        "class A { A(int n) { if (n < 0) throw new Error(); super(); } }",
        "class A { List<@Size(min = 1) String> names; char quote = '\\u005c''; }",
        &in_method(
            r#"f("\u005c\u005c", "a\u005C\u006e", "\\u005c\u005c\u005c", '\u005c\u005c', """
            \u005c\u005c""");"#,
        ),
        &in_method(&format!("{}{};", "f(".repeat(100), ")".repeat(100))),
        &in_method("switch (o) { case P(int x, _) when x > 0 -> a(); case null, default -> b(); }"),
    ] {
        assert_eq!(parsed(text).err(), None, "{text}");
    }
}

#[test]
fn invalid_java_is_refused_with_its_line() {
    for (text, line) in [
        ("class A {}\nrun();", 2),
        ("class A {}\nvoid stray() {}", 2),
        ("class A {}\nimport b.C;", 2),
        ("import b.C;\npackage a;", 2),
        ("import a.B;\nimport b..C;\nclass A {}", 2),
        ("import a.B;\nimport b.C\nclass A {}", 2),
        ("class A {\n void m() {\n", 2),
        (&in_method("int class = 1;"), 3),
        (&in_method("else x = 1;"), 3),
        (&in_method("int x = 1"), 3),
        (&in_method("a(;"), 3),
        (&in_method("a(int b);"), 3),
        (&in_method("a(@B this);"), 3),
        (&in_method("a(@B C this);"), 3),
        (&in_method("a(b,);"), 3),
        (&in_method("a(b,, c);"), 3),
        (&in_method("a(, b);"), 3),
        (&in_method("a(1e-5L);"), 3),
        (&in_method("a(1.5L);"), 3),
        (&in_method("int[] a = {package, 1};"), 3),
        (&in_method("void nested() {}"), 3),
        (&in_method("a(\"\\q\");"), 3),
        ("class A {}\n/* open", 2),
    ] {
        assert_eq!(parsed(text).err().and_then(|error| error.line), Some(line), "{text}");
    }
}

#[test]
fn long_chains_parse_and_absurd_nesting_is_refused() {
    assert!(parsed(&in_method(&format!("a{};", ".b()".repeat(5_000)))).is_ok());
    let nested = in_method(&format!("x = {}1{};", "(".repeat(200_000), ")".repeat(200_000)));
    assert_eq!(parsed(&nested).unwrap_err().problem, Problem::TooDeep);
}

#[test]
fn a_huge_array_is_parsed_in_pieces_and_a_huge_expression_is_refused() {
    let array = parsed(&in_method(&format!("int[] all = {{{}}};", "1,".repeat(600_000)))).unwrap();
    assert_eq!(array.root(0).subtree().filter(|node| node.kind() == Kind::Number).count(), 600_000);
    let sum = in_method(&format!("int all = 1{};", "+1".repeat(600_000)));
    assert_eq!(parsed(&sum).unwrap_err().problem, Problem::TooManyTokens);
}

#[test]
fn a_name_refers_to_the_variable_in_scope() {
    let code = "{ int a = 1; use(a); } use(a); for (String a : all) use(a); run(a -> use(a)); \
                try (Reader a = open()) { use(a); } if (o instanceof Path a) use(a);";
    let file = parsed(&in_method(code)).unwrap();
    let uses = file.root(0).subtree().filter(|node| node.kind() == Kind::Name && node.name() == "a");
    let types: Vec<_> = uses
        .map(|name| name.local_variable().map(|variable| variable.declared_type().map_or("?", |t| t.name())))
        .collect();
    assert_eq!(types, [Some("int"), None, Some("String"), Some("?"), Some("Reader"), Some("Path")]);
}

#[test]
fn an_outline_has_declarations_but_no_code() {
    let file = parse(&"class A { int n = f(); B m(int a, C... rest) { g(); } }".into(), Depth::Outline).unwrap();
    let class = file.root(0).members_named("A").next().unwrap();
    let method = class.members_named("m").next().unwrap();
    assert_eq!(method.declared_type().unwrap().name(), "B");
    assert_eq!([0, 1, 5].map(|count| method.accepts(count)), [false, true, true]);
    assert_eq!(method.body().unwrap().children().count(), 0);
}

#[test]
fn a_receiver_is_no_parameter_and_this_can_be_a_resource() {
    let file = parsed("class A { void m(@B(C.class) A this, @D int e) { try (this) {} } }").unwrap();
    let method = file.root(0).subtree().find(|node| node.kind() == Kind::Method).unwrap();
    assert_eq!([1, 2].map(|count| method.accepts(count)), [true, false]);
    assert_eq!(method.subtree().filter(|node| node.kind() == Kind::This).count(), 1);
}

#[test]
fn post_order_is_the_order_of_evaluation() {
    let file = parsed(&in_method("a().b(c(), d()); e();")).unwrap();
    let calls: Vec<_> = file.root(0).post_order().filter(|node| node.kind() == Kind::Call).map(|n| n.name()).collect();
    assert_eq!(calls, ["a", "c", "d", "b", "e"]);
}

#[test]
fn imports_read_the_same_however_they_are_written() {
    for text in [
        "package p.q; import a.B; import static c.D.*; class A {}",
        "/* ; */ package p . q ;\nimport a.B;;\nimport\tstatic c./* ; */D.* ; class A {}",
    ] {
        let file = parsed(text).unwrap();
        let imports: Vec<_> = file.imports().iter().map(|it| (&*it.path, it.is_static, it.is_wildcard)).collect();
        assert_eq!((file.package(), imports), ("p.q", vec![("a.B", false, false), ("c.D", true, true)]));
    }
}

#[test]
fn an_invisible_character_is_named() {
    let error = parsed(&in_method("\u{a0}run();")).unwrap_err();
    assert_eq!(error.to_string(), "syntax error: unexpected character U+00A0");
}
