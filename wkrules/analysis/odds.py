"""The odds of one battle, found by fighting it many times in the real engine."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wkrules.analysis import intervals
from wkrules.analysis.odds_approach import Approach
from wkrules.analysis.odds_field import FIELD, Field, Force, set_out
from wkrules.bots.seating import Bots
from wkrules.bots.situation import Bot
from wkrules.content import Ruleset
from wkrules.engine import ATTACKER, DEFENDER, Given, ScriptedGame

PLAIN_POLICY = (
    "every block fires; nobody casts, wields or retreats by choice; a tied hit goes to the "
    "cheapest block, and then to the one listed first"
)
RESULTS = {
    "attacker_wins": "Attackers take the hex",
    "defender_holds": "Defenders hold it",
    "nobody_left": "Nobody is left in it",
    "attackers_destroyed": "All attackers are destroyed",
    "defenders_destroyed": "All defenders are destroyed",
}


class Estimate(NamedTuple):
    """With its 95% confidence interval, which a mean of one battle lacks."""

    value: float
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Odds:
    battles: int
    chances: dict[str, Estimate]
    """`attacker_wins`, `defender_holds` and `nobody_left` add up to 1. The rest overlap them."""
    losses: dict[str, dict[str, Estimate]]
    """For each camp, the mean `steps`, `gold` and `blocks` lost."""


def battle_odds(
    rules: Ruleset,
    attackers: Sequence[Force],
    defenders: Sequence[Force],
    field: Field,
    *,
    battles: int,
    seed: int = 0,
    bot: Callable[[], Bot] | None = None,
) -> Odds:
    """Without a bot, both camps follow PLAIN_POLICY. Raises BadField, or a pack's EffectError."""
    config = set_out(rules, attackers, defenders, field)
    start, approach = ScriptedGame.opening(config), Approach(config, field.turn)
    results: Counter[str] = Counter()
    tallies = {
        camp: {what: Counter[int]() for what in ("steps", "gold", "blocks")} for camp in config.side
    }
    for number in range(battles):
        dice = seed * 2**32 + number
        bots = Bots({camp: bot() for camp in config.side}, dice) if bot else None
        game = approach.game(dice, bots)
        _fight(game, bots)
        results.update(_results(game, start))
        for camp, tally in tallies.items():
            for what, lost in _lost(rules, camp, start, game).items():
                tally[what][lost] += 1
    return Odds(
        battles,
        {kind: Estimate(**intervals.wilson(results[kind], battles)) for kind in RESULTS},
        {
            camp: {what: _mean(seen) for what, seen in tally.items()}
            for camp, tally in tallies.items()
        },
    )


def _is_over(game: ScriptedGame) -> bool:
    battle = game.battles.get(FIELD)
    if battle is None or game.outcome:
        return True
    return battle.keeper is not None or (battle.adjourned and game.battle is None)


def _fight(game: ScriptedGame, bots: Bots | None) -> None:
    if bots is None or _is_over(game):
        game.run(lambda: plain_order(game), until=lambda: _is_over(game))
        return
    game.run()
    for _ in bots.play(game):
        if _is_over(game):
            return


def plain_order(game: ScriptedGame) -> Given:
    player = game.waiting_for[0]
    order = game.default_order(player)
    assert order is not None
    if order.verb == "hit":
        tied = game.legal_orders(player)
        order = min(tied, key=lambda hit: game.rules.units[game.block(hit.args[0]).unit].cost)
    return player, order


def _results(game: ScriptedGame, start: ScriptedGame) -> list[str]:
    holders = game.occupants.get(FIELD, ())
    found = [
        "defender_holds" if DEFENDER in holders else "attacker_wins" if holders else "nobody_left"
    ]
    alive = {game.blocks[name].owner for name in start.blocks if name in game.blocks}
    return found + [f"{camp}s_destroyed" for camp in (ATTACKER, DEFENDER) if camp not in alive]


def _lost(rules: Ruleset, camp: str, start: ScriptedGame, game: ScriptedGame) -> dict[str, int]:
    """Net of healing. A block that changed sides is lost."""
    lost = {"steps": 0, "gold": 0, "blocks": 0}
    for before in start.blocks.values():
        if before.owner == camp:
            after = game.blocks.get(before.name)
            left = after.steps if after and after.owner == camp else 0
            lost["steps"] += before.steps - left
            lost["gold"] += (before.steps - left) * rules.units[before.unit].cost
            lost["blocks"] += not left
    return lost


def _mean(seen: Counter[int]) -> Estimate:
    total, squares = (sum(value**power * n for value, n in seen.items()) for power in (1, 2))
    return Estimate(**intervals.mean(total, squares, seen.total()))
