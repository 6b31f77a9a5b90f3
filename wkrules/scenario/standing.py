"""Standing orders: how a person's seat answers routine decisions without being asked.

They give ordinary orders, from what that seat knows, so a replay cannot tell them from a person's.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from wkrules.content import Ruleset
from wkrules.documents import printable
from wkrules.engine import DONE, Decision, Option, Order, suggestion
from wkrules.errors import WkrulesError
from wkrules.messages import Message
from wkrules.scenario.campaign import ways_out
from wkrules.scenario.saves import SavedGame
from wkrules.scenario.seats import PERSON

ASK = "ask"
RULES = {
    "hits": (ASK, "cheapest"),
    "dispel": (ASK, "always", "never"),
    "fire": (ASK, "round", "battle", "troops", "always"),
}
"""The rules that each topic may have."""
_PASSING = ("round", "battle")
"""Rules that last until the next event of that kind, and then leave the rule that was before."""
_NOTE, _FOR_NOW = "standing", "for_now"


class NoSuchRule(WkrulesError):
    """A seat cannot have that standing order, or not just now."""

    def __str__(self) -> str:
        return printable(super().__str__())


def _options(decision: Decision, verb: str) -> list[Option]:
    return [option for option in decision.options if option.order.verb == verb]


def _take_hit(decision: Decision, rules: Ruleset, rule: str) -> Order | None:
    """On the side's cheapest step; or, for one who picks among the enemy's, on the dearest."""
    view = decision.view
    blocks = {block.name: block for block in view.blocks}

    def loss(option: Option) -> int:
        block = blocks[option.order.args[0]]
        cost = rules.units[block.unit or ""].cost * option.steps
        return cost if view.sides[block.owner] == view.sides[decision.player] else -cost

    tied = _options(decision, "hit")
    return min(tied, key=loss).order if tied else None


def _dispel(decision: Decision, rules: Ruleset, rule: str) -> Order | None:
    safe = [one for one in _options(decision, "dispel") if rule == "always" and not one.warnings]
    return min(safe, key=lambda one: (one.needs, one.steps)).order if safe else DONE


def _fire(decision: Decision, rules: Ruleset, rule: str) -> Order | None:
    """A block that cannot fire passes, if it could do nothing else."""
    verbs = set(decision.verbs)
    if rule == "troops" and any(verb == "cast" or verb in rules.actions for verb in verbs):
        return None
    able = _options(decision, "pass" if verbs == {"pass"} else "fire")
    return able[0].order if able else None


_ANSWERS: dict[str, tuple[str, Callable[[Decision, Ruleset, str], Order | None]]] = {
    "hit": ("hits", _take_hit),
    "dispel": ("dispel", _dispel),
    "battle_turn": ("fire", _fire),
}
"""For each kind of decision, its topic and how a rule answers it."""


class StandingOrders:
    """Every seat's, which are kept in the save's notes. Show a player only their own."""

    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved

    def offered(self, topic: str) -> list[str]:
        """The rules that the topic can be given just now."""
        game = self._saved.game
        is_fighting = game.juncture[3] > 0 and not game.outcome
        return [rule for rule in RULES[topic] if is_fighting or rule not in _PASSING]

    def rule(self, seat: str, topic: str) -> str:
        kept = self._kept(seat)
        for rule in _PASSING if topic == "fire" and _FOR_NOW in kept else ():
            if rule in self.offered(topic) and kept[_FOR_NOW] == self._marked(rule):
                return rule
        lasting = kept.get(topic)
        return lasting if lasting in RULES[topic] and lasting not in _PASSING else ASK

    def has_any(self, seat: str) -> bool:
        return bool(self._kept(seat))

    def has_chosen(self, seat: str, topic: str) -> bool:
        return topic in self._kept(seat)

    def set(self, seat: str, topic: str, rule: str) -> None:
        """Saves the game. If that fails, nothing has changed."""
        if topic not in RULES:
            hint = suggestion(topic, RULES)
            raise NoSuchRule(Message("standing.no_topic", word=topic, hint=hint))
        if rule not in RULES[topic]:
            raise NoSuchRule(Message("standing.no_rule", topic=topic, rules=RULES[topic]))
        if rule not in self.offered(topic):
            raise NoSuchRule(Message("standing.no_battle", rule=rule))
        own = {k: v for k, v in self._kept(seat).items() if topic != "fire" or k != _FOR_NOW}
        own |= {_FOR_NOW: self._marked(rule)} if rule in _PASSING else {topic: rule}
        before = self._all()
        self._saved.notes[_NOTE] = before | {seat: own}
        try:
            self._saved.write()
        except BaseException:
            self._saved.notes[_NOTE] = before
            raise

    def give_one(self) -> bool:
        """Answer one pending decision, if any person's standing orders do.

        An order that goes wrong is left for its player to give, who is then told why.
        """
        saved = self._saved
        for player in saved.game.waiting_for:
            with suppress(WkrulesError):
                if saved.seats.get(player) == PERSON and (order := self._answer(player)):
                    saved.apply(player, order)
                    saved.make_final(Message("undo.standing"))
                    return True
        return False

    def follow(self) -> None:
        while self.give_one():
            pass

    def _answer(self, player: str) -> Order | None:
        game, loaded = self._saved.game, self._saved.loaded
        kind = game.decision_kind(player)
        if kind == "build":
            may_carry_over = loaded.chapter and ways_out(loaded.chapter.table)
            return DONE if not may_carry_over and game.is_build_needless else None
        if kind not in _ANSWERS:
            return None
        topic, answer = _ANSWERS[kind]
        rule = self.rule(player, topic)
        decision = None if rule == ASK else game.decision(player)
        return answer(decision, loaded.config.rules, rule) if decision else None

    def _marked(self, rule: str) -> list[Any]:
        """A passing rule, with which round or battle of the game this is."""
        chapter, events = self._saved.loaded.chapter, self._saved.game.public_events()
        return [rule, chapter.number if chapter else 0, sum(one.kind == rule for one in events)]

    def _all(self) -> dict[str, Any]:
        """A save's notes may have been edited."""
        kept = self._saved.notes.get(_NOTE)
        return kept if isinstance(kept, dict) else {}

    def _kept(self, seat: str) -> dict[str, Any]:
        kept = self._all().get(seat)
        return kept if isinstance(kept, dict) else {}
