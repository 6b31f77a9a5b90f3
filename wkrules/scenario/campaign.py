"""A campaign's file: its chapters, what they carry over, and the ways from one to the next."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from wkrules.board import read_hexes
from wkrules.content import RulesetCompiler, listed
from wkrules.content.kinds import ARTIFACT, BLOCK, PLAYER
from wkrules.documents import Problems, Table, Text, did_you_mean, fold, plain_code
from wkrules.effects import FLAG, Run
from wkrules.engine import Arrival, Block, Game, GameConfig, Opening, ScriptedGame
from wkrules.scenario.expectations import Expectation, ExpectationReader
from wkrules.scenario.progress import Progress, carried_out, carry_in
from wkrules.scenario.roster import Roster
from wkrules.scenario.stand_ins import OTHER_ARMIES

KEYS = (
    *("format", "name", "text", "extends", "unset", "seed", "packs", "carry", "chapters"),
    OTHER_ARMIES,
)
_WAYS_ON = ("at", "enter", "deploy", "waiting")


class Exit(NamedTuple):
    """One way out of a chapter."""

    conditions: Sequence[Expectation]
    to: str | None
    """None ends the campaign."""
    text: str


class Sequel(NamedTuple):
    """What follows a finished chapter."""

    text: str
    progress: Progress | None
    """None if the campaign is over."""


class Chapter:
    """One chapter of a campaign. `prepare` joins it to its scenario, as that is loaded."""

    def __init__(self, campaign: Table, progress: Progress) -> None:
        self.campaign, self.progress = campaign, progress
        self.id = progress.chapters[-1]
        self.number = len(progress.chapters)
        self.table: Table = campaign["chapters"][self.id]
        self.carry: Mapping[str, Text] = {
            **campaign.get("carry", {}),
            **self.table.get("carry", {}),
        }
        self.players: list[str] = []
        """Those whose survivors go on."""
        self.variables: dict[str, str] = {}
        """The scenario's id for each variable that the campaign carries into or out of it."""
        self.ways: dict[str, Arrival] = {}
        self.all_players: set[str] = set()
        """Of all the chapters, folded. Known only as the campaign begins."""
        self._exits: list[Exit] = []
        self._condition: Run | None = None

    def prepare(self, game: Opening, roster: Roster, compiler: RulesetCompiler) -> None:
        problems, seats = roster.problems, {fold(player): player for player in game.players}
        named = listed(self.carry.get("survivors"))
        self.players = [seats[fold(word)] for word in named if fold(word) in seats]
        for word in carried_variables(self.campaign):
            if found := game.rules.find("variable", word):
                self.variables[fold(word)] = found[-1]
        self.ways = dict.fromkeys(game.players, Arrival("deploy", None))
        for word, written in self.table.get("survivors", {}).items():
            if player := roster.find(word, PLAYER):
                self.ways[player] = _way_on(word, written, game, problems)
        if "if" in self.carry and self.players:
            text = plain_code(self.carry["if"])
            self._condition = compiler.effects.expression(text, {"block": BLOCK}, FLAG)
        reader = ExpectationReader(roster, game.board, compiler)
        for written in ways_out(self.table):
            conditions = reader.read(written["if"]) if "if" in written else []
            to = chapter_named(self.campaign, written["to"]) if "to" in written else None
            self._exits.append(Exit(conditions, to, str(written.get("text", "")).strip()))
        if self.number > 1:
            carry_in(game, self.progress, self.ways, self.variables)
            for name in (*game.blocks, *game.off_map, *game.artifacts):
                if roster.type_of(name) is None:  # So that a script can name a survivor.
                    kind = ARTIFACT if name in game.artifacts else BLOCK
                    roster.add(Text(name, self.table.place), kind)

    def is_seated_elsewhere(self, word: str, config: GameConfig) -> bool:
        """Whether a name may be that of a player in other chapters, and not in this one."""
        is_here = fold(word) in map(fold, config.seats)
        return not is_here and (self.number > 1 or fold(word) in self.all_players)

    def sequel(self, finished: Game) -> Sequel:
        """Raises EffectError if one of the campaign's conditions goes wrong."""
        game = ScriptedGame.of(finished)
        open_ = (one for one in self._exits if not any(miss(game) for miss in one.conditions))
        way = next(open_, Exit((), None, ""))
        if way.to is None:
            return Sequel(way.text, None)

        def goes_on(block: Block) -> bool:
            return not self._condition or bool(
                game.evaluate(self._condition, self.carry["if"].place, block=block.name)
            )

        going = {fold(word) for word in listed(self.carry.get("variables"))}
        after = carried_out(game, self.progress, self.players, goes_on, self.variables)
        kept = [v for v in after.variables if v[0] in going or v[0] not in self.variables]
        chapters = (*after.chapters, way.to)
        return Sequel(
            way.text,
            after._replace(
                chapters=chapters, story=way.text, variables=(*kept,), decks=self._decks_after(game)
            ),
        )

    def _decks_after(self, game: ScriptedGame) -> tuple[tuple[str, tuple[Any, ...]], ...]:
        """One that this chapter lacks waits for a later one."""
        decks = [one for one in self.progress.decks if not game.rules.find("deck", one[0])]
        for word in listed(self.carry.get("decks")):
            for id_ in game.rules.find("deck", word)[-1:]:
                decks.append((fold(word), tuple(game.kept_cards(id_))))
        return tuple(decks)


def ways_out(chapter: Table) -> list[Table]:
    """`next: ID` is short for `next: [{to: ID}]`."""
    written = chapter.get("next", [])
    if not isinstance(written, Text):
        return list(written)
    way = Table(written.place)
    way.put(Text("to", written.place), written, written.place)
    return [way]


def chapter_named(campaign: Table, word: str) -> str | None:
    return next((str(id_) for id_ in campaign["chapters"] if fold(id_) == fold(word)), None)


def carried_variables(campaign: Table) -> list[Text]:
    return _carried(campaign, "variables")


def _carried(campaign: Table, key: str) -> list[Text]:
    holders = (campaign, *campaign["chapters"].values())
    return [word for holder in holders for word in listed(holder.get("carry", {}).get(key))]


def _way_on(player: Text, written: Table, game: Opening, problems: Problems) -> Arrival:
    ways = [way for way in _WAYS_ON if written.get(way, False) is not False]
    if len(ways) != 1:
        message = f"`{player}` needs one of `at`, `enter`, `deploy` and `waiting`"
        problems.error(player.place, message, "as in `deploy: [A1, A2]`")
        return Arrival("waiting", None)
    (way,) = ways
    hexes = None if written[way] is True else read_hexes(written[way], game.board, problems)
    how = "appear" if way == "at" and "turn" in written else way
    return Arrival(how, hexes, written.get("turn", 1))


def check_file(campaign: Table, problems: Problems) -> None:
    """What can be told without loading any chapter's scenario."""
    for key in campaign:
        if key not in KEYS:
            hint = "put it in a chapter's scenario"
            problems.error(key.place, f"a campaign has no `{key}` of its own", hint)
    chapters = campaign["chapters"]
    if not chapters and not chapters.dropped:
        problems.error(campaign.key_place("chapters"), "a campaign needs at least one chapter")
    for id_, chapter in chapters.items():
        if "scenario" not in chapter and "scenario" not in chapter.dropped:
            problems.error(id_.place, f"the chapter `{id_}` needs `scenario`")
        ways = ways_out(chapter)
        for word in (way["to"] for way in ways if "to" in way):
            if not chapter_named(campaign, word) and word not in chapters.dropped:
                hint = did_you_mean(word, chapters)
                problems.error(word.place, f"no chapter is called `{word}`", hint)
        for way, following in pairwise(ways):
            if "if" not in way and "if" not in way.dropped:
                message = "this is never taken, since the one before it has no `if`"
                problems.error(following.place, message, "put the one with no `if` last")
    problems.check()
    reached = list(map(str, chapters))[:1]
    for id_ in reached:
        reached += [to for to in _successors(campaign, id_) if to not in reached]
    for id_ in (id_ for id_ in chapters if id_ not in reached):
        hint = "name it in another's `next`; the first chapter listed is the first played"
        problems.warn(id_.place, f"nothing leads to the chapter `{id_}`", hint)
    if not any(_can_end(chapters[id_]) for id_ in reached):
        hint = "leave out a chapter's `next`, or give one of its ways no `to`"
        problems.error(campaign.key_place("chapters"), "this campaign can never end", hint)


def _successors(campaign: Table, id_: str) -> list[str]:
    words = [way["to"] for way in ways_out(campaign["chapters"][id_]) if "to" in way]
    return list(dict.fromkeys(chapter_named(campaign, word) or "" for word in words))


def _can_end(chapter: Table) -> bool:
    ways = ways_out(chapter)
    return not ways or "if" in ways[-1] or any("to" not in way for way in ways)


def check_chapters(
    campaign: Table, chapters: Mapping[str, tuple[Chapter, GameConfig]], problems: Problems
) -> None:
    """That each chapter has room for all that could be carried into it."""
    seats = {seat for _, config in chapters.values() for seat in config.seats}
    for chapter, _ in chapters.values():
        chapter.all_players = set(map(fold, seats))
    for word in (*_carried(campaign, "survivors"), *campaign.get(OTHER_ARMIES, ())):
        if fold(word) not in map(fold, seats):
            message = f"no chapter has a player called `{word}`"
            problems.error(word.place, message, did_you_mean(word, sorted(seats)))
    for word in carried_variables(campaign):
        _check_variable(word, list(chapters.values()), problems)
    for word in _carried(campaign, "decks"):
        if not any(config.rules.find("deck", word) for _, config in chapters.values()):
            known = [id_ for _, config in chapters.values() for id_ in config.rules.decks]
            problems.error(word.place, f"no chapter has a deck `{word}`", did_you_mean(word, known))
    kinds = {id_: _kinds_carried(*both) for id_, both in chapters.items()}
    for _ in chapters:  # What comes into a chapter may go on from it.
        for id_ in chapters:
            for to in _successors(campaign, id_):
                after = chapters[to]
                goes_on = [*after[0].players, *(seats - after[1].seats.keys())]
                kinds[to] |= {pair for pair in kinds[id_] if pair[0] in goes_on}
    for id_ in chapters:
        for way in (way for way in ways_out(campaign["chapters"][id_]) if "to" in way):
            chapter, config = chapters[chapter_named(campaign, way["to"]) or ""]
            _check_room(way["to"], sorted(kinds[id_]), chapter, config, problems)


def _kinds_carried(chapter: Chapter, config: GameConfig) -> set[tuple[str, str]]:
    """Each unit and kind of artifact that a player could leave the chapter with."""
    game = ScriptedGame.opening(config)
    found = {(player, piece) for player in chapter.players for piece in game.pools[player]}
    found |= {(b.owner, b.unit) for b in (*game.blocks.values(), *game.off_map.values())}
    found |= {(p, item.kind) for p in chapter.players for item in game.artifacts.values()}
    return {pair for pair in found if pair[0] in chapter.players}


def _check_room(
    to: Text,
    kinds: Sequence[tuple[str, str]],
    chapter: Chapter,
    config: GameConfig,
    problems: Problems,
) -> None:
    game, rules = ScriptedGame.opening(config), config.rules
    for player in dict.fromkeys(player for player, _ in kinds if player in config.seats):
        lacking = [k for p, k in kinds if p == player and k not in (*rules.units, *rules.artifacts)]
        if lacking:
            message = f"{player} could bring `{lacking[0]}` to the chapter `{to}`, which lacks it"
            problems.error(to.place, message, "define it in a pack that both scenarios load")
        way = chapter.ways[player]
        if way.how == "deploy" and not (way.hexes or game.setup_ground(player)):
            message = f"{player}'s survivors have nowhere to set up in the chapter `{to}`"
            hint = f"give that chapter `survivors: {{{player}: {{deploy: HEXES}}}}`"
            problems.error(to.place, message, hint)


def _check_variable(
    word: Text, chapters: Sequence[tuple[Chapter, GameConfig]], problems: Problems
) -> None:
    found = {
        chapter.id: config.rules.variables[chapter.variables[fold(word)]]
        for chapter, config in chapters
        if fold(word) in chapter.variables
    }
    if not found:
        known = [id_ for _, config in chapters for id_ in config.rules.variables]
        problems.error(word.place, f"no chapter has a variable `{word}`", did_you_mean(word, known))
    elif len({(variable.type, variable.per) for variable in found.values()}) > 1:
        notes = tuple((one.place, f"the chapter `{id_}` has this") for id_, one in found.items())
        message = f"the chapters give `{word}` different types or holders"
        problems.error(word.place, message, "define it once, in a pack that they all load", notes)
