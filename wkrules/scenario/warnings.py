"""What is allowed but probably not meant. Only `check` looks for it."""

import re
from collections.abc import Iterable
from contextlib import suppress

from wkrules.content import Catalogue, Entry, Ruleset
from wkrules.documents import Place, Problems, Source, Table, fold
from wkrules.effects import Declaration, EffectError, Modifier, Preference
from wkrules.engine import VOCABULARY, Sandbox, ScriptedGame
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.map_parts import warn_of_parts
from wkrules.scenario.map_warnings import warn_of_lines, warn_of_tiles
from wkrules.scenario.openings import WATERS, WAYS, Openings
from wkrules.scenario.reach import cities_out_of_reach, voyages_between_ports

# The other kinds are at work just by being there, or are there for other files to use.
_USED_BY_SCENARIOS = (
    *("unit", "artifact", "trait", "spell", "army", "variable", "option", "cycle"),
    *("terrain", "hexside", "site", "tile", "function", "event", "card", "deck"),
)
_USED_BY_PACKS = ("trait", "spell", "variable", "function", "event", "card")
_OUTSIDE_BATTLE = re.compile(
    r"on ((setup|game|turn|move|combat|build)_(start|end)|move|sail|build)"
)


def warn_of_scenario(loaded: LoadedScenario, problems: Problems) -> None:
    catalogue, config = loaded.catalogue, loaded.config
    own = {loaded.table.place.source}
    ground = set(config.board.terrain.values())
    dealt = {
        c for (zone, _), cards in config.opening.piles.items() if zone == "hand" for c in cards
    }
    decks = {deck.id for deck in config.rules.decks.values() if dealt.intersection(deck.cards)}
    _warn_of_unused(
        catalogue,
        [
            entry
            for entry in catalogue.entries
            if entry.key.place.source in own and entry.kind in _USED_BY_SCENARIOS
            if not (entry.kind == "terrain" and entry.id in ground)
            if not (entry.kind == "deck" and entry.id in decks)
        ],
    )
    _warn_of_lookalikes(catalogue, config.rules, own)
    _warn_of_unheard(config.rules, own, problems)
    _warn_of_battle_words(config.rules, own, problems)
    _warn_of_endings(loaded, problems)
    _warn_of_target(loaded, problems)
    warn_of_tiles(catalogue, config.rules, own, are_placed=True)
    warn_of_lines(loaded, problems)
    for effect in () if config.automatic else config.rules.declarations:
        if isinstance(effect, Preference) and effect.place.source in own:
            hint = "bots and people ignore it; give a player `seat: automatic`"
            problems.warn(effect.place, "no side plays itself, so `prefer` does nothing", hint)
    game = ScriptedGame.opening(config)
    with game.search_budget():
        with suppress(EffectError):  # An effect that fails in play is for `run` to report.
            _warn_of_map(game, loaded, problems)
        if game.is_over_budget:
            message = "the search for cities out of reach passed its limit, and was given up"
            problems.warn(loaded.table.key_place("map"), message, "the game is not affected")


def warn_of_pack(catalogue: Catalogue, rules: Ruleset) -> None:
    """Of the last pack loaded. One with no units is a library, whose users are elsewhere."""
    pack = catalogue.packs[-1]
    own = [entry for entry in catalogue.entries if entry.pack is pack]
    if any(entry.kind == "unit" for entry in own):
        _warn_of_unused(catalogue, [entry for entry in own if entry.kind in _USED_BY_PACKS])
    sources = {document.place.source for document in pack.documents}
    _warn_of_lookalikes(catalogue, rules, sources)
    _warn_of_unheard(rules, sources, catalogue.problems)
    _warn_of_battle_words(rules, sources, catalogue.problems)
    warn_of_tiles(catalogue, rules, sources, are_placed=False)


def _warn_of_unused(catalogue: Catalogue, entries: Iterable[Entry]) -> None:
    for entry in entries:
        if entry not in catalogue.used:
            message = f"nothing uses the {entry.kind} `{entry.key}`"
            catalogue.problems.warn(entry.key.place, message, "refer to it, or remove it")


def _warn_of_lookalikes(catalogue: Catalogue, rules: Ruleset, own: set[Source]) -> None:
    for entry, table in catalogue.of_kind("terrain"):
        if entry.key.place.source in own and entry.ancestors and entry.written:
            parent = entry.ancestors[0]
            said = "counts_as" in entry.written or parent.id in table.get("counts_as", ())
            if not said and parent.id in rules.terrain:
                catalogue.problems.warn(
                    entry.written.place_of("extends"),
                    f"`terrain == {parent.id}` is false in `{entry.key}`, so the traits for"
                    f" `{parent.id}` do nothing there",
                    f"add `counts_as: {parent.id}`, or `counts_as: []` if that is meant",
                )


def _warn_of_unheard(rules: Ruleset, own: set[Source], problems: Problems) -> None:
    for kind, holders, name in (
        ("hexside", rules.hexsides, "hexside"),
        ("terrain", rules.terrain, "hex"),
        ("site", rules.sites, "hex"),
    ):
        for effect in (effect for holder in holders.values() for effect in holder.effects):
            if effect.place.source in own and not _is_heard(effect, name):
                message = f"a {kind} never hears `{effect.hook}`, so this does nothing"
                hint = f"a {kind} answers only the questions that give `{name}`; use a special rule"
                problems.warn(effect.place, message, hint)


def _warn_of_battle_words(rules: Ruleset, own: set[Source], problems: Problems) -> None:
    abilities = [*rules.spells.values(), *rules.all_actions]
    bodies = [one.effect for one in abilities if one.phases and "combat" not in one.phases]
    bodies += [t.effect for t in rules.triggers.values() if _OUTSIDE_BATTLE.fullmatch(t.hook)]
    for name, place in (call for body in bodies for call in body.reads.calls.items()):
        if VOCABULARY.functions[name].in_battle and place.source in own:
            hint = "outside battle, roll dice such as `1d6` and use `lose_steps` or `teleport`"
            problems.warn(place, f"`{name}` works only in battle, so this does nothing", hint)
    for spell in rules.spells.values():
        calls = spell.effect.reads.calls if "combat" not in spell.phases else {}
        inherited = (name for name, place in calls.items() if place.source not in own)
        if spell.place.source in own and any(VOCABULARY.functions[n].in_battle for n in inherited):
            message = f"what `{spell.id}` extends works only in battle"
            problems.warn(spell.place, message, "give it `phase: combat`")


def _warn_of_endings(loaded: LoadedScenario, problems: Problems) -> None:
    game = Sandbox.opening(loaded.config)
    if len(game.contenders()) < 2:
        return
    for _, table in loaded.catalogue.of_kind("objective"):
        condition = table.get("win") or table["lose"]
        if "for" not in table and not re.search(r"\bplayer\b", condition, re.IGNORECASE):
            message = "every side meets this at the same moment, which makes a draw"
            problems.warn(condition.place, message, "say whose it is with `for`, or test `player`")
    target = game.config.victory_points
    with suppress(EffectError):
        for side, score in game.scores().items():
            if target is not None and score >= target:
                message = f"{side} starts with {score} points, and {target} win at a turn's end"
                problems.warn(loaded.table.key_place("players"), message, "raise `victory_points`")


def _warn_of_target(loaded: LoadedScenario, problems: Problems) -> None:
    config, written = loaded.config, loaded.table.get("rules", {})
    keys = {fold(key).rpartition(".")[2]: key for key in written}
    is_off = "victory_points" in keys and config.rules.options.get("victory_points") is None
    if is_off and config.victory_points and "points_per_two_tiles" not in keys:
        problems.warn(
            written.place_of(keys["victory_points"]),
            f"a map of tiles sets its own target, so {config.victory_points} points still win",
            "for no target, write `points_per_two_tiles: none`",
        )


def _is_heard(effect: Declaration, name: str) -> bool:
    if isinstance(effect, Modifier):
        return name in VOCABULARY.questions[effect.hook].given
    return name == "hex"


def _warn_of_map(game: Sandbox, loaded: LoadedScenario, problems: Problems) -> None:
    voyages = voyages_between_ports(game)
    landings = {goal for goals in voyages.values() for goal in goals}
    openings = Openings.of(game)
    for port in voyages:
        if not voyages[port] and port not in landings:
            hint = "a voyage needs water all the way, and is at most `sea_range` hexes long"
            if len(voyages) == 1:
                hint = "it is the only port; make another, or let this city do without"
            message = f"no voyage leads from the port {_called(game, port)} to another"
            openings.warn(problems, WATERS, _place(loaded, port), message, hint)
    for hex_ in () if openings.own & WAYS else cities_out_of_reach(game, voyages):
        message = f"no block of any player can reach {_called(game, hex_)} by land or sea"
        hint = "open a way to it, or give someone a block that can get there"
        openings.warn(problems, WAYS, _place(loaded, hex_), message, hint)
    warn_of_parts(game, loaded, openings, problems)


def _called(game: Sandbox, hex_: str) -> str:
    name = game.board.cities[hex_].name
    return f"{name} ({hex_})" if name else hex_


def _place(loaded: LoadedScenario, hex_: str) -> Place:
    """Where the city is written, or else the map that its tile is part of."""
    written: Table = loaded.table["map"].get("cities", {})
    keys = [key for key in written if fold(key) == fold(hex_)]
    return keys[0].place if keys else loaded.table.key_place("map")
