"""Runs wkrules and its checks from a checkout, installing what they need into .venv.

python3 dev.py wkrules ARGS...   run the wkrules command
python3 dev.py test [ARGS...]    run the tests; ARGS go to pytest
python3 dev.py bench [PART...]   measure speed beside a peer; see docs/speed.md
python3 dev.py lint              check style, types and the direction of imports
python3 dev.py translations      bring the shipped .po files up to date with the English
python3 dev.py installs          install a wheel, and from git, and use each
python3 dev.py mutants [WORD...] break the rules one at a time, and see that tests fail
python3 dev.py fuzz [ARGS...]    fuzz everything that is shipped
python3 dev.py screens [ARGS...] draw every decision of random games
python3 dev.py accessible        check every page with axe-core
python3 dev.py edits             make random edits to every shipped scenario
python3 dev.py generated [ARGS...]  play games on random packs; see docs/testing.md
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
STAMP = VENV / "installed.txt"
PEER = "catanatron==3.2.1"
RELEASE_CHECKS = {
    "installs": "release/installs.py",
    "mutants": "release/mutants.py",
    "fuzz": "release/fuzz_all.py",
    "screens": "release/screens.py",
    "accessible": "web/accessible.py",
    "translations": "shipped_translations.py",
    "edits": "editing/every_scenario.py",
    "generated": "generated/run.py",
}
LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))


def program(name: str) -> Path:
    return PROGRAMS / (f"{name}.exe" if os.name == "nt" else name)


def install(*, tools: bool) -> None:
    """Bring .venv up to date with pyproject.toml, with the `dev` extra if `tools` is set."""
    # The path counts too: a virtual environment stops working when it is moved.
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    digest = hashlib.sha256(recipe).hexdigest()
    wanted = f"{digest} dev" if tools else digest
    installed = STAMP.read_text() if STAMP.exists() and program("python").exists() else ""
    if installed.startswith(wanted):
        return
    print(f"Installing wkrules into {VENV} ...", file=sys.stderr)
    target = ".[dev]" if tools else "."
    pip = [str(program("python")), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    # An editable install leaves the source uncompiled.
    compiling = [str(program("python")), "-m", "compileall", "-q", "wkrules"]
    steps = [[*pip, "install", "--editable", target], compiling]
    if not installed.startswith(digest):
        steps.insert(0, [sys.executable, "-m", "venv", "--clear", str(VENV)])
    for step in steps:
        # Standard output is left to the command that the user asked for.
        if subprocess.call(step, cwd=ROOT, stdout=sys.stderr):
            sys.exit(f"Could not install wkrules: `{' '.join(step)}` failed.")
    STAMP.write_text(wanted)


def play(arguments: list[str]) -> int:
    install(tools=False)
    command = [str(program("wkrules")), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)  # so that signals reach wkrules itself
    return subprocess.call(command)


def test(arguments: list[str]) -> int:
    install(tools=True)
    workers = min(os.cpu_count() or 2, 8) + 1  # Some tests only wait, for a browser or a worker.
    pytest = [str(program("pytest")), "-n", str(workers), "--dist", "worksteal"]
    return subprocess.call([*pytest, *arguments], cwd=ROOT)


def bench(arguments: list[str]) -> int:
    install(tools=False)
    python = program("python")
    if subprocess.call([python, "-m", "pip", "--disable-pip-version-check", "-q", "install", PEER]):
        sys.exit(f"Could not install {PEER}.")
    return subprocess.call([python, ROOT / "benchmarks" / "speed.py", *arguments], cwd=ROOT)


def release_check(name: str, arguments: list[str]) -> int:
    install(tools=True)
    script = ROOT / "tests" / RELEASE_CHECKS[name]
    return subprocess.call([program("python"), script, *arguments], cwd=ROOT)


def lint() -> int:
    """Run every linter, even after one has failed."""
    install(tools=True)
    results = [subprocess.call([program(name), *rest], cwd=ROOT) for name, *rest in LINTERS]
    return int(any(results))


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python may be asked to run this file)
        sys.exit("wkrules needs Python 3.11 or newer.")
    if arguments[:1] == ["wkrules"]:
        return play(arguments[1:])
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if arguments[:1] == ["bench"]:
        return bench(arguments[1:])
    if arguments and arguments[0] in RELEASE_CHECKS:
        return release_check(arguments[0], arguments[1:])
    if arguments == ["lint"]:
        return lint()
    print(__doc__)
    return 0 if arguments in (["-h"], ["--help"]) else 2


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
