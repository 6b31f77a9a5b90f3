"""Installs wkrules as its users do, and uses each install from an unrelated folder.

The wheel gets the oldest libraries that pyproject.toml allows, and the install from git the newest.
With `--suite`, the whole test suite is run on the oldest instead.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
USES = [
    ("run game-whole-campaign", "red wins on victory points"),
    ("check armies duel", "no errors"),
    ("new scenario mill", "mill.yaml"),
    ("new pack my-army", "my-army"),
    ("new set my-set", "my-set"),
    ("test mill.yaml my-army my-set", "3 passed"),
    ("booster --seed 1 -o drawn.yaml", "drawn.yaml"),
    ("simulate duel --pack drawn.yaml --games 2 --jobs 2 --report duel.html", "Wins"),
    ("odds -a goblin -d ranger --battles 20", "Attackers"),
    ("show troll", "Comes down from the peaks"),
    ("map duel -o duel.svg", "duel.svg"),
    ("fuzz raid --games 1", "no faults"),
    ("play duel --bot random --save duel.json", "wkrules replay"),
    ("replay duel.json", "Final position"),
]


class Failure(Exception):
    pass


def run(*command, folder, status=0):
    done = subprocess.run(
        list(map(str, command)),
        cwd=folder,
        env=ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    if done.returncode != status:
        raise Failure(f"`{' '.join(done.args)}` exited with {done.returncode}:\n{done.stdout}")
    return done.stdout


def expect(words, output):
    if words not in output:
        raise Failure(f"expected `{words}` in:\n{output}")


def oldest(requirements):
    return [requirement.replace(">=", "==") for requirement in requirements]


def repository(folder):
    """The working tree, committed or not, less what git ignores."""
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv", "__pycache__"))
    git = ["git", "-c", "user.name=wkrules", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Snapshot"]):
        run(*git, *step, folder=folder)
    return folder


def install(folder, *requirements):
    """Gives the new environment's folder of programs."""
    run(sys.executable, "-m", "venv", folder, folder=folder.parent)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "python", "-m", "pip", "install", *requirements, folder=folder)
    return programs


def use(programs):
    wkrules = programs / "wkrules"
    with TemporaryDirectory() as folder:
        for words, printed in USES:
            expect(printed, run(wkrules, *words.split(), folder=folder))
        # It stops at the missing extra, before it would connect.
        cluster = ["simulate", "duel", "--scheduler", "tcp://127.0.0.1:0"]
        expect("[dask]", run(wkrules, *cluster, folder=folder, status=2))
        greet_the_language_server(wkrules, folder)
        seen = fetched([wkrules, "serve", "island-of-the-dead", "--port", "0"], folder)
        seen |= fetched([wkrules, "edit", "mill.yaml", "--port", "0"], folder)
    shipped = {path.name for path in (ROOT / "wkrules/web/static").glob("*.*")}
    if missed := {name for name in shipped if not name.endswith(".html")} - seen:
        raise Failure(f"the pages never led to {', '.join(sorted(missed))}")


def greet_the_language_server(wkrules, folder):
    greeting = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}}}
    body = json.dumps(greeting).encode()
    sent = b"Content-Length: %d\r\n\r\n%s" % (len(body), body)
    done = subprocess.run(
        [wkrules, "lsp"], cwd=folder, env=ENVIRONMENT, input=sent, capture_output=True, timeout=60
    )
    expect("completionProvider", (done.stdout + done.stderr).decode())


def fetched(command, folder):
    """The names of a server's pages, and of every file that they lead to."""
    fetch, wanted, seen = build_opener(ProxyHandler({})).open, [], set()
    with subprocess.Popen(
        command, cwd=folder, env=ENVIRONMENT, stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            for line in server.stdout:
                wanted += re.findall(r"http://\S+", line)
                if "Ctrl-C" in line:
                    break
            wanted += [urljoin(link, "state") for link in wanted if "/play/" in link]
            wanted += [urljoin(link, "/") for link in wanted[:1]]
            while wanted:
                seen.add(link := wanted.pop())
                text = fetch(link, timeout=60).read().decode()
                named = re.findall(r'(?:src=|href=|from |import )"([^"]+\.(?:js|css|svg))"', text)
                wanted += {urljoin(link, name) for name in named} - seen
        finally:
            server.terminate()
    return {link.rpartition("/")[2] for link in seen}


def from_wheel(source, folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", source, folder=folder)
    (wheel,) = folder.glob("*.whl")
    use(install(folder / "wheel", wheel, *oldest(PROJECT["dependencies"])))
    return f"{wheel.name} works, with the oldest libraries."


def from_git(source, folder):
    use(install(folder / "git", f"git+{source.as_uri()}"))
    return "The install from git works, with the newest libraries."


def suite(source, folder):
    floors = oldest([*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["dask"]])
    programs = install(folder / "oldest", "--editable", f"{source}[dev]", *floors)
    print("With", ", ".join(floors), flush=True)
    return subprocess.call([programs / "pytest", "-q", "-n", "2", "-m", ""], cwd=source)


def main(arguments):
    if arguments not in ([], ["--suite"]):
        return __doc__
    with TemporaryDirectory() as name, ThreadPoolExecutor() as pool:
        folder = Path(name).resolve()
        try:
            source = repository(folder / "source")
            if arguments:
                return suite(source, folder)
            for words in pool.map(lambda way: way(source, folder), (from_wheel, from_git)):
                print(words)
        except (Failure, OSError) as failure:
            return f"error: {failure}"
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
