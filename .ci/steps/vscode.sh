#!/usr/bin/env bash
# Lints, type-checks and packages the VS Code extension. Needs Node.js 20.19 or later.
set -euo pipefail

cd editors/vscode
npm ci --no-audit --no-fund --ignore-scripts
npm run lint
npm run package
