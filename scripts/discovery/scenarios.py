"""Small test classes, over the combinations that decide whether a framework runs a method.

Each has one method in question, whose body is `BODY`. Where that method needs a test beside it, `CONTROL` is one.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

JUNIT4, JUPITER, TESTNG = "@org.junit.", "@org.junit.jupiter.api.", "@org.testng.annotations."
NESTED = f"{JUPITER}Nested"
TEST_CASE = "extends junit.framework.TestCase"
JUNIT4_RUNNER = "@org.junit.runner.RunWith(org.junit.runners.JUnit4.class)"
PER_CLASS = f"{JUPITER}TestInstance({JUPITER[1:]}TestInstance.Lifecycle.PER_CLASS)"
VISIBILITIES = ["public", "protected", "", "private"]
SIGNATURES = [
    f"{visible} {static} {result}" for visible, static, result in product(VISIBILITIES, ["", "static"], ["void", "int"])
]
FIXTURES = {
    JUNIT4: ["Before", "After", "BeforeClass", "AfterClass"],
    JUPITER: ["BeforeEach", "AfterEach", "BeforeAll", "AfterAll"],
    TESTNG: ["BeforeMethod", "AfterMethod", "BeforeClass", "AfterClass"],
}
SWITCHES = [f"{JUNIT4}Ignore", f"{JUPITER}Disabled", f"{TESTNG}Ignore"]


@dataclass(frozen=True)
class Style:
    """A way to write a test class."""

    runner: str
    # The package of its annotations.
    api: str
    test: str
    class_annotation: str = ""
    extends: str = ""

    def control(self, name: str = "testControl") -> str:
        return f"{self.test} public void {name}() CONTROL"

    def test_class(self, members: str, annotation: str = "", base: str = "", modifiers: str = "public") -> str:
        header = f"{annotation} {self.class_annotation} {modifiers} class SampleTest {base or self.extends}"
        return f"{header} {{\n{self.control()}\n{members}\n}}"

    def base_class(self, members: str, annotation: str = "", modifiers: str = "public") -> str:
        return f"{annotation} {self.class_annotation} {modifiers} abstract class Base {self.extends} {{\n{members}\n}}"


ANNOTATED = [
    Style(runner, api, f"{api}Test") for runner, api in [("junit", JUNIT4), ("jupiter", JUPITER), ("testng", TESTNG)]
]
STYLES = [
    *ANNOTATED,
    Style("junit", JUNIT4, "", extends=TEST_CASE),
    Style("junit", JUNIT4, f"{JUNIT4}Test", extends=TEST_CASE),
    Style("junit", JUNIT4, f"{JUNIT4}Test", JUNIT4_RUNNER, TEST_CASE),
    Style("testng", TESTNG, "", f"{TESTNG}Test"),
]


@dataclass(frozen=True)
class Scenario:
    style: Style
    # One top-level type each.
    files: list[str]


def signatures() -> Iterator[Scenario]:
    for style, signature in product(STYLES, SIGNATURES):
        # An unannotated method that is private, or returns a value, is a helper.
        if style.test or not ("private" in signature or "int" in signature):
            for name in ["testPays", "pays"] if style.test else ["testPays"]:
                yield Scenario(style, [style.test_class(f"{style.test} {signature} {name}() BODY")])
    for style in [style for style in STYLES if style.runner == "junit" and style.test]:
        yield Scenario(style, [style.test_class(f"{style.test} public void testPays(int amount) BODY")])
    jupiter = ANNOTATED[1]
    values = "@org.junit.jupiter.params.provider.ValueSource(ints = 1)"
    for signature in SIGNATURES:
        yield Scenario(jupiter, [jupiter.test_class(f"{JUPITER}RepeatedTest(2) {signature} pays() BODY")])
        method = f"@org.junit.jupiter.params.ParameterizedTest {values} {signature} pays(int amount) BODY"
        yield Scenario(jupiter, [jupiter.test_class(method)])
    for result in ["void", "int", "String", "java.util.stream.Stream<org.junit.jupiter.api.DynamicTest>"]:
        yield Scenario(jupiter, [jupiter.test_class(f"{JUPITER}TestFactory {result} pays() BODY")])


def missing_annotations() -> Iterator[Scenario]:
    for style, modifiers, name in product(STYLES, ["public", "", "public static"], ["testPays", "pays"]):
        if (modifiers, name) != ("public static", "pays"):
            yield Scenario(style, [style.test_class(f"{modifiers} void {name}() BODY")])
    for style, modifiers, name in product(STYLES, ["public", "protected"], ["setUp", "tearDown", "setup"]):
        yield Scenario(style, [style.test_class(f"{modifiers} void {name}() BODY")])


def containers() -> Iterator[Scenario]:
    for style in STYLES:
        test = f"{style.test} public void testPays() BODY"
        yield Scenario(style, [style.test_class(test, modifiers="")])
        for modifiers in ["public", ""]:
            yield Scenario(
                style, [style.base_class(test, modifiers=modifiers), style.test_class("", base="extends Base")]
            )
        marks = ["", NESTED] if style.api == JUPITER else [""]
        for mark, visible, static in product(marks, VISIBILITIES, ["", "static"]):
            header = f"{mark} {style.class_annotation} {visible} {static} class Inner {style.extends}"
            yield Scenario(style, [style.test_class(f"{header} {{\n{test}\n}}")])
    for style in ANNOTATED:
        test = f"{style.test} public void pays() BODY"
        contract = f"public interface Base {{\n{style.test} default void pays() BODY\n}}"
        yield Scenario(style, [contract, style.test_class("", base="implements Base")])
        for outer, inner in product(["", NESTED], repeat=2) if style.api == JUPITER else []:
            yield Scenario(style, [style.test_class(f"{outer} class A {{ {inner} class B {{\n{test}\n}} }}")])
            for abstract in ["", "abstract"]:
                yield Scenario(
                    style,
                    [style.test_class(f"{outer} {abstract} class A {{}} {inner} class B extends A {{\n{test}\n}}")],
                )
            yield Scenario(style, [style.test_class(f"{outer} class A {{\n{test}\n}} {inner} class B extends A {{}}")])
            yield Scenario(
                style, [style.test_class(f"{outer} interface A {{}} {inner} class B implements A {{\n{test}\n}}")]
            )
            base = style.base_class(f"{inner} class B {{\n{test}\n}}", outer)
            yield Scenario(style, [base, style.test_class("", base="extends Base")])


def overrides() -> Iterator[Scenario]:
    bases = [
        ("public abstract class Base {{\n{} public void pays() {{}}\n}}", "extends"),
        ("public abstract class Base {{\n{} public abstract void pays();\n}}", "extends"),
        ("public interface Base {{\n{} default void pays() {{}}\n}}", "implements"),
        ("public interface Base {{\n{} void pays();\n}}", "implements"),
    ]
    for style, (base, keyword) in product(ANNOTATED, bases):
        for mark in [style.test, *(style.api + name for name in FIXTURES[style.api][:2])]:
            for own in ["", "@Override", mark]:
                sample = style.test_class(f"{own} public void pays() BODY", base=f"{keyword} Base")
                yield Scenario(style, [base.format(mark), sample])
            middle = f"public abstract class Middle {keyword} Base {{\npublic abstract void pays();\n}}"
            yield Scenario(
                style, [base.format(mark), middle, style.test_class("public void pays() BODY", base="extends Middle")]
            )
    for style, name in product(STYLES, ["setUp", "tearDown"]):
        base = style.base_class(f"public void {name}() {{}}")
        yield Scenario(style, [base, style.test_class(f"@Override public void {name}() BODY", base="extends Base")])
    for style in ANNOTATED:
        # The override is reached through another method that runs.
        base = style.base_class(f"{style.test} public void pays() {{}}\n{style.test} public void all() {{ pays(); }}")
        yield Scenario(style, [base, style.test_class("@Override public void pays() BODY", base="extends Base")])
        base = style.base_class(f"{style.api}{FIXTURES[style.api][2]} public static void open() {{}}")
        yield Scenario(style, [base, style.test_class("public static void open() BODY", base="extends Base")])


def switches() -> Iterator[Scenario]:
    for style, switch in product(STYLES, SWITCHES):
        test = f"{style.test} public void testPays() BODY"
        yield Scenario(style, [style.test_class(f"{switch} {test}")])
        yield Scenario(style, [style.test_class(test, switch)])
        yield Scenario(style, [style.base_class("", switch), style.test_class(test, base="extends Base")])
        yield Scenario(
            style,
            [f"{switch} public interface Base {{}}", style.test_class(test, base=f"{style.extends} implements Base")],
        )
        base = style.base_class(f"{switch} {style.test} public void testPays() {{}}")
        yield Scenario(style, [base, style.test_class(test, base="extends Base")])
        nested = f"{style.class_annotation} public static class Inner {style.extends} {{\n{test}\n}}"
        yield Scenario(style, [style.test_class(nested, switch)])
        if style.api == JUPITER:
            yield Scenario(style, [style.test_class(f"{NESTED} class Inner {{\n{test}\n}}", switch)])
    testng, off = ANNOTATED[2], f"{TESTNG}Test(enabled = false)"
    yield Scenario(testng, [testng.test_class(f"{off} public void pays() BODY")])
    for own in ["", testng.test]:
        test = f"{own} public void pays() BODY"
        yield Scenario(testng, [testng.test_class(test, off)])
        for mark in ["", testng.test]:
            yield Scenario(testng, [testng.base_class("", off), testng.test_class(test, mark, "extends Base")])


def fixtures() -> Iterator[Scenario]:
    for style, api in product(STYLES, FIXTURES):
        for name in FIXTURES[api]:
            is_own = api == style.api and style in ANNOTATED
            for signature in SIGNATURES if is_own else ["public void", "public static void"]:
                yield Scenario(style, [style.test_class(f"{api}{name} {signature} open() BODY")])
    jupiter = ANNOTATED[1]
    for name, static in product(FIXTURES[JUPITER], ["", "static"]):
        fixture = f"{JUPITER}{name} {static} void open() BODY"
        yield Scenario(jupiter, [jupiter.test_class(fixture, PER_CLASS)])
        yield Scenario(jupiter, [jupiter.base_class("", PER_CLASS), jupiter.test_class(fixture, base="extends Base")])
        yield Scenario(jupiter, [jupiter.base_class(fixture), jupiter.test_class("", PER_CLASS, "extends Base")])
        inner = f"{NESTED} class Inner {{\n{jupiter.control('inner')}\n{fixture}\n}}"
        yield Scenario(jupiter, [jupiter.test_class(inner, PER_CLASS)])


def scenarios() -> list[Scenario]:
    return [*signatures(), *missing_annotations(), *containers(), *overrides(), *switches(), *fixtures()]
