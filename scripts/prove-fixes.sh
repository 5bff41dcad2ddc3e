#!/usr/bin/env bash
# Fixes a copy of a Java project, and checks the result with the real compiler and frameworks:
# the same tests pass after `--fix`, everything compiles after `--fix --unsafe-fixes`, and a second run changes nothing.
#
#     scripts/prove-fixes.sh [PROJECT]
#
# PROJECT has Maven's layout, and is by default the fixes' own samples. TESTSNIFF names the program, CLASSPATH the
# project's further jars, and JAVAC_FLAGS and JAVA_FLAGS further options.
# Needs Debian's default-jdk-headless, junit4, junit5, testng, libassertj-core-java and xmlstarlet.
set -euo pipefail
export LC_ALL=C.UTF-8
shopt -s nullglob

repository=$(realpath "$(dirname "$0")/..")
testsniff=$(realpath "${TESTSNIFF:-$repository/target/release/testsniff}")
read -ra javac_flags <<< "${JAVAC_FLAGS:-}"
read -ra java_flags <<< "${JAVA_FLAGS:-}"

jars=${CLASSPATH:-}
for name in junit4 hamcrest junit-jupiter-{api,engine,params} junit-vintage-engine opentest4j{,-reporting-{events,schema}} \
  junit-platform-{commons,console,engine,launcher,reporting} apiguardian-api picocli univocity-parsers \
  testng jcommander assertj-core byte-buddy; do
  jars+=${jars:+:}/usr/share/java/$name.jar
done

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R "${1:-$repository/crates/rules/tests/fixes}" "$work/project"
cd "$work/project"

# compile SOURCE_SET
compile() {
  rm -rf "${work:?}/$1" && mkdir "$work/$1"
  find "src/$1/java" -name '*.java' ! -name module-info.java -printf '"%p"\n' > "$work/sources"
  javac -nowarn -proc:none -encoding UTF-8 "${javac_flags[@]}" -cp "$work/main:$jars" -d "$work/$1" "@$work/sources"
  if [[ -d src/$1/resources ]]; then cp -R "src/$1/resources/." "$work/$1"; fi
}

# run_tests STAGE: writes a line for each test, with how it ended, to $work/STAGE.
run_tests() {
  local reports=$work/reports-$1 java=(java -ea "${java_flags[@]}" -cp "$work/test:$work/main:$jars") testng_classes
  compile test
  "${java[@]}" org.junit.platform.console.ConsoleLauncher --scan-classpath "$work/test" --details none \
    --reports-dir "$reports" > "$work/log" 2>&1 || true
  testng_classes=$(grep -rl '^import org.testng.annotations' src/test/java | sed 's|^src/test/java/||; s|\.java$||; y|/|.|' | paste -sd,) || true
  if [[ $testng_classes ]]; then
    "${java[@]}" org.testng.TestNG -d "$reports" -testclass "$testng_classes" >> "$work/log" 2>&1 || true
  fi
  xmlstarlet sel -T -t -m //testcase -v 'concat(@classname, " ", @name, " ")' \
    -i 'failure|error' -o failed --elif skipped -o skipped --else -o passed -b -n \
    "$reports"/TEST-*.xml "$reports"/junitreports/*.xml < /dev/null | sort > "$work/$1" || { cat "$work/log"; exit 1; }
  echo "$1: $(grep -c ' passed$' "$work/$1") of $(wc -l < "$work/$1") tests pass"
}

# fix FLAG...
fix() {
  "$testsniff" check --fix "$@" --fail-on never src/test > /dev/null
  "$testsniff" check --diff "$@" --fail-on never src/test > "$work/again" 2> /dev/null
  if [[ -s $work/again ]]; then
    cat "$work/again"
    echo "a second run would change the above" >&2
    exit 1
  fi
}

compile main
run_tests before
grep -q ' passed$' "$work/before"
fix
run_tests safe
diff "$work/before" "$work/safe"
fix --unsafe-fixes --min-severity info
run_tests unsafe
echo "What the unsafe fixes changed:"
diff "$work/safe" "$work/unsafe" | grep '^[<>]' || true
