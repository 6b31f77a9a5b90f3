"""An order that fails is undone from an earlier copy of the game, and the orders given since."""

from random import Random

import pytest

from wkrules import Situation, load_scenario
from wkrules.bots.random_bot import RandomBot
from wkrules.engine import kernel
from wkrules.engine.referee import history


def interrupt_once(monkeypatch):
    """The next order has all its effects, and then fails."""
    run = kernel.run

    def failing(world):
        monkeypatch.setattr(kernel, "run", run)
        run(world)
        raise KeyboardInterrupt

    monkeypatch.setattr(kernel, "run", failing)


def everything(game):
    return history.encoded_state(game), history.encoded_events(game, 0)


@pytest.mark.parametrize("every", [1, 7, 23])
def test_a_failed_order_changes_nothing_wherever_it_comes(monkeypatch, every):
    duel, random = load_scenario("duel"), Random(every)
    game, untroubled, given = duel.start(seed=every), duel.start(seed=every), 0
    while game.waiting_for and given < 30 * every:
        player, given = game.waiting_for[0], given + 1
        order = RandomBot().decide(Situation(game, player, random))
        if given % every == 0:
            moment, was_secret = history.Checkpoint(game), game.is_secret
            game._world.config.clear_caches()
            interrupt_once(monkeypatch)
            with pytest.raises(KeyboardInterrupt):
                game.apply(player, order)
            assert everything(game) == everything(untroubled)
            assert moment.is_same_secret_phase() == was_secret
        assert game.apply(player, order) == untroubled.apply(player, order)
    assert given >= 30


def started():
    game = load_scenario("duel").start(seed=1)
    for player in game.players:
        game.apply(player, "done")
    return game, game.waiting_for[0]


def test_a_failed_order_does_not_bring_back_one_that_was_undone(monkeypatch):
    game, player = started()
    moment, before = history.Checkpoint(game), everything(game)
    game.apply(player, "done")
    moment.restore()
    interrupt_once(monkeypatch)
    with pytest.raises(KeyboardInterrupt):
        game.apply(player, "done")
    assert everything(game) == before


def test_a_failed_order_keeps_what_was_supposed_in_a_sandbox(monkeypatch):
    game, player = started()
    sandbox = Situation(game, player, Random(1)).imagine()
    sandbox.apply(player, "done")
    sandbox.set_dice(seed=99)
    interrupt_once(monkeypatch)
    with pytest.raises(KeyboardInterrupt):
        sandbox.apply(sandbox.waiting_for[0], "done")
    assert sandbox.seed == 99
