#!/usr/bin/env bash
# Holds the table of the JDK's classes equal to what its generator makes of a real JDK.
set -euo pipefail

if ! dpkg -s default-jdk-headless > /dev/null 2>&1; then
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends default-jdk-headless
fi

classes=$(mktemp -d)
trap 'rm -rf "$classes"' EXIT
javac -Xlint:all -Werror -d "$classes" scripts/JdkTable.java
java -cp "$classes" JdkTable | diff crates/model/src/library/jdk_table.tsv -
