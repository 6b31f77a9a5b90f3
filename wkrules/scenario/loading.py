"""From a scenario's file to something that games can be started from."""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field
from operator import index
from os import PathLike, fspath
from pathlib import Path

from wkrules.board import read_map
from wkrules.content import (
    Catalogue,
    Pack,
    PackLegend,
    Ruleset,
    RulesetCompiler,
    listed,
    load_packs,
    resolve,
)
from wkrules.content.kinds import PIECES, PLAYER
from wkrules.content.merging import overlay
from wkrules.content.packs import BASE_PACK, SCENARIO_PACK
from wkrules.documents import (
    DISK,
    CopiedFiles,
    FileSet,
    Items,
    Problems,
    Table,
    Text,
    fold,
)
from wkrules.engine import VOCABULARY, Game, GameConfig, ScriptedGame, start_game
from wkrules.messages import ENGLISH, Message, in_english, speaking
from wkrules.messages.phrasebook import UNTRANSLATED
from wkrules.scenario.campaign import Chapter, Sequel, check_chapters, check_file
from wkrules.scenario.document import (
    SCRIPT_KEYS,
    ScenarioFiles,
    locate,
    read_chapter,
    read_scenario,
)
from wkrules.scenario.forces import Forces
from wkrules.scenario.hands import deal_opening_hands
from wkrules.scenario.progress import Progress
from wkrules.scenario.roster import TEAM, Roster
from wkrules.scenario.script import Script, ScriptReader
from wkrules.scenario.seats import read_seats
from wkrules.scenario.stand_ins import OTHER_ARMIES, StandIns

StrPath = str | PathLike[str]
Armies = tuple[tuple[str, tuple[str, ...]], ...]
"""Seats that field other armies than the file gives them, each with those armies."""


class Scenario:
    """A checked scenario, from `load_scenario`. Any number of games can be started from it."""

    def __init__(self, loaded: LoadedScenario) -> None:
        self._loaded = loaded

    @property
    def name(self) -> str:
        return self._loaded.name

    @property
    def players(self) -> tuple[str, ...]:
        """Every seat, clockwise, including those that play themselves."""
        return tuple(self._loaded.config.seats)

    def start(self, *, seed: int | None = None) -> Game:
        """A new game at its first decision, with the file's seed by default. No script plays."""
        return start_game(self._loaded.config, self._loaded.seed_or_own(seed))


@dataclass(eq=False, repr=False)
class LoadedScenario:
    """All that a scenario's file says."""

    table: Table
    catalogue: Catalogue
    config: GameConfig
    script: Script
    stand_ins: StandIns
    files: CopiedFiles
    """Every file that it came from, as it was then."""
    path: Path
    """Of the scenario's own file, among `files`."""
    armies: Armies
    chapter: Chapter | None = None
    """Its part in a campaign, whose file `path` then is."""
    other_chapters: list[LoadedScenario] = field(default_factory=list)
    """As a campaign begins: the rest, each as if nothing were carried into it."""

    def __post_init__(self) -> None:
        say = self.config.rules.phrases.word
        self.name = say(self.table.get("name", self.path.stem))
        self.text = say(self.table.get("text", "")).strip()
        self.seed: int = self.table.get("seed", 0)
        if self.chapter:
            campaign, progress = self.chapter.campaign, self.chapter.progress
            own = say(self.table.get("name", self.chapter.id))
            whole, number = say(campaign.get("name", self.path.stem)), self.chapter.number
            title = Message("name.chapter", campaign=whole, number=number, chapter=own)
            is_played = self.config.rules.phrases is UNTRANSLATED
            self.name = in_english(title) if is_played else str(title)
            lead = progress.story if self.chapter.number > 1 else campaign.get("text", "")
            self.text = "\n\n".join(filter(None, [say(lead).strip(), self.text]))
            self.seed = campaign.get("seed", 0) + self.chapter.number - 1

    def sequel(self, finished: Game) -> Sequel | None:
        """What follows a finished game, if it is a chapter of a campaign."""
        return self.chapter.sequel(finished) if self.chapter and finished.outcome else None

    @property
    def added_packs(self) -> list[str]:
        """Those given beside the scenario, as `load` takes them."""
        return [name for written_in, name in self.files.links if written_in is None]

    def next_chapter(self, progress: Progress, *, with_script: bool = True) -> LoadedScenario:
        """From the files as they were when the campaign began."""
        return load(
            self.path,
            Problems(),
            self.added_packs,
            files=self.files,
            armies=self.armies,
            with_script=with_script,
            progress=progress,
        )

    def lists_forces(self, seat: str) -> bool:
        """Whether the file, and not the seat's army, says what it starts with or may recruit."""
        return any(key in self.table["players"][seat] for key in ("blocks", "artifacts", "pool"))

    def seed_or_own(self, seed: int | None) -> int:
        return self.seed if seed is None else index(seed)

    def new_game(self, seed: int | None = None, *, trace: bool = False) -> ScriptedGame:
        """The opening position, before any step."""
        return ScriptedGame.new(self.config, self.seed_or_own(seed), trace=trace)


def load_scenario(path: StrPath, *, packs: Iterable[StrPath] = ()) -> Scenario:
    """Load the scenario at a path, or the shipped one of that name.

    `packs` adds packs, by path or shipped id. Raises InvalidFile, with every mistake found.
    """
    packs = [packs] if isinstance(packs, (str, PathLike)) else packs
    return Scenario(load(locate(fspath(path)), Problems(), [fspath(pack) for pack in packs]))


@speaking(ENGLISH)
def load_content(
    packs: Iterable[str],
    problems: Problems,
    files: FileSet = DISK,
    copy: CopiedFiles | None = None,
    *,
    beside: Iterable[str] = (),
) -> tuple[Catalogue, Ruleset]:
    """Packs by path or shipped id, with no scenario. Warnings are left in `problems`.

    `beside` are those that would be loaded anyway, and come first.
    """
    with problems.reported_together():
        catalogue = Catalogue(load_packs(beside, problems, packs, files, copy), problems)
        if copy:
            copy.keep_translations(files)
        resolve(catalogue)
        rules = RulesetCompiler(PackLegend(catalogue), VOCABULARY, {}).compile({})
        problems.check()
    return catalogue, rules


@speaking(ENGLISH)
def load(
    path: Path,
    problems: Problems,
    extra_packs: Iterable[str] = (),
    *,
    files: FileSet = DISK,
    armies: Armies = (),
    with_script: bool = True,
    progress: Progress | None = None,
    old_save: bool = False,
) -> LoadedScenario:
    """Warnings are left in `problems`. With other armies, it has no script: none could hold.

    A campaign gives its first chapter. With `progress` it gives a later one, and `files` are then
    those of the chapter before.
    """
    copy, extra_packs = CopiedFiles(), list(extra_packs)
    if progress and isinstance(files, CopiedFiles):
        copy = deepcopy(files)

    def scenario(found: ScenarioFiles, chapter: Chapter | None = None) -> LoadedScenario:
        table, content = found
        _require_map_and_players(table, problems)
        _give_armies(table, armies, chapter)
        if armies or not with_script:
            for key in [key for key in table if key in SCRIPT_KEYS]:
                del table[key]
        wanted = table.get("packs", [Text(BASE_PACK, table.place)])
        if chapter:
            wanted = [*wanted, *chapter.campaign.get("packs", ())]
        packs = load_packs(wanted, problems, extra_packs, files, copy)
        copy.keep_translations(files)
        own = Pack(SCENARIO_PACK, "", "", "", table.place, content, [], requires=set(packs))
        catalogue = Catalogue([*packs, own], problems, old_save=old_save)
        compiled = _compile(table, catalogue, problems, chapter)
        return LoadedScenario(table, catalogue, *compiled, copy, path, armies, chapter)

    def chapter_at(campaign: Table, where: Progress) -> LoadedScenario:
        chapter = Chapter(campaign, where)
        # A script may name survivors, so it is read only as play first comes to its chapter.
        is_reached = progress or chapter.id == next(iter(campaign["chapters"]))
        is_scripted = bool(is_reached) and where.chapters.count(chapter.id) == 1
        return scenario(read_chapter(chapter.table, problems, files, copy, is_scripted), chapter)

    with problems.reported_together():
        found = read_scenario(path, problems, files, copy)
        table = found.table
        if "chapters" not in table:
            if "carry" in table:
                problems.error(table.key_place("carry"), "`carry` needs `chapters`")
            return scenario(found)
        if progress:
            return chapter_at(table, progress)
        check_file(table, problems)
        every = [chapter_at(table, Progress((str(id_),))) for id_ in table["chapters"]]
        parts = {one.chapter.id: (one.chapter, one.config) for one in every if one.chapter}
        check_chapters(table, parts, problems)
        problems.check()
        every[0].other_chapters = every[1:]
        return every[0]


def _require_map_and_players(table: Table, problems: Problems) -> None:
    for key in ("map", "players"):
        if key not in table and key not in table.dropped:
            problems.error(table.place, f"a scenario needs `{key}`")
    if "map" not in table or "players" not in table:
        problems.check()


def _give_armies(table: Table, armies: Armies, chapter: Chapter | None) -> None:
    """On top of the file's own come its campaign's, and then the caller's."""
    written = chapter.campaign.get(OTHER_ARMIES, {}) if chapter else {}
    by_seat = {fold(seat): listed(names) for seat, names in written.items()}
    by_seat |= {fold(seat): list(names) for seat, names in armies}
    others = Table(table.place)
    for seat in (seat for seat in table["players"] if fold(seat) in by_seat):
        items = Items(seat.place)
        for name in by_seat[fold(seat)]:
            items.add(name if isinstance(name, Text) else Text(name, seat.place), seat.place)
        others.put(seat, items, seat.place)
    if others:
        others = overlay(table.get(OTHER_ARMIES, Table(table.place)), others, Problems())
        table.put(Text(OTHER_ARMIES, table.place), others, table.place)


def _compile(
    table: Table, catalogue: Catalogue, problems: Problems, chapter: Chapter | None
) -> tuple[GameConfig, Script, StandIns]:
    resolve(catalogue)
    stand_ins = StandIns(table, catalogue)

    roster = Roster(table, problems)
    roster.pieces = {fold(entry.key) for entry in catalogue.entries if entry.kind in PIECES}
    legend = PackLegend(catalogue, roster.players)
    board = read_map(table["map"], legend, problems)
    if not board.hexes:
        problems.check()
    roster.add_board(board)

    compiler = RulesetCompiler(legend, VOCABULARY, roster.constants)
    for hex_, city in board.cities.items():
        compiler.glossary.add_city(city.name, hex_)
    options = table.get("rules", Table(table.place))
    rules = compiler.compile(
        {key: (value, options.place_of(key)) for key, value in options.items()}
    )
    for side in (side for objective in rules.objectives.values() for side in objective.sides):
        roster.find(side, PLAYER, TEAM)
    # Set-up asks nothing of a spell or an objective, nor of a unit that could not be made.
    runnable = bool(rules.terrain) and all(
        entry.kind in ("spell", "objective") or (entry.kind == "unit" and entry.table is None)
        for entry in compiler.faulty
    )

    forces = Forces(stand_ins, roster, rules, board, read_seats(table, stand_ins, rules, board))
    forces.set_up(table, ask_rules=runnable)
    deal_opening_hands(forces.game, table["players"], catalogue)
    config = forces.game.config
    if chapter:
        chapter.prepare(forces.game, roster, compiler)
    script = ScriptReader(config, roster, compiler).read(table)
    problems.check()
    return config, script, stand_ins
