"""Breaks each rule in mutants.yaml in a copy of the project, and sees that some test fails.

Give words to try only the mutants whose file or description holds one of them.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml

ROOT = Path(__file__).resolve().parents[2]
# The likeliest first. Left out are those that might notice by chance, such as the bots'.
TESTS = ["tests/test_scripted_scenarios.py", "tests/inputs", "tests/scenario", "tests/play"]
TESTS += ["tests/effects", "tests/content"]


class Mutant(NamedTuple):
    file: str
    what: str
    old: str
    new: str


def mutants():
    listed = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    return [Mutant(file, *mutant) for file, some in listed.items() for mutant in some]


def first_failure(folder):
    command = [sys.executable, "-B", "-m", "pytest", "-x", "-q", "--tb=no", "-m", "", *TESTS]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    failed = re.search(r"^(?:FAILED|ERROR) (\S+)", done.stdout, re.MULTILINE)
    if done.returncode and not failed:
        sys.exit(done.stdout + done.stderr)
    return failed and failed[1]


def noticed_by(mutant, folder):
    path = folder / mutant.file
    text = path.read_text("utf-8")
    if text.count(mutant.old) != 1:
        sys.exit(f"{mutant.file} has no one place for `{mutant.old}`")
    path.write_text(text.replace(mutant.old, mutant.new), "utf-8")
    try:
        return first_failure(folder)
    finally:
        path.write_text(text, "utf-8")


def main(words):
    chosen = [m for m in mutants() if not words or any(w in m.file + m.what for w in words)]
    with TemporaryDirectory() as name:
        folder, missed = Path(name, "source"), 0
        shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        # By hash, since a mutant may have its file's size and second.
        compiling = ["-m", "compileall", "-q", "--invalidation-mode", "checked-hash", "wkrules"]
        subprocess.run([sys.executable, *compiling], cwd=folder, check=True)
        if failing := first_failure(folder):
            return f"{failing} fails with no rule broken."
        for mutant in chosen:
            test = noticed_by(mutant, folder)
            missed += not test
            print(f"{mutant.what}: {test or 'NOT NOTICED'}", flush=True)
    print(f"{len(chosen) - missed} of {len(chosen)} were noticed.")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
