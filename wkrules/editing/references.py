"""Keeping what a file says about hexes true when they get other names, or go."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from wkrules.board import DIRECTIONS, Board, beside, coordinates, hex_name, parse_hex, reading_key
from wkrules.board.sides import WORD, Side, side_at, sides_named
from wkrules.content import listed
from wkrules.documents import fold
from wkrules.documents.names import listed as listed_names
from wkrules.editing.drafts import MapText
from wkrules.editing.hexsides import features_on, set_sides
from wkrules.editing.side_keys import facings, is_drawable
from wkrules.editing.spans import EditError, KeyPath

_HEX = r"[A-Za-z]{1,2}[0-9]{1,5}"
_NAMED = re.compile(rf"(?<!\w)({_HEX})(?:[ ]*\.\.[ ]*({_HEX}))?(?!\w)")
_PROSE_IN_CODE = re.compile(r"""("[^"\n]*"|#.*)""")
_CODE_KEYS = frozenset(
    {"effects", "effect", "when", "until", "times", "lasts", "choose", "win", "lose"}
    | {"value", "start"}
)
_SCRIPTS = ("script", "setup")


def rectangles(hexes: Collection[str], board: Board) -> list[str]:
    """A set of hexes in few parts, such as `A1..D2`. A rectangle may take in gaps."""
    left, parts = set(hexes), []

    def is_free(columns: range, row: int) -> bool:
        names = [hex for c in columns if (hex := hex_name(c, row)) in board.index]
        return bool(names) and left.issuperset(names)

    for first in sorted(left, key=reading_key):
        if first in left:
            column, top = coordinates(first)
            right, bottom = column + 1, top + 1
            while right < board.columns and is_free(range(right, right + 1), top):
                right += 1
            while is_free(range(column, right), bottom):
                bottom += 1
            last = hex_name(right - 1, bottom - 1)
            inside = _between(first, last, left)
            parts += [f"{first}..{last}"] if len(inside) > 2 else inside
            left.difference_update(inside)
    return parts


def _between(first: str, last: str, hexes: Collection[str]) -> list[str]:
    corners = (coordinates(parse_hex(corner) or "A1") for corner in (first, last))
    (left, right), (top, bottom) = map(sorted, zip(*corners, strict=True))
    if (right - left + 1) * (bottom - top + 1) < len(hexes):
        rows, columns = range(top, bottom + 1), range(left, right + 1)
        return [hex for r in rows for c in columns if (hex := hex_name(c, r)) in hexes]
    at = {hex: coordinates(hex) for hex in hexes}
    inside = (hex for hex, (c, r) in at.items() if left <= c <= right and top <= r <= bottom)
    return sorted(inside, key=reading_key)


@contextmanager
def moving(map_: MapText, moved: Mapping[str, str]) -> Iterator[None]:
    """Round a change to the grid or the tiles. `moved` has the new name of each hex that stays."""
    old = map_.board
    renames = any(was != now for was, now in moved.items())
    if renames and map_.inherits:
        raise EditError("That would rename hexes, which the file that this one extends also names.")
    features, gone = features_on(old), old.index.keys() - moved.keys()
    _drop_places(map_, gone)
    loose = _lift_sides(map_, moved)
    if not map_.is_tile:
        _drop_pieces(map_, gone)
    yield
    new = map_.board
    renamer = _Renamer(map_, old, new, moved)
    map_.yaml.reword(renamer.changed, map_.root)
    renamer.report()
    is_grid = "grid" in map_.draft.table
    # A bank at the old edge would otherwise give sides to the new hexes.
    wanted = dict.fromkeys(features_on(map_.board) if is_grid else (), tuple[str, ...]())
    lost = 0
    for side in features if is_grid and not old.tiles else loose & features.keys():
        now = _moved_side(side, old, moved, map_.is_tile)
        if now and is_drawable(now, new, map_.is_tile):
            wanted[now] = features[side]
        else:
            lost += 1
    set_sides(map_, wanted)
    if lost:
        map_.notes.append(f"Dropped the features of {lost} hexside{'s' * (lost > 1)}.")


def _moved_side(side: Side, old: Board, moved: Mapping[str, str], is_tile: bool) -> Side | None:
    """On a tile, a side that loses a hex leads off the new edge."""
    ends = [(moved[hex], way) for hex, way in facings(side, old) if hex in moved]
    if len(ends) == 2:
        (a, _), (b, _) = ends
        return next((side_at(a, way) for way in DIRECTIONS if beside(a, way) == b), None)
    return side_at(*ends[0]) if ends and is_tile else None


def _lift_sides(map_: MapText, moved: Mapping[str, str]) -> set[Side]:
    """Remove the keys whose hexes do not all stay and move as one. Gives their sides."""
    board, loose = map_.board, set[Side]()

    def holds(key: str) -> bool:
        hexes = [hex for word in WORD.findall(key) if (hex := parse_hex(word)) in board.index]
        steps = {_step(hex, moved.get(hex)) for hex in hexes}
        return len(steps) < 2 and None not in steps

    for key in [key for key in map_.own("hexsides") if sides_named(key) and not holds(key)]:
        loose.update(sides_named(key))
        map_.yaml.remove([*map_.root, "hexsides", key], prune=1)
    for key in map_.draft.table.get("hexsides", ()) if map_.inherits else ():
        if key not in map_.own("hexsides") and sides_named(key) and not holds(key):
            loose.update(sides_named(key))
            map_.unset("hexsides", key)
    return loose


def _step(hex: str, to: str | None) -> tuple[int, int] | None:
    """In half hexes across, and rows down."""
    if to is None:
        return None
    (column, row), (new_column, new_row) = coordinates(hex), coordinates(to)
    return 2 * (new_column - column) + new_row % 2 - row % 2, new_row - row


def _drop_places(map_: MapText, gone: Collection[str]) -> None:
    draft = map_.draft
    for section, what in (("cities", "city"), ("sites", "site")):
        for key in draft.table.get(section, ()):
            if parse_hex(key) in gone:
                map_.remove(section, key)
                map_.notes.append(f"Dropped the {what} at {key}.")
    for name, value in draft.table.get("regions", {}).items():
        kept = _without(value, gone, draft.board)
        if not kept:
            map_.remove("regions", name)
            map_.notes.append(f"Dropped the region {name}.")
        elif kept != value:
            map_.yaml.set([*map_.root, "regions", name], kept)


def _drop_pieces(map_: MapText, gone: Collection[str]) -> None:
    """A piece cannot stay, since its hex's name may now be another's."""
    yaml, board = map_.yaml, map_.board

    def under(*path: str) -> list[list[str]]:
        entries = yaml.get(path)
        return [[*path, key] for key in entries] if isinstance(entries, dict) else []

    players = under("players")
    pieces = [piece for one in players for k in ("blocks", "artifacts") for piece in under(*one, k)]
    places = [
        (p, [*p, key]) for p in pieces + under("artifacts") for key in ("at", "enter", "deploy")
    ]
    for holder, path in places + [([*one, "ground"], [*one, "ground"]) for one in players]:
        if value := yaml.get(path):
            if not (kept := _without(value, gone, board)):
                yaml.remove(holder, prune=int(holder in pieces))
                map_.notes.append(f"Dropped `{'.'.join(holder)}`, which had nowhere left to be.")
            elif kept != value:
                yaml.set(path, kept)


def _without(value: object, gone: Collection[str], board: Board) -> object:
    """A set of hexes as a file writes it, less some. Empty if nothing is left."""

    def rest(match: re.Match[str]) -> str:
        hexes = _between(match[1], match[2] or match[1], board.index)
        kept = [hex for hex in hexes if hex not in gone]
        return match[0] if kept == hexes else " ".join(rectangles(kept, board))

    def text_without(text: object) -> object:
        new = _NAMED.sub(rest, text) if isinstance(text, str) else text
        return text if new == text else " ".join(str(new).replace(",", " ").split())

    items = [new for item in listed(value) if (new := text_without(item))]
    return items if isinstance(value, list) else next(iter(items), "")


class _Renamer:
    """Renames hexes wherever the schema says that a word is one, and notes the other places."""

    def __init__(self, map_: MapText, old: Board, new: Board, moved: Mapping[str, str]) -> None:
        self._map, self._old, self._new, self._moved = map_, old, new, moved
        self._root = [fold(str(step)) for step in map_.root]
        # The author's names outrank those of hexes.
        self._names = {
            fold(name)
            for section in ("variables", "functions", "players")
            for holder in ([], ["content"])
            for name in map_.yaml.get([*holder, section], ())
            if isinstance(name, str)
        }
        options = map_.draft.catalogue.of_kind("option")
        self._options = {fold(e.id) for e, table in options if "hex" in table.get("type", "")}
        objectives = map_.yaml.get(["objectives"])
        self._conditions = {
            fold(str(id_)): f"{one.get('win')} {one.get('lose')}"
            for id_, one in (objectives.items() if isinstance(objectives, dict) else ())
            if isinstance(one, dict)
        }
        self._unsure: dict[str, None] = {}
        self._cut_off: dict[str, None] = {}

    def changed(self, path: KeyPath, text: str, is_key: bool) -> str:
        if not _NAMED.search(text):
            return text
        keys = [fold(step) for step in path if isinstance(step, str) and step != "<<"]
        where = f"`{'.'.join(step for step in path[:3] if isinstance(step, str))}`"
        if keys[: len(self._root)] == self._root:
            section, *rest = keys[len(self._root) :] or [""]
            is_place = section in ("cities", "sites", "hexsides") and is_key and len(rest) == 1
            is_region = section == "regions" and not is_key
            return self._renamed(text, where) if is_place or is_region else text
        is_script = keys[0] in _SCRIPTS
        is_rating = keys[-1] == "combat" and not is_script
        if self._map.is_tile or "tiles" in keys or is_rating:
            return text
        is_piece = keys[0] in ("players", "artifacts") and not is_key
        if is_piece and keys[-1] in ("at", "enter", "deploy", "ground"):
            return self._renamed(text, where)
        is_option = keys[0] == "rules" or keys[-1] == "default"
        if is_option and not self._options.isdisjoint(keys):
            return self._renamed(text, where)
        if is_script or not (is_key or _CODE_KEYS.isdisjoint(keys) or keys[-1] == "text"):
            parts = _PROSE_IN_CODE.split(text)
            self._doubt(" ".join(parts[1::2]), where)
            parts[::2] = [self._renamed(code, where, self._names) for code in parts[::2]]
            return "".join(parts)
        if len(keys) == 3 and keys[::2] == ["objectives", "text"]:
            return self._retold(text, self._conditions.get(keys[1], ""), where)
        self._doubt(text, where)
        return text

    def _retold(self, text: str, condition: str, where: str) -> str:
        """A word in what players read is surely a hex if the objective's condition names it."""
        words = WORD.findall(_PROSE_IN_CODE.sub("", condition))
        sure = {hex for hex in words if hex in self._moved and fold(hex) not in self._names}
        self._doubt(_NAMED.sub(lambda m: "" if m[0] in sure else m[0], text), where)
        return _NAMED.sub(lambda m: self._moved[m[0]] if m[0] in sure else m[0], text)

    def _renamed(self, text: str, where: str, besides: Collection[str] = ()) -> str:
        def renamed(match: re.Match[str]) -> str:
            hexes = _between(match[1], match[2] or match[1], self._old.index)
            now = [self._moved[hex] for hex in hexes if hex in self._moved]
            if len(now) < len(hexes):
                self._cut_off[where] = None
            if not now:  # Left as it is, it might quietly mean another hex.
                is_reused = hexes and _between(match[1], match[2] or match[1], self._new.index)
                return re.sub(_HEX, r"gone_\g<0>", match[0]) if is_reused else match[0]
            if not match[2]:
                return now[0] if now != hexes else match[0]
            if set(now) == set(_between(match[1], match[2], self._new.index)):
                return match[0]
            return " ".join(rectangles(now, self._new))

        return _NAMED.sub(lambda m: m[0] if fold(m[0]) in besides else renamed(m), text)

    def _doubt(self, text: str, where: str) -> None:
        words = {word for match in _NAMED.finditer(text) for word in match.groups()}
        if any(word in self._old.index and self._moved.get(word) != word for word in words):
            self._unsure[where] = None

    def report(self) -> None:
        notes = self._map.notes
        for where in self._cut_off:
            notes.append(f"{where} names a hex that is gone. Mend it in the text.")
        if self._unsure:
            notes.append(
                f"Check {listed_names([*self._unsure])}: hexes there keep their old names."
            )
