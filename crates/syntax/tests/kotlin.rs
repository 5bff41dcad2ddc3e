use testsniff_syntax::{Depth, Kind, Modifiers, Node, ParsedFile, Problem, Role, parse, parse_kotlin};

fn parsed(text: &str) -> ParsedFile {
    parse_kotlin(&text.into(), Depth::Full).unwrap()
}

/// Kinds, roles and names, without what is only punctuation.
fn shape(node: Node) -> String {
    let children: Vec<_> = node.children().map(shape).collect();
    format!("{:?}:{:?} {}({})", node.role(), node.kind(), node.name(), children.join(", "))
}

fn body_shape(file: &ParsedFile) -> String {
    shape(file.root(0).subtree().find(|node| node.kind() == Kind::Block).unwrap())
}

fn method_names(file: &ParsedFile) -> Vec<String> {
    let methods = file.root(0).subtree().filter(|node| node.kind() == Kind::Method);
    methods.map(|method| format!("{}#{}", method.nested_name(), method.name())).collect()
}

#[test]
fn kotlin_has_the_shape_of_the_java_that_it_stands_for() {
    for (kotlin, java) in [
        ("a shouldBe b.c(1)", "a.shouldBe(b.c(1));"),
        ("a.`when`(b)!!.c()", "a.when(b).c();"),
        ("f(p.q.A(1), B::class.java)", "f(new p.q.A(1), B.class);"),
        ("a = !b.c && d[0] + e * -f > 1", "a = !b.c && d[0] + e * -f > 1;"),
        ("a = if (b) c else d", "a = b ? c : d;"),
        ("if (a) b() else { throw C() }", "if (a) b(); else { throw new C(); }"),
        ("while (a is B) c += 1", "while (a instanceof B) c += 1;"),
        (
            "try { a() } catch (e: B) { return } finally { c() }",
            "try { a(); } catch (B e) { return; } finally { c(); }",
        ),
        ("assert(a)", "assert a;"),
        ("val a: B = object : B(c) { }", "B a = new B(c) { };"),
    ] {
        let in_java = parse(&format!("class T {{ void t() {{ {java} }} }}").into(), Depth::Full).unwrap();
        assert_eq!(body_shape(&parsed(&format!("fun t() {{ {kotlin} }}"))), body_shape(&in_java), "{kotlin}");
    }
}

#[test]
fn a_generic_call_binds_tighter_than_any_operator() {
    let file = parsed("fun t() { a shouldBe !b<C>() + d.e<F> { } * g }");
    let texts = |kind| file.root(0).subtree().filter(|node| node.kind() == kind).map(Node::text).collect::<Vec<_>>();
    assert_eq!(texts(Kind::Call)[1..], ["b<C>()", "d.e<F> { }"]);
    assert_eq!(texts(Kind::Binary), ["!b<C>() + d.e<F> { } * g", "d.e<F> { } * g"]);
}

#[test]
fn names_are_linked_to_the_declaration_in_view() {
    let text = "val top = 1\nfun t(a: A) { val a = a.b; a.let { f(it, top) { g(it) } }; for ((k, v) in a) h(\"$v\") }";
    let file = parsed(text);
    let names = file.root(0).subtree().filter(|node| node.kind() == Kind::Name);
    let declared: Vec<_> = names.map(|name| name.local_variable().map(|it| it.span().start as usize)).collect();
    let at = |code| text.find(code);
    assert_eq!(declared, [at("a: A"), at("a = "), at("{ f"), None, at("{ g"), at("a = "), at("v)")]);
}

#[test]
fn a_coroutine_builder_lends_its_block_to_the_function() {
    let file = parsed("@Test fun t() = scope.runTest(timeout = a) { b(); c() }");
    let test = file.root(0).methods().next().unwrap();
    assert_eq!(test.body().unwrap().text(), "{ b(); c() }");
    assert_eq!(test.child(Role::Builder).unwrap().argument_named("timeout").unwrap().text(), "a");
}

#[test]
fn a_companion_lends_its_members_to_the_class() {
    let file = parsed("class A(private val b: B) { companion object { @JvmStatic fun c() {} \n fun d() {} } }");
    let class = file.root(0).members_named("A").next().unwrap();
    let has = |name, modifier| class.members_named(name).next().unwrap().is(modifier);
    assert!(has("b", Modifiers::PRIVATE) && has("c", Modifiers::JVM_STATIC) && has("d", Modifiers::STATIC));
    assert!(!has("d", Modifiers::JVM_STATIC));
}

#[test]
fn every_spec_style_gives_methods_in_classes() {
    for (spec, names) in [
        (r#"FunSpec({ context("a") { test("b") {}; xtest("c").config(enabled = d) {} } })"#, "S.a#b S.a#c"),
        (r#"StringSpec({ "a" {}; "b".config(tags = c) {}; beforeTest {} })"#, "S#a S#b S#beforeTest"),
        (r#"ShouldSpec({ should("a") {} })"#, "S#a"),
        (r#"DescribeSpec({ describe("a") { it("b $c") {} } })"#, "S.a#b $c"),
        (r#"BehaviorSpec({ Given("a") { `when`("b") { Then("c") {} } } })"#, "S.a.b#c"),
        (r#"WordSpec({ "a" When { "b" should { "c" {} } } })"#, "S.a.b#c"),
        (r#"FreeSpec({ "a" - { "b" - { "c" {} } } })"#, "S.a.b#c"),
        (r#"FeatureSpec({ feature("a") { scenario("b") {} } })"#, "S.a#b"),
        (r#"ExpectSpec() { init { expect("a") {} } }"#, "S#a"),
        (
            r#"FunSpec({ fun a() {}; all.forEach { test(it.name) {} }; context("b") { withData(1) {} } })"#,
            "S#a S#it.name S.b#withData",
        ),
    ] {
        assert_eq!(method_names(&parsed(&format!("class S : {spec}"))).join(" "), names, "{spec}");
    }
}

#[test]
fn a_rejected_declaration_costs_only_itself() {
    let class = "class T {\n@Test\nfun a() {}\n@Test\nfun b() {\nc(§)\n}\n@Test\nfun § () {}\n@Test fun d() {}\n}";
    let spec = "class S : FunSpec({\ntest(\"a\") {\nb(§)\n}\ntest(\"c\") {}\n})";
    for (text, methods, left_out) in [
        (class, "T#a T#d", &["@Test\nfun b() {\nc(§)\n}", "@Test\nfun § () {}"][..]),
        (spec, "S#c", &["test(\"a\") {\nb(§)\n}"]),
    ] {
        let file = parsed(text);
        assert_eq!(method_names(&file).join(" "), methods);
        assert_eq!(file.left_out().iter().map(|part| &text[part.range()]).collect::<Vec<_>>(), left_out);
    }
}

#[test]
fn valid_code_that_the_grammar_rejects_is_read() {
    for code in [
        "when (a) {\n  0 -> b shouldBe \"c\"\n  else -> 1 to \"d\" // e\n  }",
        r#"a("""b\$""")"#,
        "a shouldBe /* language=JSON */ \"b\"",
        "a.use { b\n  ->\n  c(b)\n}",
        "a(String?::plus)",
        "onEach { a() }\ncatch<Throwable> { b() }",
        "@A([]) val b = 1",
    ] {
        let file = parsed(&format!("class T {{\nfun t() {{\n{code}\n}}\n}}"));
        assert_eq!((method_names(&file), file.left_out()), (vec!["T#t".to_owned()], &[][..]), "{code}");
    }
}

#[test]
fn a_file_that_is_surely_broken_is_refused() {
    let problem = |text: &str| parse_kotlin(&text.into(), Depth::Full).unwrap_err().problem;
    assert!(matches!(problem("class T { fun a() { b("), Problem::Syntax(_)));
    assert!(matches!(problem("class T {\n<<<<<<< ours\nfun a() {}\n=======\n>>>>>>> theirs\n}"), Problem::Syntax(_)));
    assert_eq!(problem("c\0l\0a\0s\0s\0"), Problem::Binary);
    assert_eq!(problem(&format!("val a = {}1{}", "(".repeat(30_000), ")".repeat(30_000))), Problem::TooDeep);
}

#[test]
fn long_chains_and_deep_lambdas_parse() {
    for code in [format!("a{}", ".b()".repeat(5_000)), format!("{}{}", "a { ".repeat(1_000), "} ".repeat(1_000))] {
        let file = parsed(&format!("class S : Base() {{ init {{ {code} }} }}"));
        assert!(file.root(0).subtree().filter(|node| node.kind() == Kind::Call).count() >= 1_000);
    }
}

#[test]
fn an_outline_has_the_same_members_without_bodies() {
    let text = "class A(val b: B) : C(d()) { val e = f()\n fun g(h: H = i()) = j()\n init { k() } }".into();
    let (outline, full) = (parse_kotlin(&text, Depth::Outline).unwrap(), parse_kotlin(&text, Depth::Full).unwrap());
    let members = |file: &ParsedFile| {
        let members = file.root(0).subtree().filter(|node| node.role() == Role::Member);
        members.map(|member| member.text().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(members(&outline), members(&full));
    assert!(outline.root(0).subtree().all(|node| !["f", "i", "j", "k"].contains(&node.name())));
}
