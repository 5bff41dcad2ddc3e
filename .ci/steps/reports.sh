#!/usr/bin/env bash
# Lints and type-checks the pages' scripts, drives the pages in Chromium and Firefox, and validates SARIF by its schema.
# Needs Node.js 20.19 or later.
set -euo pipefail

if ! command -v chromium > /dev/null || ! command -v firefox-esr > /dev/null; then
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends chromium firefox-esr
fi

cd crates/report
npm ci --no-audit --no-fund
npm run lint
npm test
