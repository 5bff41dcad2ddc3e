#!/usr/bin/env bash
# Generates test classes, runs them on JUnit 4, 5 and 6, TestNG and Maven, and holds testsniff's claims equal to what ran.
set -euo pipefail

packages=(default-jdk-headless maven python3-venv)
if ! dpkg -s "${packages[@]}" > /dev/null 2>&1; then
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends "${packages[@]}"
fi

testsniff=$(realpath "${TESTSNIFF:-target/release/testsniff}")
tools=$PWD/scripts/discovery
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export PYTHONDONTWRITEBYTECODE=1 JAVA_TOOL_OPTIONS='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC'

python3 -m venv "$work/venv"
PATH=$work/venv/bin:$PATH
pip install --quiet --requirement "$tools/requirements.txt"
ruff check --no-cache "$tools"
ruff format --no-cache --check "$tools"
mypy --strict --cache-dir "$work/mypy" "$tools"

# frameworks JUPITER_VERSION PLATFORM_VERSION
frameworks() {
  scripts/class-path.sh "org.junit.jupiter:junit-jupiter:$1" "org.junit.vintage:junit-vintage-engine:$1" \
    "org.junit.platform:junit-platform-launcher:$2" org.testng:testng:7.13.0
}
five=$(frameworks 5.14.5 1.14.5)
six=$(frameworks 6.1.3 6.1.3)

# run JARS RUNNER OUTPUT: the frameworks' complaints about the scenarios are expected, and shown only if the run dies.
run() {
  java -cp "$1:classes:runner" Run classes "$2" > "$3" 2> log || { tail -n 40 log; exit 1; }
}

python3 "$tools/discovery.py" write "$work/frameworks"
cd "$work/frameworks"
javac -Xlint:all -Werror -cp "$five" -d runner "$tools/Run.java"
find src -name '*.java' > sources
javac -proc:none -cp "$five" -d classes @sources
run "$five" own own
run "$five" platform platform-5
run "$six" platform platform-6
"$testsniff" check --select test-never-runs,fixture-never-runs,ignored-test --fail-on never --format json > findings.json
python3 "$tools/discovery.py" compare findings.json own platform-5 platform-6

python3 "$tools/surefire.py" write "$work/maven"
cd "$work/maven"
"$testsniff" check --select undiscovered-test --fail-on never --format json > findings.json
mvn --batch-mode --quiet -DforkCount=0 integration-test > log || { tail -n 40 log; exit 1; }
python3 "$tools/surefire.py" compare findings.json log
