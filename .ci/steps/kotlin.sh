#!/usr/bin/env bash
# Compiles generated Kotlin tests, runs them on JUnit 4, 5 and 6, TestNG and Kotest, and holds testsniff's claims equal to
# what ran. Then it makes the fixes, and does both again. discovery.sh lints the scripts.
set -euo pipefail

packages=(default-jdk-headless maven python3)
if ! dpkg -s "${packages[@]}" > /dev/null 2>&1; then
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends "${packages[@]}"
fi

testsniff=$(realpath "${TESTSNIFF:-target/release/testsniff}")
tools=$PWD/scripts/discovery
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export PYTHONDONTWRITEBYTECODE=1 JAVA_TOOL_OPTIONS='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC'

kotlin=2.2.20
compiler=$(scripts/class-path.sh "org.jetbrains.kotlin:kotlin-compiler-embeddable:$kotlin")
# libraries JUPITER_VERSION PLATFORM_VERSION
libraries() {
  scripts/class-path.sh "org.junit.jupiter:junit-jupiter-engine:$1" "org.junit.jupiter:junit-jupiter-api:$1" \
    "org.junit.vintage:junit-vintage-engine:$1" "org.junit.platform:junit-platform-"{launcher,commons,engine}":$2" \
    "org.jetbrains.kotlin:kotlin-"{stdlib,reflect,test-junit5}":$kotlin" org.testng:testng:7.13.0 \
    org.jetbrains.kotlinx:kotlinx-coroutines-test-jvm:1.10.2 io.kotest:kotest-runner-junit5-jvm:6.0.4 \
    org.assertj:assertj-core:3.27.7
}
five=$(libraries 5.14.5 1.14.5)
six=$(libraries 6.1.3 6.1.3)

compile() {
  rm -rf classes
  java -cp "$compiler" org.jetbrains.kotlin.cli.jvm.K2JVMCompiler -no-stdlib -no-reflect -nowarn -jvm-target 17 \
    -cp "$five" -d classes src
  rm -r classes/META-INF
}

# run JARS RUNNER OUTPUT: the frameworks' complaints about the scenarios are expected, and shown only if the run dies.
run() {
  java -cp "$1:classes:runner" Run classes "$2" > "$3" 2> log || { tail -n 40 log; exit 1; }
}

# check JUPITER_VERSION OPTION...
check() {
  echo "dependencies { testImplementation(\"org.junit.jupiter:junit-jupiter:$1\") }" > build.gradle.kts
  "$testsniff" check --select test-never-runs,fixture-never-runs,ignored-test,incomplete-assertion,swapped-arguments \
    --fail-on never --format json "${@:2}" > findings.json
}

python3 "$tools/kotlin.py" write "$work"
cd "$work"
javac -cp "$five" -d runner "$tools/Run.java"
compile
run "$five" testng testng
run "$six" platform platform
check 6.1.3
python3 "$tools/kotlin.py" compare findings.json platform testng
run "$five" platform platform
check 5.14.5
python3 "$tools/kotlin.py" compare findings.json platform testng

mv findings.json before.json
check 5.14.5 --fix --unsafe-fixes
compile
run "$five" testng testng
run "$five" platform platform
python3 "$tools/kotlin.py" fixed before.json platform testng
