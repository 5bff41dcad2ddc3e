#!/usr/bin/env bash
# Drives the language server from headless Neovim. Debian's is too old for the documented set-up.
set -euo pipefail

command -v luacheck > /dev/null || { apt-get update -qq && apt-get install -y -qq lua-check; }
luacheck editors/neovim --std luajit --globals vim

tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT
micromamba create --yes --quiet --prefix "$tools/nvim" --channel conda-forge 'nvim>=0.11'
PATH="$PWD/target/release:$PATH" "$tools/nvim/bin/nvim" --clean -l editors/neovim/test.lua
