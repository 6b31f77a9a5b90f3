"""The options and figures of a scenario that can be given another value, by dotted names."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from wkrules.content.kinds import SECTIONS
from wkrules.documents import did_you_mean, fold
from wkrules.documents.names import listed
from wkrules.errors import WkrulesError
from wkrules.scenario.loading import LoadedScenario

Keys = tuple[str, ...]
_SECTION_OF = {kind: section for section, kind in SECTIONS.items()}
_SELDOM_WRITTEN = {"artifact": ("cost",), "variable": ("start",)}
_WORDS = ("combat", "check")
"""The keys that are worth varying, though they hold no number."""


class UnknownSetting(WkrulesError):
    """A name stands for no setting, or for several."""


class Setting(NamedTuple):
    name: str
    """In full, as in `units.huntress.cost`."""
    keys: Keys
    """Where a scenario that extends this one would write it."""

    @property
    def goes_with_an_army(self) -> bool:
        sections = ("units", "artifacts", "spells", "traits", "armies", "sets")
        return self.keys[0] == "content" and self.keys[2] in sections

    @property
    def short_name(self) -> str | None:
        """The one word that may stand for it."""
        if self.keys[0] == "rules" or self.keys[-2] == "figures":
            return self.keys[-1]
        return self.name.split(".")[-2] if self.name.startswith("variables.") else None


def setting_named(loaded: LoadedScenario, name: str) -> Setting:
    """Any parts of the full name but the last may be left out, while two remain."""
    known, parts = list(_settings(loaded)), fold(name).split(".")
    if parts[1:]:
        found = [one for one in known if fold(one.name) == fold(name)]
        found = found or [one for one in known if _abbreviates(parts, one)]
    else:
        found = [one for one in known if fold(one.short_name or ".") == parts[0]]
        found = [one for one in found if one.keys[0] == "rules"] or found
    if len(found) == 1:
        return found[0]
    if found:
        raise UnknownSetting(f"`{name}` is ambiguous; write one of: {_names(found)}")
    raise UnknownSetting(f"no option or figure is called `{name}`; {_hint(name, known)}")


def as_keys(values: Mapping[Setting, Any]) -> dict[str, Any]:
    """The keys of a scenario that makes these changes to the one that it extends."""
    top: dict[str, Any] = {}
    for setting, value in values.items():
        table = top
        for key in setting.keys[:-1]:
            table = table.setdefault(key, {})
        table[setting.keys[-1]] = value
    return top


def _settings(loaded: LoadedScenario) -> Iterator[Setting]:
    for option in loaded.config.rules.options:
        yield Setting(f"rules.{option}", ("rules", option))
    for seat, player in loaded.table["players"].items():
        paths = [("budget",), *_figures(player)]
        paths += [("blocks", str(block), "steps") for block in player.get("blocks", ())]
        for path in dict.fromkeys(paths):
            yield Setting(".".join(("players", seat, *path)), ("players", str(seat), *path))
    for hex_ in loaded.table["map"].get("cities", ()):
        for key in ("value", "gold"):
            yield Setting(f"map.cities.{hex_}.{key}", ("map", "cities", str(hex_), key))
    for entry in loaded.catalogue.entries:
        if entry.table is not None and entry.kind != "option":
            section = _SECTION_OF[entry.kind]
            paths = [*_figures(entry.table), *zip(_SELDOM_WRITTEN.get(entry.kind, ()))]
            for path in dict.fromkeys(paths):
                keys = ("content", "patch", section, entry.full_id, *path)
                yield Setting(".".join((section, entry.id, *path)), keys)


def _figures(table: Mapping[Any, Any]) -> Iterator[Keys]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from ((str(key), *path) for path in _figures(value))
        elif isinstance(value, int) or key in _WORDS:
            yield (str(key),)


def _abbreviates(parts: list[str], setting: Setting) -> bool:
    *way, last = fold(setting.name).split(".")
    left = iter(way)
    return parts[-1] == last and all(part in left for part in parts[:-1])


def _hint(name: str, known: list[Setting]) -> str:
    """The settings of what the name begins with, or else the closest name."""
    owner = name.split(".")[-2:][0]
    own = [one for one in known if fold(owner) in fold(one.name).split(".")[:-1]]
    if own:
        return f"{owner} has: {_names(own)}"
    names = [one.short_name for one in known if one.short_name]
    for *way, last in (one.name.split(".") for one in known):
        names += [f"{part}.{last}" for part in way]
    guess = did_you_mean(name, [*names, *(one.name for one in known)])
    if guess.startswith("did"):
        return guess
    return "write an option such as `turns`, or a figure such as UNIT.cost or SEAT.budget"


def _names(settings: list[Setting]) -> str:
    return listed([one.name for one in settings])
