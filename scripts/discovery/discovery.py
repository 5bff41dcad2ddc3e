"""Holds what testsniff says of the scenarios equal to what the frameworks did with them.

discovery.py write PROJECT
discovery.py compare FINDINGS.json RUN...    a RUN is the output of Run.java, in a file named after the runner
"""

import json
import re
import sys
from dataclasses import replace
from pathlib import Path

from scenarios import Scenario, scenarios

# Which runs have a say on each kind of scenario.
RUNS = {"junit": ["own", "platform-5", "platform-6"], "jupiter": ["platform-5", "platform-6"], "testng": ["own"]}
TEST_FOLDER = "src/test/java"


def by_package() -> dict[str, Scenario]:
    """Each test class gets a name of its own, as a real project's have."""
    return {
        f"{scenario.style.runner}_{number}": replace(
            scenario, files=[source.replace("SampleTest", f"Sample{number}Test") for source in scenario.files]
        )
        for number, scenario in enumerate(scenarios())
    }


def path_of(package: str, source: str) -> str:
    name = re.findall(r"(?:class|interface) (\w+)", source)[0]
    return f"{TEST_FOLDER}/{package}/{name}.java"


def with_body(package: str, line: str) -> str:
    result = "" if " void " in line else "return 1;" if re.search(r" int \w+\(", line) else "return null;"
    line = line.replace("BODY", f'{{ System.out.println("ran {package}"); assert Math.random() < 1; {result} }}')
    return line.replace("CONTROL", "{ assert Math.random() < 1; }")


def write(project: Path) -> None:
    for package, scenario in by_package().items():
        for source in scenario.files:
            path = project / path_of(package, source)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"package {package}; " + "\n".join(with_body(package, line) for line in source.split("\n")))


def place_in_question(package: str, scenario: Scenario) -> tuple[str, int]:
    source = next(source for source in scenario.files if "BODY" in source)
    return path_of(package, source), source[: source.index("BODY")].count("\n") + 1


def compare(report: Path, runs: list[Path]) -> bool:
    ran = {run.name: set(re.findall(r"^ran (\w+)$", run.read_text(), re.MULTILINE)) for run in runs}
    files = json.loads(report.read_text())["files"]
    findings = {(file["path"], found["line"]): found for file in files for found in file["findings"]}
    all_scenarios, wrong, dropped = by_package(), 0, 0
    for package, scenario in all_scenarios.items():
        outcomes = {run: package in ran[run] for run in RUNS[scenario.style.runner]}
        found = findings.get(place_in_question(package, scenario))
        dropped += not any(outcomes.values())
        if all(outcomes.values()):
            is_right = found is None
        elif any(outcomes.values()):
            is_right = found is not None and found["severity"] != "error"
        else:
            is_right = found is not None
        if not is_right:
            wrong += 1
            print(f"{package}: ran: {outcomes}; testsniff: {found['message'] if found else 'nothing'}")
            print("   ", " ".join(" ".join(scenario.files).split()))
    print(f"{len(all_scenarios)} scenarios, {dropped} of them never run; testsniff is wrong on {wrong}")
    return wrong == 0 and 0 < dropped < len(all_scenarios)


if __name__ == "__main__":
    if sys.argv[1] == "write":
        write(Path(sys.argv[2]))
    else:
        sys.exit(not compare(Path(sys.argv[2]), [Path(name) for name in sys.argv[3:]]))
