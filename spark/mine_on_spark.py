"""Runs `testsniff mine` on a Spark cluster, one task per repository, and reads the results back as one table each.

The clones, the study's folder and the working folder must have the same paths on every machine.
"""

import argparse
import re
import shutil
import subprocess
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from pyspark.sql import DataFrame, SparkSession

TABLES = ("commits", "files", "lifetimes", "tags", "tests")


@dataclass(frozen=True)
class Study:
    folder: Path
    flags: list[str]
    working_folder: Path

    def mine(self, clone_list: bytes, *extra: str) -> subprocess.CompletedProcess[bytes]:
        """Runs the testsniff of this Python's environment, where the wheel puts it."""
        program = shutil.which("testsniff", path=sysconfig.get_path("scripts")) or "testsniff"
        command = [program, "mine", "-", "--output", str(self.folder), "--format", "parquet", *self.flags, *extra]
        return subprocess.run(command, input=clone_list, capture_output=True, cwd=self.working_folder, check=False)

    def add(self, clone: bytes, threads: str) -> tuple[bool, str]:
        """One task: whether it succeeded, and its messages. It raises no error for a bad clone, so the rest go on."""
        run = self.mine(clone, "--threads", threads, "--no-overview")
        messages = [line for line in run.stderr.decode().splitlines() if line.startswith(("error", "warning"))]
        if run.returncode not in (0, 2):
            messages.append(f"error: {clone.decode()}: testsniff was stopped with status {run.returncode}")
        return run.returncode == 0, "".join(f"{line}\n" for line in messages)


def read_table(spark: SparkSession, study: Path, table: str) -> DataFrame:
    """One of `TABLES`, with the rows of all the study's repositories."""
    folder = re.sub(r"[\\*?\[\]{}]", r"\\\g<0>", str(study.resolve()))
    return spark.read.parquet(f"file://{folder}/repositories/*/{table}.parquet")


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other flags go to `testsniff mine`.", allow_abbrev=False
    )
    parser.add_argument("list", type=Path, help="a file with the path of one clone on each line")
    parser.add_argument("study", type=Path, help="the folder to write to")
    parser.add_argument("--combined", metavar="URL", help="also write each table as one data set, in this new folder")
    return parser.parse_known_args()


def main() -> int:
    arguments, flags = parse_arguments()
    study = Study(arguments.study.resolve(), flags, Path.cwd())
    # This also refuses bad flags, or a study with other settings, before any executor starts.
    clone_list = arguments.list.read_bytes()
    listing = study.mine(clone_list, "--pending")
    if listing.returncode != 0:
        sys.stderr.write(listing.stderr.decode())
        return 2
    pending = listing.stdout.splitlines()

    # Without this, Spark writes dates in a form that other readers take for local time.
    builder = SparkSession.builder.config("spark.sql.parquet.outputTimestampType", "TIMESTAMP_MILLIS")
    spark = builder.appName("testsniff").getOrCreate()
    threads = spark.sparkContext.getConf().get("spark.task.cpus") or "1"
    tasks = spark.sparkContext.parallelize(pending, max(len(pending), 1))
    outcomes = tasks.map(lambda clone: study.add(clone, threads)).collect()
    sys.stderr.writelines(messages for _, messages in outcomes)
    failed = sum(not succeeded for succeeded, _ in outcomes)
    print(f"{len(pending) - failed} analysed, {failed} failed")
    overview = study.mine(clone_list, "--only-overview")
    sys.stderr.write(overview.stderr.decode())

    for name in TABLES:
        if any(study.folder.glob(f"repositories/*/{name}.parquet")):
            table = read_table(spark, study.folder, name)
            print(f"{name}: {table.count()} rows")
            if arguments.combined:
                table.write.parquet(f"{arguments.combined}/{name}")
    spark.stop()
    return 2 if failed or overview.returncode else 0


if __name__ == "__main__":
    sys.exit(main())
