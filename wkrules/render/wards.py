"""A spell's hit that does nothing has no event, so the account quotes the cards that stop it."""

from collections import defaultdict
from collections.abc import Iterator

from wkrules.content.model import Holder
from wkrules.effects import Reach
from wkrules.engine import Event
from wkrules.messages import Message
from wkrules.render.naming import Naming
from wkrules.render.phrases import Told

_LEAVING = ("retreat", "eliminate", "disband", "withdraw", "teleport", "aside", "convert")
_NEXT_TO_ACT = ("fire", "pass", "action", "round")


class Wards:
    """Follows one reader's events, for who is in the fight and with how many steps."""

    def __init__(self) -> None:
        self._camps: dict[str, bool] = {}
        """Whether each block came as an attacker."""
        self._steps: dict[str, int] = {}
        self._swapped = False
        self._caster: str | None = None

    def lines(self, names: Naming, event: Event) -> list[Told]:
        kind, data = event
        block = data.get("block", "")
        if kind in ("battle", "battle_end"):
            camps = [(one, c) for c in ("attackers", "defenders") for one in data.get(c, ())]
            self._camps = {one["block"]: camp == "attackers" for one, camp in camps}
            self._steps = {one["block"]: one["steps"] for one, _ in camps}
            self._swapped, self._caster = False, None
        elif kind == "swap":
            self._swapped = not self._swapped
        elif kind == "commit":
            self._camps[block] = (data["camp"] == "attacker") != self._swapped
            self._steps[block] = data["steps"]
        elif kind in ("hit", "steps", "transform") and block in self._steps:
            self._steps[block] = data["steps"]
        elif kind in _LEAVING:
            self._camps.pop(block, None)
        elif kind == "cast" or kind in _NEXT_TO_ACT:
            self._caster = block if kind == "cast" else None
            if data.get("payer") in self._steps:
                self._steps[data["payer"]] = data["steps"]
        elif kind == "strike" and data["hits"] and block and block == self._caster:
            enemies = [b for b, camp in self._camps.items() if camp != self._camps.get(block, camp)]
            struck = [one for one in data["targets"] or enemies if one in self._camps]
            return [Told(said, 1) for said in self._quoted(names, struck, data["hits"])]
        return []

    def _quoted(self, names: Naming, struck: list[str], hits: int) -> Iterator[Message]:
        rules, cards = names.rules, dict[int, Holder]()
        protected: dict[int, list[str]] = defaultdict(list)
        for block in struck:
            unit = rules.units[names.kinds[block]]
            for card in (unit, *(rules.traits[id_] for id_ in rules.with_included(unit.traits))):
                hooks = {effect.hook for effect in card.effects if effect.reach is Reach.OWN}
                # A rout comes only with a hit on the last step.
                if self._steps[block] <= hits if "movable" in hooks else "spell_proof" in hooks:
                    cards[id(card)] = card
                    protected[id(card)].append(block)
        for key, card in cards.items():
            blocks = [names.block(block) for block in protected[key]]
            id_ = "combat.ward" if card.text else "combat.ward_without_text"
            yield Message(id_, ward=card.name, blocks=blocks, text=" ".join(card.text.split()))
