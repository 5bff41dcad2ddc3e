#!/usr/bin/env bash
# Times a warm build of 50 modules, each with 10 classes and 100 tests, without and with the published plug-in.
#
#     plugins/test/measure.sh maven|gradle VERSION [HYPERFINE-OPTION...]
#
# The tests are compiled and not run, which would only add noise.
set -euo pipefail

tool=${1:?name maven or gradle} version=${2:?name the published version}
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$(dirname "$0")/$tool/." "$scratch"
cd "$scratch/shop"
git init --quiet
printf 'target\nbuild\n.gradle\n' > .gitignore

for module in m{1..50}; do
  mkdir -p "$module"/src/{main,test}/java/"$module"
  [[ $tool == gradle ]] || sed "s/>cart</>$module</" cart/pom.xml > "$module/pom.xml"
  for class in Cart{1..10}; do
    echo "package $module; class $class { int add(int count) { return count; } }" > "$module/src/main/java/$module/$class.java"
    {
      echo "package $module; import org.junit.Test; import static org.assertj.core.api.Assertions.*; public class ${class}Spec {"
      for count in {1..10}; do
        printf '  @Test\n  public void adds%s() {\n    int sum = new %s().add(%s);\n    assertThat(sum).isEqualTo(%s);\n  }\n' "$count" "$class" "$count" "$count"
      done
      echo '}'
    } > "$module/src/test/java/$module/${class}Spec.java"
  done
done

if [[ $tool == maven ]]; then
  sed -i "s/VERSION/$version/; /<module>/d; s|<modules>|&$(printf '<module>m%s</module>' {1..50})|" pom.xml
  build='mvn --quiet --offline verify -DskipTests'
  mvn --quiet verify -DskipTests
  cp -a . ../plain
  sed -i '/<build>/,/<\/build>/d' ../plain/pom.xml
else
  sed -i "s/^include.*/(1..50).each { include \"m\$it\" }/" settings.gradle
  sed -i "s/VERSION/$version/; /^project/,\$d" build.gradle
  build='gradle --quiet --parallel --configuration-cache testClasses check --exclude-task test'
  cp -a . ../plain
  sed -i '1,/^subprojects/c subprojects {' ../plain/build.gradle
  trap 'cd /; gradle --quiet --stop; rm -rf "$scratch"' EXIT
fi
hyperfine --warmup 2 "$@" --command-name without "cd ../plain && $build" --command-name with "$build"
