"""Runs the job on a real Spark with two executor processes. It needs Java, git and the testsniff wheel."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import duckdb
import pandas as pd
import pyspark
import pytest

from mine_on_spark import TABLES

HERE = Path(__file__).resolve().parent
TESTSNIFF = Path(sysconfig.get_path("scripts")) / "testsniff"
STUDY = "study [1]"


def make_clone(folder, files_removed):
    """The example project, which then loses a test file with each commit."""

    def git(*arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
        subprocess.run(["git", "-C", folder, *identity, *arguments], check=True, capture_output=True)

    shutil.copytree(HERE.parent / "examples/library", folder)
    git("init")
    git("add", "-A")
    git("commit", "-m", "start")
    git("tag", "v1")
    for file in sorted(folder.glob("src/test/**/*.java"))[:files_removed]:
        file.unlink()
        git("commit", "-am", "remove")


def submit(folder, *arguments):
    settings = {
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.ui.enabled": "false",
        "spark.master.rest.enabled": "false",
        # Start once both executors are there.
        "spark.cores.max": "2",
        "spark.scheduler.minRegisteredResourcesRatio": "1",
        "spark.scheduler.maxRegisteredResourcesWaitingTime": "300s",
        "spark.eventLog.enabled": "true",
        "spark.eventLog.dir": folder / "events",
        "spark.eventLog.compress": "false",
        "spark.eventLog.rolling.enabled": "false",
    }
    home = Path(pyspark.__file__).parent
    loopback = {"SPARK_LOCAL_IP": "127.0.0.1", "SPARK_LOCAL_HOSTNAME": "localhost"}
    environment = {**os.environ, **loopback, "SPARK_HOME": str(home), "PYSPARK_PYTHON": sys.executable}
    command = [home / "bin/spark-submit", "--master", "local-cluster[2,1,1024]"]
    command += [f"--conf={key}={value}" for key, value in settings.items()]
    command += [HERE / "mine_on_spark.py", "list.txt", STUDY, *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("spark")
    (folder / "events").mkdir()
    names = [f"clones/é {number}" for number in range(6)]
    for number, name in enumerate(names):
        make_clone(folder / name, number % 4)
    (folder / "list.txt").write_text("\n".join([*names, "clones/missing"]), encoding="utf-8")
    for kind in ("csv", "parquet"):
        alone = subprocess.run([TESTSNIFF, "mine", "list.txt", "-o", kind, "--history", "--format", kind], cwd=folder)
        assert alone.returncode == 2

    job = submit(folder, "--history", "--combined", "combined")
    assert (job.returncode, "6 analysed, 1 failed" in job.stdout) == (2, True), job.stdout + job.stderr
    return folder


def contents(study):
    return {path.relative_to(study): path.read_bytes() for path in study.rglob("*") if path.is_file()}


def in_order(table):
    return table.sort_values(list(table.columns)).reset_index(drop=True)


def test_the_cluster_writes_the_same_bytes_as_one_machine(folder):
    assert contents(folder / STUDY) == contents(folder / "parquet")


def test_both_executors_mined(folder):
    events = [json.loads(line) for log in (folder / "events").glob("app-*") for line in log.read_text().splitlines()]
    tasks = [event for event in events if event["Event"] == "SparkListenerTaskEnd" and event["Stage ID"] == 0]
    assert len(tasks) == 7
    assert {task["Task Info"]["Executor ID"] for task in tasks} == {"0", "1"}


@pytest.mark.parametrize("name", TABLES)
def test_spark_pandas_and_duckdb_read_the_same_table(folder, name):
    def query(files):
        return duckdb.sql(f"from '{folder}/{files}' order by all").to_arrow_table().to_pylist()

    rows = query(f"csv/repositories/*/{name}.csv")
    assert len(rows) >= 6
    assert query(f"parquet/repositories/*/{name}.parquet") == rows
    assert query(f"combined/{name}/*.parquet") == rows

    alone = pd.concat(map(pd.read_parquet, folder.glob(f"parquet/repositories/*/{name}.parquet")))
    assert len(alone) == len(rows)
    pd.testing.assert_frame_equal(
        in_order(pd.read_parquet(folder / "combined" / name)), in_order(alone), check_dtype=False
    )


def test_other_settings_are_refused_before_spark_starts(folder):
    job = submit(folder, "--history", "--every", "2")
    assert (job.returncode, "other settings" in job.stdout + job.stderr) == (2, True)
