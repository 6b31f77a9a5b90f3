"""Which rules fired, at no cost once they have.

A watch puts a probe in place of one compiled closure of each rule. The first time that the rule
fires, the probe notes it and puts the closure back. So a watch loads a ruleset of its own.
"""

from collections.abc import Callable, Container, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from wkrules import shipped
from wkrules.documents import Place
from wkrules.effects import Declaration, Modifier, Names, Preference, Restriction, Trigger
from wkrules.effects.reuse import unshared
from wkrules.engine import ScriptedGame
from wkrules.scenario.loading import LoadedScenario

_ASKED = ("modifier", "restriction", "preference")
"""Their answers are cached for all games, so they count whoever asks: also a bot, looking ahead."""


class Rule(NamedTuple):
    kind: str
    owner: str
    """The kind and id of what has it, such as `trait flyer`."""
    what: str
    place: Place
    closure: tuple[Any, str]
    """The object and attribute that the engine calls when the rule fires."""


def rules_of(loaded: LoadedScenario) -> list[Rule]:
    """In the same order wherever the same packs are loaded."""
    rules = loaded.config.rules
    owners = {f"{e.kind} {e.full_id}": f"{e.kind} {e.id}" for e in loaded.catalogue.entries}

    def owner(name: str) -> str:
        return owners.get(" ".join(name.rpartition("#")[0].split(" ")[:2]), name)

    found = [
        Rule(kind, owner(effect.name), effect.hook, effect.place, closure)
        for effect in rules.declarations
        for kind, closure in _firing(effect)
    ]
    for action in (action for action in rules.all_actions if action.is_told):
        body = action.effect
        found.append(Rule("action", owner(body.name), action.id, action.place, (body, "run")))
    for id_, spell in rules.spells.items():
        found.append(Rule("spell", f"spell {id_}", "", spell.place, (spell.effect, "run")))
    for id_, card in rules.cards.items():
        if card.phases or card.played.effect.reads.calls:
            found.append(Rule("card", f"card {id_}", "", card.place, (card.played.effect, "run")))
    for id_, goal in rules.objectives.items():
        found.append(Rule("objective", f"objective {id_}", "", goal.place, (goal, "condition")))
    return found


def _firing(effect: Declaration) -> Iterator[tuple[str, tuple[Any, str]]]:
    if isinstance(effect, Trigger):
        yield "trigger", (effect.effect, "run")
    elif isinstance(effect, Modifier):
        yield "modifier", (effect, "amount")
    elif isinstance(effect, Restriction):
        yield "restriction", (effect, "reason")
    elif isinstance(effect, Preference):
        yield "preference", (effect, "score")


class Watch:
    def __init__(self, load: Callable[[], LoadedScenario]) -> None:
        with unshared():
            self.loaded = loaded = load()
        self.fired = 0
        """A bit for each of `rules_of`, over every game so far."""
        self.game: ScriptedGame | None = None
        """The game being played, as against those that a bot imagines."""
        self._config, self._rules = loaded.config, rules_of(loaded)
        self._probe_all(~0)

    def forget(self) -> None:
        """Be as if no game had been played."""
        self._probe_all(self.fired)
        self.fired = 0

    def _probe_all(self, bits: int) -> None:
        for at, rule in enumerate(self._rules):
            if bits >> at & 1:
                self._probe(1 << at, rule)
        # Answers that have been found would keep their rules from being asked again.
        self._config.clear_caches()

    def _probe(self, bit: int, rule: Rule) -> None:
        holder, attribute = rule.closure
        closure = getattr(holder, attribute)

        def probe(world: Any, names: Names) -> Any:
            result = closure(world, names)
            if rule.kind in _ASKED or (
                self.game and self.game.is_runtime(world) and (result or rule.kind != "objective")
            ):
                self.fired |= bit
                object.__setattr__(holder, attribute, closure)
            return result

        object.__setattr__(holder, attribute, probe)


def within_reach(loaded: LoadedScenario) -> set[str]:
    """The owners of rules that the opening position brings into the game."""
    board, state = loaded.config.board, loaded.config.opening
    pieces = {piece for pool in state.pools.values() for piece in pool}
    pieces |= {block.unit for block in (*state.blocks.values(), *state.off_map.values())}
    pieces |= {artifact.kind for artifact in state.artifacts.values()}
    holders = loaded.config.rules.terrain_holders
    owners = {f"terrain {one.id}" for kind in board.terrain.values() for one in holders[kind]}
    owners |= {f"hexside {one}" for side in board.hexsides for one in board.features(*side)}
    owners |= {f"site {site}" for sites in board.sites.values() for site in sites}
    return owners | brought_by(loaded, pieces)


def brought_by(loaded: LoadedScenario, pieces: set[str]) -> set[str]:
    rules, owners = loaded.config.rules, set[str]()
    for id_ in pieces:
        piece = rules.piece(id_)
        owners.add(f"{'unit' if id_ in rules.units else 'artifact'} {id_}")
        owners |= {f"trait {trait}" for trait in rules.with_included(piece.traits)}
        owners |= {f"spell {spell}" for spell in piece.spells}
    return owners


def never_fired(loaded: LoadedScenario, fired: int, reach: Container[str]) -> dict[str, Any]:
    """Shipped rules are left out if nothing in the game has them, or, for a preference, asks it."""
    rules, config = loaded.config.rules, loaded.config
    everywhere = {*rules.special_rules, *rules.objectives, *rules.cards}
    general = {
        f"{entry.kind} {entry.id}"
        for entry in loaded.catalogue.entries
        if entry.id in everywhere and entry.kind not in _HELD
    }
    # One line of a file may be several rules: `forbid move, sail`, or one that units inherit.
    lines: dict[tuple[str, str, int], list[Rule]] = {}
    heard = set()
    for at, rule in enumerate(rules_of(loaded)):
        key = (rule.kind, _place(rule.place), rule.place.column)  # A cell may have several.
        is_present = rule.owner in reach or rule.owner in general
        if fired >> at & 1:
            heard.add(key)
        elif not _is_shipped(rule) or (
            is_present and (config.automatic or rule.kind != "preference")
        ):
            lines.setdefault(key, []).append(rule)
    silent = [
        {
            "kind": kind,
            "of": same[0].owner,
            "what": ", ".join(dict.fromkeys(rule.what for rule in same)),
            "place": place,
        }
        for (kind, place, at), same in sorted(lines.items(), key=lambda one: _is_shipped(one[1][0]))
        if (kind, place, at) not in heard
    ]
    return {"fired": len(heard), "never_fired": silent}


_HELD = ("unit", "artifact", "trait", "spell", "terrain", "hexside", "site")


def _is_shipped(rule: Rule) -> bool:
    return Path(rule.place.source.name).is_relative_to(shipped.CONTENT)


def _place(place: Place) -> str:
    path = Path(place.source.name)
    for folder in (shipped.CONTENT.parent, Path.cwd()):
        if path.is_relative_to(folder):
            return str(place).replace(place.source.name, str(path.relative_to(folder)), 1)
    return str(place)
