"""Makes the corpus of saved games for a release: `python tests/compatibility/make_saves.py`.

It plays random games, and keeps the fewest saves that hold every frame, stage, field, decision and
event that it met. A campaign adds what a save carries beside its state. It never replaces a corpus.
"""

import gc
import json
import lzma
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from click.testing import CliRunner

sys.path.insert(0, str(Path(__file__).parents[1]))
from compatibility.holdings import every_mark, held
from random_play import random_order

from wkrules import load_scenario
from wkrules.cli import main
from wkrules.documents import Problems
from wkrules.engine import codec, start_game
from wkrules.scenario import by_file
from wkrules.scenario.loading import load
from wkrules.scenario.save_file import FORMAT
from wkrules.scenario.saves import SavedGame
from wkrules.scenario.standing import RULES, StandingOrders
from wkrules.web import titles
from wkrules.web.links import LINKS, new_links

FOLDER = Path(__file__).with_name("saves")
ODD = FOLDER.parents[1] / "play" / "odd"
GAMES = {FOLDER / "every-moment.yaml": range(1, 11), FOLDER / "every-rule.yaml": [1, 2, 3, 11]}
GAMES |= {FOLDER / "dead-heat.yaml": range(1, 9), ODD / "muster.yaml": [1], "treasure-hunt": [1]}
"""Each with its seeds. If a mark is lacking, try more."""
LONGEST, ORDERS_AFTER = 160, 12
TRANSLATED = {"ru": ["Сага", "Пикинёр"]}


def replayed(path, player, *options):
    words = ["replay", str(path), *(options or ["--json"]), *(["--as", player] if player else [])]
    printed = CliRunner().invoke(main, words, catch_exceptions=False).stdout
    return printed if options else json.loads(printed)


def told(saved, readers):
    with patch.object(SavedGame, "read", return_value=saved):  # Once for all.
        return {player: replayed(saved.path, player) for player in readers}


def standing(saved):
    orders = StandingOrders(saved)
    return {seat: {topic: orders.rule(seat, topic) for topic in RULES} for seat in saved.seats}


def going_on(saved):
    """The next chapter, if the game is between two."""
    sequel = saved.loaded.sequel(saved.game)
    return saved.next_chapter(sequel.progress, saved.notes) if sequel and sequel.progress else saved


def next_order(game, rng):
    """Now and then it is out of turn."""
    eager = [p for p in game.players if game.opportunity(p)] if rng.random() < 0.01 else []
    player = rng.choice(eager or game.waiting_for)
    return player, random_order(game, player, rng)


def sample(saved, readers, folder):
    """A copy of the save, what `replay` tells of it, and how it plays on."""
    text, rng = saved.path.read_text("utf-8"), random.Random(saved.seed)
    path = folder / "copy.json"
    path.write_text(text, "utf-8")
    kept = {"save": text, "told": told(saved, readers), "orders": []}
    kept["legal"] = {p: [str(order) for order in saved.game.legal_orders(p)] for p in saved.seats}
    with SavedGame.open(path) as opened, going_on(opened) as later:
        while later.game.waiting_for and len(kept["orders"]) < ORDERS_AFTER:
            player, order = next_order(later.game, rng)
            kept["orders"].append([player, str(order)])
            later.apply(player, str(order))
    return kept | {"then": told(SavedGame.read(path), readers)}


def marks(game):
    state = codec.encode(game._world.state)
    yield from held(state)
    yield from (f"asking {frame['$']}" for frame in state["stack"][-1:])
    yield from (f"pile {zone}" for (zone, _), cards in state["piles"]["pairs"] if cards)
    yield from (f"change {change[0]}" for change in state["changes"])
    yield from (f"decision {game.decision_kind(player)}" for player in game.waiting_for)
    yield from (f"event {kind}" for kind in {record.kind for record in game._world.log})


def moments(loaded, seed):
    """Each decision of a random game, with all that it holds. In some games, players resign."""
    game, rng, given = start_game(loaded.config, seed), random.Random(seed), ()
    while True:
        yield set(map(sys.intern, marks(game))), given
        if game.outcome or len(given) == LONGEST:
            return
        player, order = next_order(game, rng)
        if seed % 10 == 0 and rng.random() < 0.05 and game.resignation_warning(player):
            order = game.resignation(player)
        given += ((player, order),)
        game.apply(player, order)


def cover():
    """The fewest moments that hold everything, as a greedy search finds them."""
    found = []
    for name, seeds in GAMES.items():
        loaded, own = load_scenario(name)._loaded, {f"game {Path(name).stem}"}
        for seed in seeds:
            found += [(holds | own, loaded, seed, given) for holds, given in moments(loaded, seed)]
    left, chosen = set().union(*(one[0] for one in found)), []
    while left:
        chosen.append(max(found, key=lambda one: (len(one[0] & left), -len(one[3]))))
        left -= chosen[-1][0]
    for one in chosen[::-1]:  # Later choices may between them hold all that an earlier one did.
        if one[0] <= set().union(*(other[0] for other in chosen if other is not one)):
            chosen.remove(one)
    return chosen


def states(folder):
    seen = set()
    for at, (holds, loaded, seed, given) in enumerate(cover()):
        seats = dict.fromkeys(loaded.config.played, "person")
        saved = SavedGame.new(loaded, None, seed=seed, seats=seats)
        for player, order in given:
            saved.apply(player, order)
        saved.write_to(folder / f"{at}.json")
        yield {"holds": sorted(holds - seen), **sample(saved, ["", *seats], folder)}
        seen |= holds


def campaign(folder):
    """With a spreadsheet's army and a translation: in the browser, and then by file."""
    saga, armies = FOLDER / "saga", (("blue", ("reedfolk",)),)
    loaded = load(saga / "saga.yaml", Problems(), [str(saga / "reedfolk.csv")], armies=armies)
    seats, records = {"red": "person", "blue": "person"}, folder / "records"
    notes = {LINKS: new_links(seats)} | titles.notes_on(loaded)

    def kept(saved, holds, readers):
        more = {"holds": holds, "standing": standing(saved), "translated": TRANSLATED}
        more["records"] = {path.name: path.read_text("utf-8") for path in records.glob("*.json")}
        return more | sample(saved, readers, folder)

    def by_default(saved, is_enough):
        while not is_enough(game := saved.game):
            saved.apply(game.waiting_for[0], game.default_order(game.waiting_for[0]))

    with SavedGame.new(loaded, folder / "saga.json", seed=1, seats=seats, notes=notes) as first:
        StandingOrders(first).set("red", "hits", "cheapest")
        StandingOrders(first).set("blue", "dispel", "never")
        by_default(first, lambda game: game.outcome)
        yield kept(first, ["between chapters"], ["", *seats])
        first.notes |= by_file.new_notes()
        progress = loaded.sequel(first.game).progress
        with by_file.ByFile(first, seats, records).next_chapter(progress) as second:
            post = by_file.ByFile(second, seats, records)
            by_default(second, lambda game: game.decision_kind("red") == "move")
            second.apply("red", "move hero B1")
            by_default(second, lambda game: game.decision_kind("red") == "battle_turn")
            StandingOrders(second).set("red", "fire", "battle")
            post.note_told(seats)
            yield kept(second, ["a later chapter", "by file"], seats)


if __name__ == "__main__":
    gc.set_threshold(200_000)
    with TemporaryDirectory() as folder:
        saves = [*campaign(Path(folder)), *states(Path(folder))]
    text = json.dumps(saves)
    assert folder not in text and str(FOLDER.parents[2]) not in text
    with lzma.open(FOLDER / f"format-{FORMAT}.json.xz", "xt", encoding="utf-8", preset=9) as file:
        file.write(text)
    lacking = set(every_mark()).difference(*(save["holds"] for save in saves))
    print(f"{len(saves)} saves. None holds:", *sorted(lacking), sep="\n")
