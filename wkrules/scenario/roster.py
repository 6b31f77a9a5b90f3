"""The names that a scenario gives its players, teams, blocks and artifacts."""

import re
from collections import defaultdict

from wkrules.board import Board
from wkrules.content.kinds import ARTIFACT, BLOCK, HEX, PLAYER
from wkrules.documents import Problems, Table, Text, did_you_mean, fold
from wkrules.effects import Constant, Type, set_of
from wkrules.engine import name_fault

TEAM = set_of(PLAYER)


def names_of(name: Text, written: Table | None) -> list[Text]:
    """With `count: 2`, `guard` stands for the blocks `guard-1` and `guard-2`."""
    if not written or "count" not in written:
        return [name]
    return [Text(f"{name}-{number + 1}", name.place) for number in range(written["count"])]


class Roster:
    """Every name is unique in its file, whatever it names."""

    def __init__(self, table: Table, problems: Problems) -> None:
        self.problems = problems
        self.constants: dict[str, list[Constant]] = defaultdict(list)
        """What the scenario's effects may name."""
        self.names: dict[str, tuple[Text, Type]] = {}
        self._scripted: set[str] = set()
        self.pieces: set[str] = set()
        """The folded bare id of each unit and artifact kind, for names such as `red-levy-1`."""
        players = table.get("players", Table(table.place))
        self.players = [str(name) for name in players]
        for name in (*players, *players.dropped):
            self.add(name, PLAYER)
        for holder in (*players.values(), table):
            for key, type_ in (("blocks", BLOCK), ("artifacts", ARTIFACT)):
                named = holder.get(key, Table(table.place))
                for name in (*named, *named.dropped):
                    names = names_of(name, named.get(name))
                    if names != [name]:
                        self.add(name, set_of(type_), tuple(map(str, names)))
                    for one in names:
                        self.add(one, type_)
        teams: dict[str, list[str]] = defaultdict(list)
        for name, player in players.items():
            teams[fold(player.get("team", name))].append(str(name))
        for player in players.values():
            team = player.get("team")
            own = team and any(fold(member) == fold(team) for member in teams[fold(team)])
            if team and not own and self.type_of(team) != TEAM:
                self.add(team, TEAM, tuple(teams[fold(team)]))

    def add(self, name: Text, type_: Type, value: object = None, *, scripted: bool = False) -> None:
        if fault := name_fault(name):
            self.problems.error(name.place, str(fault), "pick another name")
        if first := self.names.get(fold(name)):
            notes = ((first[0].place, "it is first used here"),)
            self.problems.error(name.place, f"the name `{name}` is used twice", "rename one", notes)
            return
        self.names[fold(name)] = (name, type_)
        if scripted:
            self._scripted.add(fold(name))
        self.constants[fold(name)].append(Constant(type_, value or str(name)))

    def add_board(self, board: Board) -> None:
        for hex_ in board.hexes:
            self.constants[fold(hex_)].append(Constant(HEX, hex_))
        for region, hexes in board.regions.items():
            self.constants[region].append(Constant(set_of(HEX), hexes))

    def type_of(self, word: str) -> Type | None:
        known = self.names.get(fold(word))
        return known[1] if known else None

    def is_scripted(self, word: str) -> bool:
        """Whether the name comes from an `as` in the script, which a `refuse` may repeat."""
        return fold(word) in self._scripted

    def is_generated(self, word: str) -> bool:
        """Whether the game might give a new piece this name."""
        owners = "|".join(re.escape(fold(owner)) for owner in (*self.players, "lost"))
        match = re.fullmatch(rf"(?:{owners})_(.+)_[0-9]+", fold(word))
        return bool(match and match[1] in self.pieces)

    def find(self, word: Text, *types: Type) -> str | None:
        """The name as the file first spells it. Reports a mistake and gives None."""
        known = self.names.get(fold(word))
        if known and known[1] in types:
            return str(known[0])
        if not known and {BLOCK, ARTIFACT} & set(types) and self.is_generated(word):
            return str(word)
        if known and known[1] == set_of(BLOCK) and BLOCK in types:
            hint = f"name one of them, such as `{known[0]}-1`"
            self.problems.error(word.place, f"`{word}` is several blocks", hint)
            return None
        what = " or ".join("team" if type_ == TEAM else type_.name for type_ in types)
        options = [name for name, type_ in self.names.values() if type_ in types]
        self.problems.error(
            word.place, f"no {what} is called `{word}`", did_you_mean(word, options)
        )
        return None
