#!/usr/bin/env bash
# Checks the workflows, then installs the wheel in a new environment and runs it, and the action, outside the checkout.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
checkout=$PWD

micromamba create --yes --quiet --prefix "$scratch/tools" --channel conda-forge actionlint
"$scratch/tools/bin/actionlint"

if ! python3 -c 'import ensurepip' 2> /dev/null; then
  apt-get update -qq
  apt-get install -y -qq python3-venv
fi
python3 -m venv "$scratch/venv"
"$scratch/venv/bin/pip" wheel --quiet --wheel-dir "$scratch/wheels" .
"$scratch/venv/bin/pip" install --quiet --no-index "$scratch"/wheels/*.whl
export TESTSNIFF=$scratch/venv/bin/testsniff

project="-a project; \$(touch run)"
cp -R examples/library "$scratch/$project"
cd "$scratch"
"$TESTSNIFF" check --fail-on never --output report.html -- "$project"
grep --quiet LendingDeskTest report.html

INPUT_PATHS="$project"$'\n' INPUT_FAIL_ON=never bash "$checkout/.github/action/check.sh" > annotations.txt
grep --quiet --fixed-strings ",file=$project/src/test/" annotations.txt
test ! -e run
