#!/usr/bin/env bash
# Adds to a folder of a release's archives a zipped Maven repository, with the plug-ins and each archive's binary.
#
#     maven-repository.sh TAG FOLDER
set -euo pipefail
shopt -s nullglob

prefix=testsniff-$1-
archives=$(realpath "$2")
publish=$(realpath "$(dirname "$0")/../../plugins/publish.sh")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

for archive in "$archives/$prefix"*.tar.gz; do tar -xzf "$archive"; done
for archive in "$archives/$prefix"*-windows-*.zip; do jar --extract --file "$archive"; done
binaries=()
for binary in "$prefix"*/testsniff*; do
  binaries+=("$(dirname "${binary#"$prefix"}")=$binary")
done
"$publish" --to "file://$work/repository" "${binaries[@]:?no archive of $1 in $2}"
jar --create --no-manifest --file "$archives/${prefix}maven-repository.zip" -C repository .
