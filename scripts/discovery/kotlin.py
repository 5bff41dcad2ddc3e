"""Holds what testsniff says of Kotlin scenarios equal to what the frameworks did with them.

kotlin.py write PROJECT
kotlin.py compare FINDINGS.json RUN...    a RUN is the output of Run.java
kotlin.py fixed FINDINGS.json RUN...      the findings are from before the fixes, and the runs from after
"""

import json
import re
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

TEST_FOLDER = "src/test/kotlin"
IMPORTS = [
    "io.kotest.core.spec.style.*",
    "kotlin.test.Test",
    "kotlin.test.assertEquals",
    "kotlin.test.assertFailsWith",
    "kotlinx.coroutines.*",
    "kotlinx.coroutines.test.*",
    "org.assertj.core.api.Assertions.assertThat",
]
JUPITER = "@org.junit.jupiter.api."
# The runner, and the annotation of a test. On this class path, kotlin.test stands for Jupiter.
TESTS = [
    ("junit", "@org.junit.Test"),
    ("jupiter", f"{JUPITER}Test"),
    ("jupiter", "@kotlin.test.Test"),
    ("testng", "@org.testng.annotations.Test"),
]
# `RAN` prints that it was reached, and gives `Unit`. The line that has it is the one in question.
FUNCTIONS = [
    "fun t() { RAN }",
    "internal fun `with spaces`() { RAN }",
    "fun t() = assertEquals(Unit, RAN)",
    "fun t() = assertThat(RAN).isNotNull()",
    "fun t() = assertThat(RAN.let { null as Any? }).isNull()",
    "fun t() = assertFailsWith<Error> { RAN; throw Error() }",
    "fun t() = runBlocking { RAN }",
    "fun t() = runBlocking { RAN; assertThat(1).isPositive() }",
    "fun t() = runBlocking { RAN; launch { } }",
    "fun t(): Unit = runBlocking { RAN; assertThat(1).isPositive() }",
    "fun t() = runBlocking<Unit> { RAN; assertThat(1).isPositive() }",
    "fun t() = runTest { RAN; assertThat(1).isPositive() }",
    "fun t(): TestResult = runTest { RAN }",
    "fun t() = with(1) { RAN; assertThat(this).isPositive() }",
    "fun t() = { RAN }",
    "fun t() = listOf(1).map { RAN }",
    "fun t() = listOf(1).forEach { RAN }",
    "fun t() = runBlocking { RAN; assertThat(true).isTrue }",
    "fun t() = runBlocking { try { RAN; assertThat(1).isPositive() } finally { } }",
    "fun t() = runBlocking { if (isActive) assertThat(RAN).isNotNull() }",
    "fun t() = StringBuilder().apply { RAN }",
    'fun t() = System.getProperty("user.dir")?.let { RAN }',
]
FIXTURES = [("junit", "@org.junit.", "BeforeClass", "Before"), ("jupiter", JUPITER, "BeforeAll", "BeforeEach")]
# Checks that cannot fail, or fail with the wrong words, until they are fixed. `RAN` shows the right failure.
IDLE_CHECKS = [
    ("assertThat(1 > 2)", ""),
    ("assertThat(1 + 1).equals(3)", "expected: 3"),
    ('System.getProperty("none")?.let { assertEquals("a", it) }', ""),
    ("assertEquals(listOf(1).size, 2)", "expected: <2>"),
]
SPECS = [
    'FunSpec({\ntest("a") { RAN }\n})',
    'FunSpec({\ntest("f:a") { RAN }\ntest("b") { }\n})',
    'FunSpec({\ntest("f:a") { }\ntest("b") { RAN }\n})',
    'FunSpec({\ntest("f:a") { }\ncontext("b") {\ntest("c") { RAN }\n}\n})',
    'FunSpec({\ncontext("a") { test("f:b") { } }\ntest("c") { RAN }\n})',
    'FunSpec({\nxtest("a") { RAN }\n})',
    'FunSpec({\ntest("a").config(enabled = false) { RAN }\n})',
    'StringSpec({\n"!a" { RAN }\n})',
    'StringSpec({\n"f:a" { }\n"b" { RAN }\n})',
    'DescribeSpec({\nxdescribe("a") {\nit("b") { RAN }\n}\n})',
    'BehaviorSpec({\nGiven("a") { When("b") {\nxThen("c") { RAN }\n} }\n})',
    'WordSpec({\n"a" should {\n"b" { RAN }\n}\n})',
    'FreeSpec({\n"!a" - {\n"b" { RAN }\n}\n})',
]


def scenarios() -> Iterator[tuple[str, str]]:
    """Each runner with the text of a class, whose name is `NAME`."""
    for (runner, test), function in product(TESTS, FUNCTIONS):
        yield runner, f"class NAME {{\n{test} {function}\n}}"
    for runner, test in TESTS[:3]:
        yield runner, f"class NAME {{\n{test} private fun t() {{ RAN }}\n}}"
        yield runner, f"class NAME {{\ninner class Inner {{\n{test} fun t() {{ RAN }}\n}}\n}}"
    for runner, test in TESTS[:2]:
        yield runner, f"class NAME {{\n{test} suspend fun t() {{ RAN }}\n}}"
        yield runner, f"object NAME {{\n{test} fun t() {{ RAN }}\n}}"
        yield runner, f"interface Shared {{\n{test} fun t() {{ RAN }}\n}}\nclass NAME : Shared"
    yield "jupiter", f"private class NAME {{\n{JUPITER}Test fun t() {{ RAN }}\n}}"
    yield "jupiter", f"class NAME {{\n{JUPITER}Nested inner class Inner {{\n{JUPITER}Test fun t() {{ RAN }}\n}}\n}}"
    for runner, api, once, each in FIXTURES:
        control = f"{api}Test fun t() {{ }}"
        for phase, static in product([once, each], ["", "@JvmStatic"]):
            yield (
                runner,
                f"class NAME {{\n{control}\ncompanion object {{\n{api}{phase} {static} fun f() {{ RAN }}\n}}\n}}",
            )
        for phase, body in product([once, each], ["{ RAN }", "= StringBuilder().apply { RAN }"]):
            yield runner, f"class NAME {{\n{control}\n{api}{phase} fun f() {body}\n}}"
    for check, words in IDLE_CHECKS:
        watch = f'{JUPITER}Test fun t() {{ runCatching(::probe).onFailure {{ if ("{words}" in "$it") RAN }} }}'
        yield "jupiter", f"class NAME {{\n{watch}; {JUPITER}Test fun probe() {{ {check} }}\n}}"
    control = "@Test fun other() { }"
    yield "jupiter", f"class NAME {{\n{control}\nfun `is forgotten`() {{ RAN; assertEquals(1, hashCode()) }}\n}}"
    for spec in SPECS:
        yield "kotest", f"class NAME : {spec}"


def sources() -> dict[str, str]:
    """By package."""
    header = "".join(f"import {name}\n" for name in IMPORTS)
    return {
        f"{runner}_{number}": f"package {runner}_{number}\n{header}{text.replace('NAME', f'Sample{number}Test')}\n"
        for number, (runner, text) in enumerate(scenarios())
    }


def write(project: Path) -> None:
    (project / TEST_FOLDER).mkdir(parents=True)
    for package, source in sources().items():
        (project / TEST_FOLDER / f"{package}.kt").write_text(source.replace("RAN", f'println("ran {package}")'))


def outcomes(report: Path, runs: list[Path]) -> Iterator[tuple[str, Any, bool]]:
    """Each scenario's source, the finding on its line in question if there is one, and whether that line ran."""
    ran = {package for run in runs for package in re.findall(r"^ran (\w+)$", run.read_text(), re.MULTILINE)}
    files = json.loads(report.read_text())["files"]
    findings = {(file["path"], found["line"]): found for file in files for found in file["findings"]}
    for package, source in sources().items():
        line = source[: source.index("RAN")].count("\n") + 1
        yield source, findings.get((f"{TEST_FOLDER}/{package}.kt", line)), package in ran


def holds(command: str, report: Path, runs: list[Path]) -> bool:
    every = list(outcomes(report, runs))
    if command == "fixed":
        claims = [(source, found, ran) for source, found, ran in every if found and found["fix"]]
        wrong = [(source, "fixed, and still does not run") for source, _, ran in claims if not ran]
    else:
        claims = [outcome for outcome in every if outcome[1]]
        wrong = [
            (source, found["message"] if found else "not run") for source, found, ran in every if ran == bool(found)
        ]
    for source, problem in wrong:
        print(f"{source.split()[1]}: {problem}\n   ", " ".join(source.splitlines()[len(IMPORTS) + 1 :]))
    print(f"{command}: {len(every)} scenarios, {len(claims)} claims; testsniff is wrong on {len(wrong)}")
    return not wrong and 0 < len(claims) < len(every)


if __name__ == "__main__":
    if sys.argv[1] == "write":
        write(Path(sys.argv[2]))
    else:
        sys.exit(not holds(sys.argv[1], Path(sys.argv[2]), [Path(name) for name in sys.argv[3:]]))
