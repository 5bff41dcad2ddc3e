#!/usr/bin/env bash
# Puts the released binary where the action would build one, if the action is used at a release's tag or commit.
# Otherwise it says why not, and sets no output.
set -euo pipefail

without_release() {
  echo "Building testsniff: $1."
  exit
}

tag=v$(sed -n 's/^version = "\(.*\)".*/\1/p' Cargo.toml)
repository=$GITHUB_SERVER_URL/$ACTION_REPOSITORY
[[ -n $ACTION_REF ]] || without_release "the action is a local folder"
if [[ $ACTION_REF != "$tag" ]]; then
  tagged=$(GIT_TERMINAL_PROMPT=0 git ls-remote "$repository" "refs/tags/$tag" "refs/tags/$tag^{}" | cut -f 1) || true
  grep --quiet --line-regexp --fixed-strings -- "$ACTION_REF" <<< "$tagged" || without_release "$ACTION_REF is not the release $tag"
fi

case $RUNNER_OS-$RUNNER_ARCH in
  Linux-X64) target=x86_64-unknown-linux-gnu ;;
  Linux-ARM64) target=aarch64-unknown-linux-gnu ;;
  macOS-X64) target=x86_64-apple-darwin ;;
  macOS-ARM64) target=aarch64-apple-darwin ;;
  Windows-*) target=x86_64-pc-windows-msvc ;;
  *) without_release "no release is made for $RUNNER_OS on $RUNNER_ARCH" ;;
esac
name=testsniff-$tag-$target
if [[ $RUNNER_OS == Windows ]]; then archive=$name.zip; else archive=$name.tar.gz; fi

cd "$(mktemp -d "$RUNNER_TEMP/release.XXXXXX")"
for file in SHA256SUMS "$archive"; do
  curl --fail --silent --show-error --location --retry 3 --output "$file" "$repository/releases/download/$tag/$file" ||
    without_release "the release $tag has no $file to download"
done
if ! grep --quiet --line-regexp --fixed-strings "$(openssl dgst -sha256 -r "$archive" | cut -c 1-64)  $archive" SHA256SUMS; then
  echo "::error::$archive does not match the release's SHA256SUMS"
  exit 1
fi
if [[ $RUNNER_OS == Windows ]]; then unzip -q "$archive"; else tar -xzf "$archive"; fi
"$name/testsniff" --version || without_release "the released binary does not run here"
mkdir -p "$RUNNER_TEMP/testsniff/bin"
mv "$name"/testsniff* "$RUNNER_TEMP/testsniff/bin"
echo downloaded=true >> "$GITHUB_OUTPUT"
