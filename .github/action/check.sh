#!/usr/bin/env bash
# Runs $TESTSNIFF with the inputs of action.yml. Each input becomes one argument, whatever it holds.
set -euo pipefail

arguments=(check)

option() {
  if [[ -n $2 ]]; then arguments+=("--$1=$2"); fi
}

if [[ -z ${INPUT_FORMAT-}${INPUT_OUTPUT-} ]]; then INPUT_FORMAT=github; fi
option format "${INPUT_FORMAT-}"
option output "${INPUT_OUTPUT-}"
option fail-on "${INPUT_FAIL_ON-}"
option min-severity "${INPUT_MIN_SEVERITY-}"
option config "${INPUT_CONFIG-}"
option baseline "${INPUT_BASELINE-}"
option changed-since "${INPUT_CHANGED_SINCE-}"

arguments+=(--)
while read -r path; do
  if [[ -n $path ]]; then arguments+=("$path"); fi
done <<< "${INPUT_PATHS-}"

exec "$TESTSNIFF" "${arguments[@]}"
