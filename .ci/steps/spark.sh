#!/usr/bin/env bash
# Lints and type-checks the Spark job, and runs it from the wheel on two executor processes on loopback.
set -euo pipefail

if ! command -v java > /dev/null || ! python3 -c 'import ensurepip' 2> /dev/null; then
  apt-get update -qq
  apt-get install -y -qq default-jre-headless python3-venv procps
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
python3 -m venv "$scratch"
PATH=$scratch/bin:$PATH
pip install --quiet --requirement spark/requirements.txt .

ruff check spark
ruff format --check spark
mypy --strict spark/mine_on_spark.py
pytest spark
