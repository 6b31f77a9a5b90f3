"""Putting features on hexsides and taking them off."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise

from wkrules.board import DIRECTIONS, Board, hexside, parse_hex
from wkrules.board.sides import WORD, Side, crossed, is_bank, side_at, sides_named, without_sides
from wkrules.content import Catalogue, listed
from wkrules.documents import fold, quoted
from wkrules.documents.names import parts_of
from wkrules.editing.drafts import MapText
from wkrules.editing.side_keys import banks, chains, in_order, is_drawable, pair
from wkrules.editing.spans import EditError

Features = tuple[str, ...]

_MOST_JOINED = 4
"""Of the file's entries, when a stroke carries them on. The rest stay as they were written."""
_SPARE = "spare"
"""Stands in for the last entry until the new ones are written, so that they follow its style."""


class Crossings:
    """What a road over a river becomes: the `span` of the pack that has that `stream`."""

    def __init__(self, catalogue: Catalogue) -> None:
        found = list(catalogue.of_kind("hexside"))
        self.looks = {entry.id: table.get("look") for entry, table in found}
        self._packs = {entry.id: entry.pack for entry, _ in found}

    def added(self, old: Features, new: str) -> Features:
        if new in self._taken_apart(old):
            return old
        look = self.looks[new]
        if look == "span":
            return (*(id_ for id_ in old if self.looks[id_] not in ("path", "stream", look)), new)
        for other in old:
            stream = new if look == "stream" else other
            if {look, self.looks[other]} == {"path", "stream"}:
                if span := self._beside(stream, "span"):
                    return tuple(dict.fromkeys(span if id_ == other else id_ for id_ in old))
        # The last one's effects win, and a way across is meant to.
        return tuple(sorted((*old, new), key=lambda id_: self.looks[id_] in ("path", "span")))

    def erased(self, old: Features, gone: str) -> Features:
        if gone in old or gone not in (parts := self._taken_apart(old)):
            return tuple(id_ for id_ in old if id_ != gone)
        return tuple(id_ for id_ in parts if id_ != gone and self.looks[id_] != "span")

    def _taken_apart(self, features: Features) -> Features:
        """With the stream and the path that each span stands for."""
        spans = [id_ for id_ in features if self.looks[id_] == "span"]
        parts = [self._beside(span, look) for span in spans for look in ("stream", "path")]
        return tuple(dict.fromkeys([*features, *filter(None, parts)]))

    def _beside(self, id_: str, look: str) -> str | None:
        """The first with this look in the same pack. Any pack's path will do."""
        alike = [other for other, its in self.looks.items() if its == look]
        near = [other for other in alike if self._packs[other] is self._packs[id_]]
        return next(iter(near or (alike if look == "path" else [])), None)


def features_on(board: Board) -> dict[Side, Features]:
    every = board.hexsides | {side_at(*edge): ids for edge, ids in board.edges.items()}
    return {side: parts_of(ids) for side, ids in every.items()}


def draw(
    map_: MapText, sides: Iterable[Sequence[str]], feature: str | None = None, erase: bool = False
) -> None:
    if feature is None and not erase:
        raise EditError("Choose what to draw on the hexsides.")
    id_ = feature and map_.id_of("hexside", feature)
    crossings, old = Crossings(map_.draft.catalogue), features_on(map_.board)
    change = crossings.erased if erase else crossings.added
    chosen = [_side(map_, *two) for two in sides]
    set_sides(map_, {side: change(old.get(side, ()), id_) if id_ else () for side in chosen})


def _side(map_: MapText, first: str, second: str) -> Side:
    hex, other = map_.hex(first), parse_hex(second)
    side = side_at(hex, second) if second in DIRECTIONS else other and hexside(hex, other)
    if not side or not is_drawable(side, map_.board, map_.is_tile):
        raise EditError(f"{quoted(f'{first}-{second}')} is not a hexside of this map.")
    return side


def set_sides(map_: MapText, wanted: Mapping[Side, Features]) -> None:
    """Make these sides hold just these features."""
    old = features_on(map_.board)
    changes = {side: new for side, new in wanted.items() if new != old.get(side, ())}
    if not changes:
        return
    writer = _Writer(map_, changes)
    rest = writer.cut()
    for features in sorted(dict.fromkeys(filter(None, rest.values())), key=writer.runs_along):
        writer.add([side for side, new in rest.items() if new == features], features)
    map_.yaml.remove([*writer.path, _SPARE], prune=1)
    # What the file itself no longer gives may still come from a tile, or be inherited.
    now = features_on(map_.board)
    for side in (side for side, new in changes.items() if not new and side in now):
        if map_.inherits and any(
            side in sides_named(k) for k in map_.draft.table.get("hexsides", ())
        ):
            map_.unset("hexsides", pair(side, map_.board))
    now = features_on(map_.board)
    for side in (side for side, new in changes.items() if new != now.get(side, ())):
        map_.need_grid("erase what a tile has")
        raise EditError(f"{pair(side, map_.board)} cannot be changed here. Change it in the text.")


class _Writer:
    def __init__(self, map_: MapText, changes: Mapping[Side, Features]) -> None:
        self._map, self._board, self._changes = map_, map_.board, changes
        self._final = {**features_on(map_.board), **changes}
        self._looks = Crossings(map_.draft.catalogue).looks
        self.path = [*map_.root, "hexsides"]

    def runs_along(self, features: Features) -> bool:
        return not any(self._looks.get(id_) in ("path", "span") for id_ in features)

    def cut(self) -> dict[Side, Features]:
        """Take the changing sides out of their keys. Gives those that are still to be written."""
        changes, banked = dict(self._changes), self._banked()
        for key, value in self._map.own("hexsides").items():
            sides = sides_named(key)
            new, *others = {changes.get(side) for side in sides} or {None}
            if is_bank(key):  # It stays under a span, as the river does.
                erased = {
                    side
                    for side, ids in changes.items()
                    if not self._is_spanned(side) and not {*_ids(value)} <= {*_ids([*ids])}
                }
                self._replace([key], self._bank_without(key, erased))
            elif new and not others and banked.isdisjoint(sides):
                self._map.yaml.set([*self.path, key], _written(new))
                changes = {side: ids for side, ids in changes.items() if side not in sides}
            elif not changes.keys().isdisjoint(sides):
                self._replace([key], _chain_without(key, changes))
        return changes

    def _bank_without(self, key: str, gone: Collection[Side]) -> list[str]:
        keys = without_sides(key, gone)
        if keys == [key]:
            return keys
        rest = [s for s in sides_named(key) if s not in gone and self._is_real(s)]
        if self._banked(besides=[key]).isdisjoint(rest):
            bridged = (self._singles() | self._changes.keys()).intersection(rest)
            anew = self._banks(set(rest) - bridged, bridged)
            return min(keys, anew, key=lambda some: sum(len(one) + 8 for one in some))
        return keys

    def add(self, sides: list[Side], features: Features) -> None:
        value = _written(features)
        own = self._map.own("hexsides")
        alike = [key for key, its in own.items() if _ids(its) == _ids(value)]
        if self.runs_along(features):
            # Two banks on one side add up, so a side that is on a bank needs a key to itself.
            for side in in_order(self._banked(besides=alike).intersection(sides)):
                self._map.yaml.set([*self.path, pair(side, self._board)], value)
            banked = self._banked()
            sides = [side for side in sides if side not in banked]
        if not sides:
            return
        joined = list(filter(self._is_sound, _touching(sides, alike)))
        alone, together = self._keys(sides, [], features), self._keys(sides, joined, features)
        if joined and len(together) < len(joined) + len(alone):
            self._replace(joined, together)
        else:
            for key in alone:
                self._map.yaml.set([*self.path, key], value, after=next(iter(joined), None))

    def _keys(self, sides: list[Side], joined: list[str], features: Features) -> list[str]:
        """For new sides, and those of some keys that are to go."""
        singles = self._singles(besides=joined)
        held = {side for key in joined for side in sides_named(key) if self._is_real(side)}
        pool = {*sides, *held} - singles
        if not self.runs_along(features):
            return chains(pool, self._board)
        spanned = set(filter(self._is_spanned, singles))
        return self._banks(pool, spanned - self._banked(besides=joined) | held & singles)

    def _banks(self, sides: Collection[Side], bridged: Collection[Side]) -> list[str]:
        return banks(sides, self._board, bridged, is_tile=self._map.is_tile)

    def _is_spanned(self, side: Side) -> bool:
        return "span" in map(self._looks.get, self._final.get(side, ()))

    def _is_real(self, side: Side) -> bool:
        return is_drawable(side, self._board, self._map.is_tile)

    def _is_sound(self, key: str) -> bool:
        """Whether it can be written anew: it has no mistake, and shares no side with a bank."""
        sides = sides_named(key)
        is_whole = is_bank(key) or all(map(self._is_real, sides))
        return bool(sides) and is_whole and self._banked(besides=[key]).isdisjoint(sides)

    def _singles(self, besides: Collection[str] = ()) -> set[Side]:
        keys = (key for key in self._map.own("hexsides") if key not in besides)
        return {side for key in keys if not is_bank(key) for side in sides_named(key)}

    def _banked(self, besides: Collection[str] = ()) -> set[Side]:
        keys = (key for key in self._map.own("hexsides") if key not in besides)
        return {side for key in keys if is_bank(key) for side in sides_named(key)}

    def _replace(self, old: list[str], new: list[str]) -> None:
        """New keys take the places of old ones, and the same value."""
        if old == new:
            return
        yaml = self._map.yaml
        value, last = yaml.get([*self.path, old[0]]), old[0]
        spare = [key for key in old if fold(key) not in map(fold, new)]
        for key in new:
            if fold(key) not in map(fold, old):
                if spare:
                    yaml.rename([*self.path, spare.pop(0)], key)
                else:
                    yaml.set([*self.path, key], value, after=last)
            last = key
        for key in spare:
            if len(self._map.own("hexsides")) > 1:
                yaml.remove([*self.path, key])
            else:
                yaml.rename([*self.path, key], _SPARE)


def _written(features: Features) -> str | list[str]:
    return features[0] if len(features) == 1 else list(features)


def _ids(value: object) -> list[str]:
    return [fold(str(name)) for name in listed(value)]


def _chain_without(key: str, gone: Collection[Side]) -> list[str]:
    """The pieces that are left."""
    words = WORD.findall(key)
    pieces = [words[:1]]
    for first, second in pairwise(words):
        if any(side in gone for side in crossed([first, second])):
            pieces.append([])
        pieces[-1].append(second)
    return ["-".join(piece) for piece in pieces if piece[1:]]


def _touching(sides: Iterable[Side], keys: list[str]) -> list[str]:
    """The first few keys that share a hex with the sides, or with each other."""
    hexes, found = {end for side in sides for end in side}, list[str]()
    for _ in range(_MOST_JOINED):
        for key in keys:
            its = {end for side in sides_named(key) for end in side if end not in DIRECTIONS}
            if key not in found and not hexes.isdisjoint(its):
                found.append(key)
                hexes |= its
                break
    return sorted(found, key=keys.index)
