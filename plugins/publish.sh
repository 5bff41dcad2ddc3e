#!/usr/bin/env bash
# Builds the Maven and Gradle plug-ins and publishes them with the program, which they resolve as an artifact.
#
#     plugins/publish.sh [--to URL] [TARGET=BINARY...]
#
# They go to the local Maven repository, or to the one at URL, whose credentials are those of the server `testsniff` in
# Maven's settings. TARGET is Rust's name for a platform. Without any, the program is built for this one.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$checkout/Cargo.toml")
url=
if [[ ${1-} == --to ]]; then
  url=${2:?--to needs the address of a repository}
  shift 2
fi
if (($# == 0)); then
  cargo build --release --locked --manifest-path "$checkout/Cargo.toml" --target-dir "$checkout/target" --bin testsniff
  target=$(rustc --print host-tuple)
  set -- "$target=$checkout/target/release/testsniff$([[ $target != *windows* ]] || echo .exe)"
fi

for binary in "$@"; do
  if [[ ! $binary =~ ^[[:alnum:]_-]+= || ! -f ${binary#*=} ]]; then
    echo "error: \`$binary\` is not TARGET=BINARY with a file that exists" >&2
    exit 2
  fi
done

maven() { mvn --batch-mode --quiet --file "$checkout/plugins" "-Drevision=$version" "$@"; }
if [[ -z $url ]]; then
  maven install
  add_file=(install:install-file)
else
  maven deploy "-DaltDeploymentRepository=testsniff::$url" -Dmaven.install.skip
  add_file=(deploy:deploy-file "-Durl=$url" -DrepositoryId=testsniff)
fi
for binary in "$@"; do
  maven --non-recursive "${add_file[@]}" -DgroupId=testsniff -DartifactId=testsniff "-Dversion=$version" -Dpackaging=exe \
    -DgeneratePom=false "-Dclassifier=${binary%%=*}" "-Dfile=$(realpath "${binary#*=}")"
done
echo "Published testsniff $version to ${url:-the local Maven repository}."
