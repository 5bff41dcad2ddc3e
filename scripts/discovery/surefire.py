"""Holds `undiscovered-test` equal to what Maven ran, over class names and ways to configure Surefire and Failsafe.

surefire.py write PROJECT
surefire.py compare FINDINGS.json MAVEN_LOG
"""

import json
import re
import sys
from itertools import product
from pathlib import Path

NAMES = ["CartTest", "TestCart", "CartTests", "CartTestCase", "CartTest2", "Carttest", "CartSpec", "CartIT", "ITCart"]
FOLDERS = {"shop": "src/test/java", "extra": "src/it/java"}
JUPITER = "<groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>6.1.3</version>"


def plugin(name: str, content: str) -> str:
    return f"<plugin><artifactId>maven-{name}-plugin</artifactId>{content}</plugin>"


def includes(pattern: str) -> str:
    return f"<configuration><includes><include>{pattern}</include></includes></configuration>"


def execution(goal: str, configuration: str = "") -> str:
    goals = f"<goals><goal>{goal}</goal></goals>"
    return f"<executions><execution><id>more</id>{goals}{configuration}</execution></executions>"


# Each module's parent, and what its `build` element holds.
MODULES = {
    "defaults": ("root", ""),
    "glob": ("root", f"<plugins>{plugin('surefire', includes('**/*Spec.java'))}</plugins>"),
    "list": ("root", f"<plugins>{plugin('surefire', includes('*Spec, Test*.class'))}</plugins>"),
    "qualified": ("root", f"<plugins>{plugin('surefire', includes('shop.Cart*2'))}</plugins>"),
    "execution": ("root", f"<plugins>{plugin('surefire', execution('test', includes('*Spec')))}</plugins>"),
    "failsafe": ("root", f"<plugins>{plugin('failsafe', execution('integration-test'))}</plugins>"),
    "inherited": ("specs", ""),
}


def pom(name: str, parent: str, content: str) -> str:
    path = "../specs" if parent == "specs" else ".."
    coordinates = "<groupId>shop</groupId><version>1</version>"
    inherits = f"<parent>{coordinates}<artifactId>{parent}</artifactId><relativePath>{path}</relativePath></parent>"
    header = f"<modelVersion>4.0.0</modelVersion>{inherits if parent else coordinates}<artifactId>{name}</artifactId>"
    return f"<project>{header}{content}</project>"


def poms() -> dict[str, str]:
    versions = {"surefire": "3.5.4", "failsafe": "3.5.4", "compiler": "3.14.1"}
    pinned = "".join(plugin(name, f"<version>{version}</version>") for name, version in versions.items())
    root = f"""<packaging>pom</packaging>
        <modules>{"".join(f"<module>{name}</module>" for name in ["specs", *MODULES])}</modules>
        <properties><maven.compiler.release>17</maven.compiler.release><ending>Spec</ending></properties>
        <dependencies><dependency>{JUPITER}</dependency></dependencies>
        <build><pluginManagement><plugins>{pinned}</plugins></pluginManagement></build>"""
    managed = (
        f"<pluginManagement><plugins>{plugin('surefire', includes('**/*${ending}.java'))}</plugins></pluginManagement>"
    )
    return {
        ".": pom("root", "", root),
        "specs": pom("specs", "root", f"<packaging>pom</packaging><build>{managed}</build>"),
        **{name: pom(name, parent, f"<build>{build}</build>") for name, (parent, build) in MODULES.items()},
    }


def classes() -> dict[str, list[str]]:
    """The classes of each source file."""
    files = product(MODULES, FOLDERS.items(), NAMES)
    return {
        f"{module}/{folder}/{package}/{name}.java": [name, f"{name}.PartTest"] if package == "shop" else [name]
        for module, (package, folder), name in files
    }


def source(path: str, names: list[str]) -> str:
    tests = [
        f'@org.junit.jupiter.api.Test void pays() {{ System.out.println("ran {path} {name}"); }}' for name in names
    ]
    nested = "".join(f"static class PartTest {{ {test} }}" for test in tests[1:])
    return f"package {Path(path).parent.name}; class {names[0]} {{ {tests[0]} {nested} }}"


def write(project: Path) -> None:
    files = {f"{folder}/pom.xml": text for folder, text in poms().items()}
    files |= {path: source(path, names) for path, names in classes().items()}
    for path, text in files.items():
        (project / path).parent.mkdir(parents=True, exist_ok=True)
        (project / path).write_text(text)


def compare(report: Path, log: Path) -> bool:
    ran = set(re.findall(r"ran (\S+) (\S+)$", log.read_text(), re.MULTILINE))
    files = json.loads(report.read_text())["files"]
    reported = {(file["path"], found["class"]) for file in files for found in file["findings"]}
    every = [(path, name) for path, names in classes().items() for name in names]
    wrong = [place for place in every if (place in ran) == (place in reported)]
    for path, name in wrong:
        print(f"{path}: {name}", "ran, and is reported" if (path, name) in ran else "did not run, and is not reported")
    print(f"{len(every)} classes, {len(ran)} of them run by Maven; testsniff is wrong on {len(wrong)}")
    return bool(ran) and not wrong


if __name__ == "__main__":
    if sys.argv[1] == "write":
        write(Path(sys.argv[2]))
    else:
        sys.exit(not compare(Path(sys.argv[2]), Path(sys.argv[3])))
