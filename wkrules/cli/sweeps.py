"""What `--vary` names: the settings, their values, and the games' origins with each."""

import re
from collections.abc import Sequence
from itertools import product
from math import prod
from typing import Any

from wkrules.analysis.plan import Seating
from wkrules.cli.options import bad_value
from wkrules.documents import InvalidFile, fold
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.origin import Origin
from wkrules.scenario.settings import Setting, UnknownSetting, as_keys, setting_named

MOST_VALUES = 50
_NUMBER = r"[-+]?[0-9]{1,18}"
_RANGE = re.compile(rf"({_NUMBER}) *\.\. *({_NUMBER})(?: *: *({_NUMBER}))?")
_FORMS = "write NAME=1,2,3 or NAME=FIRST..LAST or NAME=FIRST..LAST:STEP"

Values = dict[Setting, Any]


def values_to_try(loaded: LoadedScenario, options: Sequence[str]) -> list[Values]:
    """Every combination of the options' values."""
    if loaded.chapter:
        raise bad_value("--vary", "this is a campaign; give the scenario of one of its chapters")
    swept: dict[Setting, list[Any]] = {}
    for option in options:
        name, equals, words = (part.strip() for part in option.partition("="))
        if not (name and equals and words):
            raise bad_value("--vary", f"`{option}` needs a name and values; {_FORMS}")
        try:
            setting = setting_named(loaded, name)
        except UnknownSetting as error:
            raise bad_value("--vary", str(error)) from None
        if setting in swept:
            raise bad_value("--vary", f"{setting.name} is given twice")
        values = (value for word in words.split(",") for value in _values(word.strip()))
        swept[setting] = list(dict.fromkeys(values))
    count = prod(map(len, swept.values()))
    if count < 2:
        raise bad_value("--vary", f"one value leaves nothing to compare; {_FORMS}")
    if count > MOST_VALUES:
        raise bad_value("--vary", f"that makes {count:,} values, and the limit is {MOST_VALUES}")
    return [dict(zip(swept, values, strict=True)) for values in product(*swept.values())]


def varied(
    seatings: Sequence[Seating], values: Values, loads: dict[Origin, LoadedScenario]
) -> tuple[Seating, ...]:
    """The seatings with other values. What they load is added to `loads`."""
    found = []
    for origin, bots in seatings:
        changed = origin.changed(loads[origin], as_keys(values))
        try:
            loads[changed] = loads.get(changed) or changed.load()
        except InvalidFile as error:
            problem = error.problems[0]
            given = ", ".join(f"{one.name}={value}" for one, value in values.items())
            fault = "; ".join(filter(None, [problem.message, problem.hint]))
            raise bad_value("--vary", f"with {given}, {fault}") from None
        found.append(Seating(changed, bots))
    return tuple(found)


def _values(word: str) -> Sequence[Any]:
    if re.fullmatch(_NUMBER, word):
        return [int(word)]
    if match := _RANGE.fullmatch(word):
        first, last, step = int(match[1]), int(match[2]), int(match[3] or 1)
        if step < 1 or last < first:
            raise bad_value("--vary", f"`{word}` must count upwards, by a step of 1 or more")
        if (last - first) // step >= MOST_VALUES:
            message = f"`{word}` passes the limit of {MOST_VALUES} values; add a larger :STEP"
            raise bad_value("--vary", message)
        return range(first, last + 1, step)
    if not word or ".." in word or re.fullmatch(r"[0-9]+[-:][-:0-9]+", word):
        fault = f"`{word}` is not a value or a range" if word else "a value is missing"
        raise bad_value("--vary", f"{fault}; {_FORMS}")
    return [{"true": True, "false": False}.get(fold(word), word)]
