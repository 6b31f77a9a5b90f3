"""What a script that does not hold is told."""

from collections.abc import Iterable

from wkrules.documents import Problem
from wkrules.engine import ON_MAP, REGROUP, WAITING, Block, Order, ScriptedGame
from wkrules.errors import WkrulesError
from wkrules.scenario.script import ScriptedPhase, Section

_SHOWN = 12
_NEVER_ASKED = {
    "hit": "no hit on its side was tied",
    "dispel": "no spell was cast for it to dispel",
    "join": "nobody had to take sides",
    "choose": "no trigger asked for a choice",
    "lose": "no block had to be lost",
}


class ScriptFailure(WkrulesError):
    """The file is valid, but the game did not go as it says."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(problem.render() for problem in self.problems)


def alternatives(game: ScriptedGame, player: str, order: Order | None) -> str:
    """The legal orders nearest to one that was refused."""
    legal = game.legal_orders(player)
    if order and order.args:
        same_subject = [other for other in legal if other.args[:1] == order.args[:1]]
        same_verb = [other for other in legal if other.verb == order.verb]
        legal = same_subject or [
            *same_verb,
            *(other for other in legal if other.verb != order.verb),
        ]
        legal.sort(key=lambda other: (other.verb != order.verb, other.args[-1:] != order.args[-1:]))
    more = f"; and {len(legal) - _SHOWN} more" if legal[_SHOWN:] else ""
    return "legal here: " + "; ".join(map(str, legal[:_SHOWN])) + more


def never_played(turn: int, phase: ScriptedPhase) -> tuple[str, str]:
    """A message and a hint, for a phase that the script lists and the turn did not have."""
    whose = f" for {phase.player}" if phase.player else ""
    often = f"did not come {phase.time} times" if phase.time > 1 else "never came"
    hint = "the briefing gives the sequence, and a phase's `when` may skip it"
    return f"the {phase.phase} phase {often}{whose} on turn {turn}", hint


def never_ended(game: ScriptedGame, section: Section) -> tuple[str, str]:
    """A message and a hint, for an `at_end` that was not played."""
    if game.outcome:
        return why_never(game, section, None), ""
    return f"no trigger heard the end of the {section.phase} phase", "`at_end` is for `phase_end`"


def where_else(game: ScriptedGame, section: Section) -> str:
    """A hint for a round with answers that may be meant for the start of its battle."""
    verbs = {entry.order.verb for entry in section.entries if entry.order}
    if section.round <= 0 or "choose" not in verbs:
        return ""
    if game.rules.heard_events.isdisjoint({"battle_declared", "battle_start"}):
        return ""
    return (
        "what `battle_declared` and `battle_start` ask comes before round 1: list those answers"
        " ahead of the battle, as in `combat: [choose ..., {at: ...}]`"
    )


def why_never(game: ScriptedGame, section: Section, order: Order | None) -> str:
    """For an entry whose moment never came; with no order, for a whole list."""
    span = f"round {section.round}" if section.round else f"the {section.phase} phase"
    span = "the regroup" if section.round == REGROUP else span
    if game.outcome:
        return f"this entry's moment never came: the game ended on turn {game.turn}"
    if order is None:
        ended = (
            "nobody was left to regroup" if section.round == REGROUP else "the battle ended sooner"
        )
        return f"{span} never came: {ended}"
    return f"the moment for `{order}` never came in {span}: {_reason(game, section, order)}"


def _reason(game: ScriptedGame, section: Section, order: Order) -> str:
    owner, piece = game.owner_of(order), game.piece(order.args[0]) if order.args else None
    name = piece.name if piece else "".join(order.args[:1])
    block = piece if isinstance(piece, Block) else None
    if block and block.status != ON_MAP and order.verb not in ("enter", "deploy"):
        return f"{name} has {'yet to enter' if block.status == WAITING else 'left the map'}"
    if order.verb in _NEVER_ASKED:
        return _NEVER_ASKED[order.verb]
    if owner is None and order.verb in game.out_of_turn_verbs and name in game.config.board.index:
        return f"the game never paused for anyone to {order.verb} there; see `moments` and `when`"
    if owner is None:
        return f"there is no {name} yet"
    if owner in game.config.automatic:
        return f"{owner} plays itself and takes no orders; a lone `roll` gives its dice"
    if order.verb in game.out_of_turn_verbs:
        return f"the game never paused for {owner} to {order.verb}; see its `moments` and `when`"
    if section.round > 0 and order.verb in ("give", "drop", "wield"):
        return "artifacts are handled as the round begins, defenders first"
    if section.round > 0:
        return f"{name} had no turn left; list blocks as they act: from A+ to D, defenders first"
    if not game.rules.has_standard_turn:
        return f"{owner} had no say left in it; under `phases`, give each its `player` or `time`"
    return f"{owner} had no say left; players act in turn order ({', '.join(game.turn_order)})"
