#!/usr/bin/env bash
# Lints and type-checks the HTML report's scripts, drives the report in Chromium, and validates SARIF by its schema.
# Needs Node.js 20.19 or later.
set -euo pipefail

if ! command -v chromium > /dev/null; then
  apt-get update -qq
  apt-get install -y -qq chromium
fi

cd crates/report
npm ci --no-audit --no-fund
npm run lint
npm test
