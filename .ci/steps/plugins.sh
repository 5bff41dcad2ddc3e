#!/usr/bin/env bash
# Lints and publishes the plug-ins, then has Maven and Gradle build a project of three modules outside the checkout.
# `TESTSNIFF` names the binary, and `GRADLE` another Gradle.
set -euo pipefail

checkout=$PWD
scratch=$(mktemp -d)
trap 'cd /; "${GRADLE-true}" --quiet --stop || true; rm -rf "$scratch"' EXIT

if ! dpkg -s maven default-jdk-headless > /dev/null 2>&1; then
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends maven default-jdk-headless
fi
if [[ -z ${GRADLE-} ]]; then
  micromamba create --yes --quiet --no-deps --prefix "$scratch/tools" --channel conda-forge gradle=9
  GRADLE=$scratch/tools/bin/gradle
fi

# A local repository and a Gradle home of the step's own, so that the developer's stay as they are.
repository=$checkout/target/maven-repository
export MAVEN_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dmaven.repo.local=$repository"
export GRADLE_USER_HOME=$checkout/target/gradle-home
rm -rf "$GRADLE_USER_HOME/caches/build-cache-1"
mkdir -p "$GRADLE_USER_HOME"
cat > "$GRADLE_USER_HOME/gradle.properties" << EOF
org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC
org.gradle.caching=true
org.gradle.configuration-cache=true
org.gradle.parallel=true
org.gradle.warning.mode=fail
EOF

binary=$(realpath "${TESTSNIFF-target/release/testsniff}")
version=$("$binary" --version | cut -d ' ' -f 2)
target=$(rustc --print host-tuple)
plugins/publish.sh "$target=$binary"

log=$scratch/log
die() { cat "$log" && echo "FAILED: $1" && exit 1; }
passes() { "$@" > "$log" 2>&1 || die "$* failed"; }
fails() { ! "$@" > "$log" 2>&1 || die "$* passed"; }
has() { grep --quiet --extended-regexp -- "$1" "${2-$log}" || die "no \`$1\` in ${2-the log}"; }
lacks() { ! grep --quiet --extended-regexp -- "$1" "${2-$log}" || die "\`$1\` in ${2-the log}"; }
maven() { mvn --batch-mode --threads 2 -DskipTests "$@"; }
gradle() { "$GRADLE" --console=plain "-Dmaven.repo.local=$repository" "$@"; }

enter_new_project() {
  cp -R "$checkout/plugins/test/$1" "$scratch/$2"
  cp -R "$checkout/plugins/test/sources/." "$scratch/$2/shop"
  cd "$scratch/$2/shop"
  git init --quiet
  sed -i "s/VERSION/$version/" ./*.*
}
add_test_outside_the_includes() {
  sed 's/TillSpec/TillTest/; s/"paid"/"paid by card"/' till/src/test/java/shop/TillSpec.java > till/src/test/java/shop/TillTest.java
}
error='cart/src/test/java/shop/CartSpec.java:11:5: error.*incomplete-assertion'

echo "Maven"
enter_new_project maven "maven's project"
fails maven verify --projects cart
has "\[ERROR\] $error"
for format in html sarif xml; do has incomplete-assertion "cart/target/testsniff/testsniff.$format"; done
has '"java_release":8,.*"junit:junit:4.13.2"' cart/target/testsniff/build-info.json
passes maven verify --projects till --also-make
has '\[WARNING\] till/checks/shop/DrawerSpec.java:.*ignored-test'
lacks 'undiscovered-test|unknown-test|CartSpec'
passes maven --offline testsniff:fix
lacks println cart/src/test/java/shop/CartSpec.java
passes maven --offline testsniff:baseline
passes maven --offline verify -Dtestsniff.failOn=warning
add_test_outside_the_includes
fails maven --offline testsniff:check
has 'TillTest.java:.*error.*undiscovered-test'
echo 'select = 1' > testsniff.toml
fails maven --offline testsniff:check -Dtestsniff.failOn=never
has 'testsniff.toml'

echo "Gradle"
enter_new_project gradle "gradle's project"
fails gradle :cart:check
has "$error"
has 'Checked 1 test in 1 file'
for format in html sarif xml; do has incomplete-assertion "cart/build/reports/testsniff/testsniff.$format"; done
has '"junit:junit:4.13.2"' cart/build/tmp/testsniffCheck/build-info.json
passes gradle :till:testsniffCheck
has 'till/checks/shop/DrawerSpec.java:.*ignored-test'
lacks 'undiscovered-test|unknown-test|CartSpec'
passes gradle :till:testsniffCheck
has 'Reusing configuration cache'
has ':till:testsniffCheck UP-TO-DATE'
# A change in another module's helper is a change of this module's verdicts.
sed -i 's/assertThat(receipt).*/receipt.trim();/' base/src/main/java/shop/Checks.java
passes gradle :till:testsniffCheck
has ':till:testsniffCheck$'
echo "project(':till') { test.systemProperty 'junit.jupiter.testinstance.lifecycle.default', 'per_class' }" >> build.gradle
passes gradle :till:testsniffCheck
has ':till:testsniffCheck$'
# Fixtures are also judged by the projects that use them, which are no inputs.
echo "project(':till') { apply plugin: 'java-test-fixtures' }" >> build.gradle
passes gradle :till:testsniffCheck
passes gradle :till:testsniffCheck
has ':till:testsniffCheck$'

enter_new_project gradle elsewhere
passes gradle --offline :till:testsniffCheck
has ':till:testsniffCheck FROM-CACHE'
passes gradle --offline testsniffFix
lacks println cart/src/test/java/shop/CartSpec.java
echo 'baseline = "known.txt"' > testsniff.toml
passes gradle --offline testsniffBaseline
passes gradle --offline testsniffCheck -Ptestsniff.failOn=warning
sed -i '/incomplete-assertion/d' known.txt
add_test_outside_the_includes
fails gradle --offline testsniffCheck -Ptestsniff.failOn=warning --continue
has 'CartSpec.java:.*incomplete-assertion'
has 'TillTest.java:.*error.*undiscovered-test'

echo "A release's repository"
mkdir -p "$scratch/release/archives" && cd "$scratch/release"
windows=x86_64-pc-windows-msvc
install -D "$binary" "testsniff-v$version-$target/testsniff"
install -D "$checkout/README.md" "testsniff-v$version-$windows/testsniff.exe"
tar -cf - "testsniff-v$version-$target" | gzip --fast > "archives/testsniff-v$version-$target.tar.gz"
jar --create --no-manifest --file "archives/testsniff-v$version-$windows.zip" "testsniff-v$version-$windows"
bash "$checkout/.github/release/maven-repository.sh" "v$version" archives
passes jar --list --file archives/*-maven-repository.zip
for file in "$target.exe" "$windows.exe" "maven-plugin-$version.jar" "gradle-plugin-$version.jar" "gradle.plugin-$version.pom"; do
  has "$file$"
done
