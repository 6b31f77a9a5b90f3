"""Every speed figure, each beside what it is compared with. Run it by `python3 dev.py bench`.

Name parts to run only those: release, play, copy, scale, start, simulate, table, editor.
"""

import asyncio
import compileall
import json
import os
import platform
import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import catanatron
import yaml
from lsprotocol import types
from pygls.lsp.client import LanguageClient

import wkrules
from wkrules import load_scenario, shipped
from wkrules.bots.greedy import GreedyBot
from wkrules.bots.random_bot import RandomBot
from wkrules.bots.seating import Bots
from wkrules.bots.situation import Situation
from wkrules.scenario.saves import SavedGame
from wkrules.web.table import Table

ROUNDS = 5
RELEASE = "efb0c6d"
ROOT = Path(__file__).resolve().parents[1]
COMMAND = [sys.executable, str(ROOT / "cli.py")]
LIBRARIES = "import click, jsonschema, lark, networkx, rich.console, yaml"


def report(what, figure, ratio, target, met):
    words = "; ".join(filter(None, [figure, ratio]))
    print(f"{what}: {words} (target {target}: {'met' if met else 'MISSED'})", flush=True)


def cpu_seconds(work, times=1):
    start = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - start) / times


def wall_seconds(command):
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def peer_game(seed):
    return catanatron.Game([catanatron.RandomPlayer(c) for c in catanatron.Color], seed=seed + 1)


def peer_rate(seeds):
    start, actions = time.process_time(), 0
    for seed in seeds:
        game = peer_game(seed)
        game.play()
        actions += len(game.state.actions)
    return actions / (time.process_time() - start)


class ListingBot:
    """Lists every legal order at every decision, and then picks as the random bot would."""

    def decide(self, situation):
        situation.legal_orders()
        return RandomBot().decide(situation)


def own_rate(scenario, bot, seeds, seen):
    seconds = orders = 0
    for seed in seeds:
        start, game = time.process_time(), scenario.start(seed=seed)
        orders += sum(1 for _ in Bots({p: bot() for p in game.players}, seed).play(game))
        seconds += time.process_time() - start
        seen.update(games=1, battles=sum(event.kind == "battle" for event in game.events(None)))
    seen.update(orders=orders)
    return orders / seconds


def play():
    duel = load_scenario("duel")
    print(
        f"Random play, first 100 games: {own_rate(duel, RandomBot, range(100), Counter()):,.0f}/s"
    )
    own_rate(duel, RandomBot, range(100, 500), Counter())
    for bot, what in ((RandomBot, "Random play"), (ListingBot, "The same, listing all orders")):
        seen, pairs = Counter(), []
        for at in range(1, ROUNDS + 1):
            seeds = range(1000 * at, 1000 * at + 100)
            pairs.append((own_rate(duel, bot, seeds, seen), peer_rate(seeds[:15])))
        own, peer = map(median, zip(*pairs, strict=True))
        ratio, games = median(a / b for a, b in pairs), seen["games"]
        figure = f"{own:,.0f} orders/s, with {seen['orders'] / games:.0f} orders and "
        figure += f"{seen['battles'] / games:.1f} battles a game"
        report(what, figure, f"{ratio:.2f} of the peer's {peer:,.0f}/s", "1.0", ratio >= 1)


def duellist(folder, bot, games):
    """A process that plays duels with the wkrules in a folder."""
    command = [sys.executable, ROOT / "benchmarks" / "duels.py", bot, "0", str(games)]
    environment = os.environ | {"PYTHONPATH": str(folder)}
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment)


def next_duels(process):
    print(file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def release():
    """The same seeded duels here and at the last release, in turns of a twentieth of them."""
    with TemporaryDirectory() as folder:
        archive = subprocess.run(
            ["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True
        )
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        for bot, games in (("random", 1000), ("greedy", 200)):
            with duellist(ROOT, bot, games // 20) as new, duellist(folder, bot, games // 20) as old:
                rounds = [(*next_duels(new), *next_duels(old)) for _ in range(20)]
            now, then = (sum(one[at] for one in rounds) for at in (0, 2))
            same = sum(a == b for one in rounds for a, b in zip(one[1], one[3], strict=True))
            figure = f"{games / now:.1f} a second; {same} of {games} have the same events"
            ratio, target = then / now, {"random": 1.3, "greedy": 1.5}[bot]
            report(f"`{bot}` duels", figure, f"{ratio:.2f} of {RELEASE}'s", target, ratio >= target)


def copy():
    game, peer = load_scenario("duel").start(seed=1), peer_game(1)
    for _ in Bots({player: RandomBot() for player in game.players}, 1).play(game):
        if game.view(None).turn == 5:
            break
    for _ in range(400):
        peer.play_tick()
    pairs = [(cpu_seconds(game.copy, 3000), cpu_seconds(peer.copy, 3000)) for _ in range(ROUNDS)]
    own, theirs = map(median, zip(*pairs, strict=True))
    ratio = f"{own / theirs:.2f} of the peer's {theirs * 1e6:.0f} µs"
    report("Copying a game", f"{own * 1e6:.1f} µs", ratio, "at most 1.0", own <= theirs)


def repeated_field(folder, times):
    """The same 10 by 8 hexes and 16 blocks, so many times down the map."""
    players = {"red": {"blocks": {}}, "blue": {"blocks": {}}}
    for name, column in (("red", "C"), ("blue", "G")):
        for row in range(1, 8 * times + 1):
            players[name]["blocks"][f"{name}_{row}"] = {"unit": "rider", "at": f"{column}{row}"}
    scenario = {
        "format": 1,
        "packs": [str(shipped.SCENARIOS / "rules" / "drill.yaml")],
        "map": {"grid": ". f . . . . . . d .\n. . . . s . . . . .\n" * 4 * times},
        "players": players,
    }
    path = Path(folder) / f"{times}.yaml"
    path.write_text(yaml.safe_dump(scenario, sort_keys=False))
    return load_scenario(path).start()


def one_move(game, rng):
    """The seconds to list one block's orders and apply one, on fresh copies of the game."""
    (player,), twins = game.waiting_for, [game.copy() for _ in range(2000)]
    names = [f"{player}_{rng.randint(1, 8)}" for _ in twins]
    start = time.process_time()
    for twin, name in zip(twins, names, strict=True):
        twin.apply(player, rng.choice(twin.legal_orders(player, block=name)))
    return (time.process_time() - start) / len(twins)


def scale():
    with TemporaryDirectory() as folder:
        small, large, rng = repeated_field(folder, 1), repeated_field(folder, 10), random.Random(0)
    pairs = [(one_move(small, rng), one_move(large, rng)) for _ in range(ROUNDS)]
    one, ten = map(median, zip(*pairs, strict=True))
    figure = f"{ten * 1e6:.0f} µs on 800 hexes with 160 blocks"
    ratio = f"{ten / one:.2f} times the {one * 1e6:.0f} µs on a tenth of that"
    report("Listing a block's orders and applying one", figure, ratio, "at most 2", ten <= 2 * one)


def start():
    compileall.compile_dir(Path(wkrules.__file__).parent, quiet=1)  # As an install does.
    imports = [sys.executable, "-c", LIBRARIES]
    for case in ("combat-fire", "game-whole-campaign"):
        run = [*COMMAND, "run", case]
        pairs = [(wall_seconds(run), wall_seconds(imports)) for _ in range(3 * ROUNDS)]
        own, libraries = map(median, zip(*pairs, strict=True))
        ratio = f"{own / libraries:.2f} times the {libraries:.2f} s of importing its libraries"
        report(
            f"`wkrules run {case}`", f"{own:.2f} s", ratio, "at most 1.5", own <= 1.5 * libraries
        )


def simulation(games, jobs):
    """Its seconds, and the peak megabytes of the largest process in it."""
    command = [*COMMAND, "simulate", "duel", "--games", str(games), "--jobs", str(jobs)]
    begun = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit("The simulation failed.")
    return time.perf_counter() - begun, usage.ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )


def simulate():
    (one, more), (two, fewer) = simulation(200, 1), simulation(200, 2)
    report("200 greedy duels on 2 jobs", f"{two:.0f} s", "", "about 60 s", two <= 70)
    report(
        "On 1 job",
        f"{one:.0f} s",
        f"2 jobs are {one / two:.2f} times as fast",
        "1.7",
        one >= 1.7 * two,
    )
    most = simulation(600, 2)[1]
    figure = f"{fewer:.0f} MB after 100 games, {more:.0f} after 200, {most:.0f} after 300"
    report("A worker's memory", figure, "", "flat, under 200 MB", most < 200)


def table():
    """All that the server does for a click, short of HTTP: check, apply, save and reply."""
    loaded, seconds = load_scenario("seven-kings")._loaded, []
    seats = dict.fromkeys(loaded.config.seats, "person")
    with TemporaryDirectory() as folder:
        saved = SavedGame.new(loaded, Path(folder) / "game.json", seed=1, seats=seats)
        served, game, rng = Table(saved), saved.game, random.Random(1)
        bots = {player: GreedyBot() for player in seats}
        while game.outcome is None:
            player = game.waiting_for[0]
            order = bots[player].decide(Situation(game.copy(), player, rng))
            page = served.state(player)
            begun = time.perf_counter()
            json.dumps(
                served.answer(player, str(order), page["token"], ground=page["ground"]["id"])
            )
            seconds.append(time.perf_counter() - begun)
        served.close()
    slow = quantiles(seconds, n=20)[-1]
    figure = f"{slow * 1e3:.0f} ms at the 95th percentile of {len(seconds):,} orders"
    middle = f"median {median(seconds) * 1e3:.0f} ms"
    report("Answering an order in seven-kings", figure, middle, "under 50 ms", slow < 0.05)


async def diagnostics_seconds(path, texts):
    """From sending each text to `wkrules lsp` until its diagnostics are back, and their number."""
    client, answers, uri = LanguageClient("benchmark", "1"), asyncio.Queue(), path.as_uri()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda one: answers.put_nowait(one))
    await client.start_io(*COMMAND, "lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    opened = types.TextDocumentItem(uri, "yaml", 0, path.read_text(encoding="utf-8"))
    client.text_document_did_open(types.DidOpenTextDocumentParams(opened))
    await answers.get()
    found = []
    for version, text in enumerate(texts, 1):
        begun, change = time.perf_counter(), types.TextDocumentContentChangeWholeDocument(text)
        document = types.VersionedTextDocumentIdentifier(version=version, uri=uri)
        client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        answer = await answers.get()
        found.append((time.perf_counter() - begun, len(answer.diagnostics)))
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return found


def editor():
    """Every second edit leaves a mistake in an effect. No text comes twice."""
    path = shipped.SCENARIOS / "games" / "seven-kings.yaml"
    text = path.read_text(encoding="utf-8")
    texts = [text.replace("hex, spoils)", f"hex, spoil{'sz'[n % 2]} + {n})") for n in range(100)]
    seconds, counts = zip(*asyncio.run(diagnostics_seconds(path, texts)), strict=True)
    if counts != (0, 1) * 50:
        sys.exit("The diagnostics were wrong.")
    slow = quantiles(seconds, n=20)[-1]
    figure = f"{slow * 1e3:.0f} ms at the 95th percentile of {len(seconds)} edits"
    middle = f"median {median(seconds) * 1e3:.0f} ms"
    report("Diagnostics after an edit to seven-kings", figure, middle, "under 200 ms", slow < 0.2)


PARTS = {
    part.__name__: part for part in (release, play, copy, scale, start, simulate, table, editor)
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"No part is called {unknown.pop()}; there are {', '.join(PARTS)}.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
