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

# The action downloads a release only for the tagged commit, and only whole. A folder stands for GitHub.
tag=v$("$TESTSNIFF" --version | cut -d ' ' -f 2)
name=testsniff-$tag-x86_64-unknown-linux-gnu
git init --quiet host/testsniff
git -C host/testsniff -c user.name=test -c user.email=test@example.org commit --quiet --allow-empty --message=release
git -C host/testsniff -c user.name=test -c user.email=test@example.org tag --message=release "$tag"
assets=$scratch/host/testsniff/releases/download/$tag
install -D "$TESTSNIFF" "$name/testsniff"

downloads() {
  rm -rf runner && mkdir runner && touch runner/outputs
  (cd "$checkout" && ACTION_REF=$1 ACTION_REPOSITORY=host/testsniff GITHUB_SERVER_URL=file://$scratch RUNNER_OS=Linux \
    RUNNER_ARCH=X64 RUNNER_TEMP=$scratch/runner GITHUB_OUTPUT=$scratch/runner/outputs bash .github/action/download.sh) >&2 || echo failed
  cat runner/outputs
}
test "$(downloads "$tag")" = ""
mkdir -p "$assets"
tar -czf "$assets/$name.tar.gz" "$name"
(cd "$assets" && sha256sum testsniff-* > SHA256SUMS)
test "$(downloads main)" = ""
for ref in "$tag" "$(git -C host/testsniff rev-parse HEAD)"; do
  test "$(downloads "$ref")" = downloaded=true
  cmp runner/testsniff/bin/testsniff "$TESTSNIFF"
done
echo >> "$assets/$name.tar.gz"
test "$(downloads "$tag")" = failed
