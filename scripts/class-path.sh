#!/usr/bin/env bash
# Fetches libraries and their dependencies with Maven, and prints their class path.
#
#     scripts/class-path.sh GROUP:ARTIFACT:VERSION...
#
# Needs Debian's maven. The answer is kept in Maven's own folder, so a second call starts no JVM.
set -euo pipefail

known=$HOME/.m2/class-paths/$(sha256sum <<< "$*" | cut -c1-16)
if [[ ! -s $known ]] || ! tr : '\n' < "$known" | xargs -d '\n' ls > /dev/null 2>&1; then
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  {
    echo '<project><modelVersion>4.0.0</modelVersion>'
    echo '<groupId>local</groupId><artifactId>class-path</artifactId><version>1</version><dependencies>'
    for library in "$@"; do
      IFS=: read -r group artifact version <<< "$library"
      echo "<dependency><groupId>$group</groupId><artifactId>$artifact</artifactId><version>$version</version></dependency>"
    done
    echo '</dependencies></project>'
  } > "$work/pom.xml"
  MAVEN_OPTS='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC' mvn --quiet --batch-mode --file "$work/pom.xml" \
    org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath -Dmdep.outputFile="$work/found" >&2
  install -D -m 644 "$work/found" "$known"
fi
cat "$known"
