"""All shipped armies and sets together."""

from collections import Counter

import pytest
from invariants import check_game
from random_play import PLAYERS, loaded, play_out, transcript

from wkrules import shipped
from wkrules.content.packs import shipped_packs
from wkrules.documents import Problems
from wkrules.engine.model.caches import Cache
from wkrules.scenario.loading import load
from wkrules.scenario.runner import play_script

ARMIES = ["amazons", "barbarians", "dwarves", "elves", "feudals", "orcs", "undead"]
LIBRARY = [id_ for id_, path in shipped_packs().items() if "house-rules" not in path.parts]


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    everything = {"format": 1, "packs": LIBRARY, "map": {"grid": "."}, "players": {"red": {}}}
    return loaded(everything, tmp_path_factory.mktemp("all"))._loaded.config.rules


def on_tiles(rules, players, first_army, turns=3):
    """Each player on a tile, with every shipped set; the armies follow on from `first_army`."""
    seats, tiles = list(enumerate(PLAYERS[:players], first_army)), list(rules.tiles)
    rows = [
        [{"tile": tiles[at % len(tiles)], "home": name, "turned": at % 2 == 1}]
        for at, name in seats
    ]
    return {
        "format": 1,
        "packs": LIBRARY,
        "rules": {"budget": 50, "turns": turns},
        "map": {"tiles": rows},
        "players": {name: {"army": ARMIES[at % 7]} for at, name in seats},
    }


@pytest.mark.parametrize("players", range(2, 8))
def test_random_play_holds_with_every_army_and_set(rules, tmp_path, players):
    scenario = loaded(on_tiles(rules, players, 2 * players, turns=4), tmp_path)
    seen = Counter(check_game(scenario.start(), players, most=2, every=7))
    assert seen["order", "raise"] >= players
    assert seen["order", "recruit"] + seen["order", "build"]


def test_caches_change_nothing_with_every_army(rules, tmp_path, monkeypatch):
    scenario = on_tiles(rules, 7, 0, turns=1)
    cached = transcript(play_out(loaded(scenario, tmp_path).start(), 0))
    monkeypatch.setattr(Cache, "enabled", False)
    assert transcript(play_out(loaded(scenario, tmp_path).start(), 0)) == cached


def abilities(rules):
    core = shipped.CONTENT / "core"
    yield from (("spell", spell) for spell in rules.spells.values())
    yield from (("artifact", artifact) for artifact in rules.artifacts.values())
    for kind, table in (("unit", rules.units), ("trait", rules.traits)):
        for one in table.values():
            if (one.effects or one.actions) and not one.place.source.name.startswith(str(core)):
                yield kind, one


def test_every_ability_has_a_script(rules):
    wanted = {f"{kind}-{one.id.replace('_', '-')}" for kind, one in abilities(rules)}
    assert len(wanted) > 80
    assert wanted == {path.stem for path in (shipped.SCENARIOS / "abilities").rglob("*.yaml")}


@pytest.mark.parametrize(
    "path", sorted((shipped.SCENARIOS / "abilities").rglob("*.yaml")), ids=lambda path: path.stem
)
def test_an_abilitys_script_puts_it_to_work(path):
    """The trace shows its effect, or the events its use."""
    kind, name = path.stem.replace("-", " ", 1).replace("-", "_").split()
    scenario = load(path, Problems())
    game = scenario.new_game(trace=True)
    play_script(game, scenario.script)
    events = game.events(None)
    notes = [e.data for e in events if e.kind == "trace" and "reason" not in e.data]
    traced = {tuple(note["effect"].split("#")[0].split()[:2]) for note in notes}
    used = [e for e in events if e.kind == "wield" and e.data["kind"] == name]
    carried = {a.name for a in game.artifacts.values() if a.kind == name}
    used += [e for e in events if e.kind == "cast" and e.data["payer"] in carried]
    assert used or any(k == kind and id_.endswith(f".{name}") for k, id_ in traced)
