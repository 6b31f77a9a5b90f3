"""A quick run of `dev.py generated`, and that the generator keeps up with the registry."""

from contextlib import suppress
from random import Random

import pytest
from generated import checks
from generated.games import of_any_verb
from generated.packs import write_pack
from generated.reach import Reach, words
from generated.run import PackJob, Report, write_faults

from wkrules import EffectError, Situation
from wkrules.engine.game import start_game
from wkrules.scenario.origin import Origin

_MOST_PACKS = 150
_WANTED_AT_ONCE = 40


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.thorough
def test_games_on_a_generated_pack_find_no_fault(seed):
    report = Report()
    report.add(*PackJob(games=2).play(seed))
    if report.faults:
        pytest.fail("\n".join(report.lines()), pytrace=False)
    assert report.counts["games"] == 2


def test_a_fault_is_written_and_can_be_replayed(tmp_path, monkeypatch):
    def broken(world):
        return [("the game never ends", "the game")] if world.state.outcome else []

    monkeypatch.setattr(checks, "broken_invariants", broken)
    seed, found = PackJob(games=1).play(1)
    write_faults(seed, found, tmp_path)
    assert (tmp_path / "game-10.txt").read_text().startswith("invariant: the game never ends")
    assert PackJob(games=1, written=tmp_path).play(1)[1].faults == found.faults


@pytest.mark.thorough
def test_every_word_of_the_registry_is_reached_in_play(tmp_path):
    """Each pack is asked for some of the words that are still missing."""
    reach, missing = Reach(), list(words())
    with reach.probing(), reach.counting():
        for seed in range(_MOST_PACKS):
            rng = Random(seed)
            wanted = rng.sample(missing, min(len(missing), _WANTED_AT_ONCE))
            loaded = Origin.of(write_pack(seed, tmp_path / str(seed), wanted)).load()
            for game_seed in range(1 if len(missing) > _WANTED_AT_ONCE else 4):
                _play_unchecked(loaded, game_seed, rng)
            if not (missing := [word for word in missing if word not in reach.reached]):
                break
    assert not missing, f"no generated game reaches {', '.join(missing)}; see docs/testing.md"


def _play_unchecked(loaded, seed, rng):
    with suppress(EffectError):
        game = start_game(loaded.config, seed)
        for player in game.waiting_for:
            Situation(game, player, rng).imagine().worth(player)
        while game.waiting_for:
            player = game.waiting_for[0]
            game.apply(player, of_any_verb(game.legal_orders(player), rng))
