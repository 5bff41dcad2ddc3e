#!/usr/bin/env bash
# Compiles and runs the fixes' samples before and after fixing, with the real JDK and frameworks.
set -euo pipefail

packages=(default-jdk-headless junit4 junit5 testng libassertj-core-java xmlstarlet)
if ! dpkg -s "${packages[@]}" > /dev/null 2>&1; then
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends "${packages[@]}"
fi

scripts/prove-fixes.sh | diff crates/rules/tests/fixes/expected/outcomes.txt -
