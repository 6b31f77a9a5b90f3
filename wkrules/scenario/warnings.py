"""What is allowed but probably not meant. Only `check` looks for it."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress

from wkrules.content import Catalogue, Entry, Ruleset
from wkrules.documents import Place, Problems, Source, Table, fold
from wkrules.effects import Declaration, EffectError, Modifier, Preference
from wkrules.engine import VOCABULARY, Block, Sandbox, ScriptedGame
from wkrules.scenario.loading import LoadedScenario

# The other kinds are at work just by being there, or are there for other files to use.
_USED_BY_SCENARIOS = (
    *("unit", "artifact", "trait", "spell", "army", "variable", "option", "cycle"),
    *("terrain", "hexside", "site", "tile", "function", "event", "card", "deck"),
)
_USED_BY_PACKS = ("trait", "spell", "variable", "function", "event", "card")
_OUTSIDE_BATTLE = re.compile(
    r"on ((setup|game|turn|move|combat|build)_(start|end)|move|sail|build)"
)
_CHANGES_GROUND = re.compile(r"\b(set_terrain|(set|add|remove)_hexside)\(", re.IGNORECASE)
_MOVES_BLOCKS = re.compile(r"\b(teleport|place|summon|conjure|transform)\(", re.IGNORECASE)


def warn_of_scenario(loaded: LoadedScenario, problems: Problems) -> None:
    catalogue, config = loaded.catalogue, loaded.config
    own = {loaded.table.place.source}
    ground = set(config.board.terrain.values())
    _warn_of_unused(
        catalogue,
        [
            entry
            for entry in catalogue.entries
            if entry.key.place.source in own and entry.kind in _USED_BY_SCENARIOS
            if not (entry.kind == "terrain" and entry.id in ground)
        ],
    )
    _warn_of_lookalikes(catalogue, config.rules, own)
    _warn_of_unheard(config.rules, own, problems)
    _warn_of_battle_words(config.rules, own, problems)
    _warn_of_endings(loaded, problems)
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


def _is_heard(effect: Declaration, name: str) -> bool:
    if isinstance(effect, Modifier):
        return name in VOCABULARY.questions[effect.hook].given
    return name == "hex"


def _warn_of_map(game: Sandbox, loaded: LoadedScenario, problems: Problems) -> None:
    cities = game.board.cities
    ports = [hex_ for hex_, city in cities.items() if city.port]
    harbours = frozenset(ports)
    voyages = {port: game.voyages(port) & harbours for port in ports}
    landings = {goal for goals in voyages.values() for goal in goals}
    # The map as printed says little where the scenario's own effects move blocks or ground.
    text = "\n".join(d.place.source.text for d in loaded.catalogue.packs[-1].documents)
    if _CHANGES_GROUND.search(text):
        return
    for port in ports:
        if not voyages[port] and port not in landings:
            hint = "a voyage needs water all the way, and is at most `sea_range` hexes long"
            message = f"no voyage leads from the port {_called(game, port)} to another"
            problems.warn(_place(loaded, port), message, hint)
    for hex_ in () if _MOVES_BLOCKS.search(text) else _out_of_reach(game, voyages):
        message = f"no block of any player can reach {_called(game, hex_)} by land or sea"
        hint = "open a way to it, or give someone a block that can get there"
        problems.warn(_place(loaded, hex_), message, hint)


def _out_of_reach(game: Sandbox, voyages: dict[str, frozenset[str]]) -> list[str]:
    """Enemies are no obstacle, since they can be beaten."""
    left = set(game.board.cities)
    travellers = list(_travellers(game))
    for side in dict.fromkeys(game.sides.values()):
        own = [(block, starts) for block, starts in travellers if game.sides[block.owner] == side]
        # A ship lands only in a port that its side holds, so each port won may open more ways.
        held = {h for h, by in game.control.items() if by and game.sides[by] == side}
        seen: list[set[str]] = [set() for _ in own]
        while left and any(starts for _, starts in own):
            for (block, starts), visited in zip(own, seen, strict=True):
                for hex_ in _walk(game, block, starts, visited):
                    held.add(hex_)
                    left.discard(hex_)
                    if not left:
                        return []
            for (block, starts), visited in zip(own, seen, strict=True):
                if game.sails(block):
                    goals = {goal for port in visited & held for goal in voyages.get(port, ())}
                    starts += sorted((goals & held) - visited)
    return [hex_ for hex_ in game.board.cities if hex_ in left]


def _walk(game: Sandbox, block: Block, starts: list[str], visited: set[str]) -> Iterator[str]:
    """The hexes, not yet visited, that the block can get to and stand in. Empties `starts`."""
    allowance = game.move(block)
    # With each hex goes the move spent since the block could last stand.
    queue = deque((hex_, 0) for hex_ in starts if game.stands(block, hex_))
    starts.clear()
    passed: set[tuple[str, int]] = set()
    while queue:
        hex_, spent = at = queue.popleft()
        if hex_ in visited or at in passed:
            continue
        passed.add(at)
        if not spent:
            visited.add(hex_)
            yield hex_
        for goal, step in game.exits(block, hex_).items():
            if not step.closed and spent < allowance and (step.stands or not step.stops):
                queue.append((goal, 0 if step.stands else spent + step.cost))


def _travellers(game: Sandbox) -> Iterator[tuple[Block, list[str]]]:
    """A block of each unit that each player has or can raise, and where such a block may start."""
    units = game.rules.units
    for player, pool in game.pools.items():
        bases = [hex_ for hex_, owner in game.control.items() if owner == player]
        bases += game.setup_ground(player)
        starts = {unit: [*bases] for unit in pool if unit in units}
        for block in (*game.blocks.values(), *game.off_map.values()):
            arrival = game.config.arrivals.get(block.name)
            if block.owner == player:
                hexes = [block.hex] if block.hex else (arrival and arrival.hexes) or bases
                starts.setdefault(block.unit, []).extend(hexes)
        for unit, hexes in starts.items():
            if hexes:
                yield game.trial_block(unit, player, hexes[0], units[unit].steps), hexes


def _called(game: Sandbox, hex_: str) -> str:
    name = game.board.cities[hex_].name
    return f"{name} ({hex_})" if name else hex_


def _place(loaded: LoadedScenario, hex_: str) -> Place:
    """Where the city is written, or else the map that its tile is part of."""
    written: Table = loaded.table["map"].get("cities", {})
    keys = [key for key in written if fold(key) == fold(hex_)]
    return keys[0].place if keys else loaded.table.key_place("map")
