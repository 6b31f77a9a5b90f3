"""The state and the events as JSON holds them.

Tags and the names of fields are part of the saved-game format. A field may be added if it has a
default. Any other change needs a migration.
"""

from dataclasses import is_dataclass
from typing import Any

from wkrules.board import City
from wkrules.engine.model.events import Record
from wkrules.engine.model.frames import FRAMES
from wkrules.engine.model.state import (
    Artifact,
    Battle,
    Block,
    Grant,
    Mark,
    Occasion,
    Outcome,
    Screen,
    State,
    ThisTurn,
)
from wkrules.engine.rules import cards, turn  # noqa: F401 (they import every frame)
from wkrules.engine.rules.agenda import Part, Pending

CLASSES: dict[str, Any] = {
    "artifact": Artifact,
    "battle": Battle,
    "block": Block,
    "card_mark": Mark,
    "city": City,
    "grant": Grant,
    "occasion": Occasion,
    "outcome": Outcome,
    "part": Part,
    "pending_phase": Pending,
    "screen": Screen,
    "state": State,
    "this_turn": ThisTurn,
    **FRAMES,
}
"""By tag."""
_TAGS = {kind: tag for tag, kind in CLASSES.items()}


def encode(value: Any) -> Any:
    """A tuple is a list, a dict is `{"pairs": ...}`, and a record has its tag under `$`."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, Record):
        return {"$": "record", **encode_record(value)}
    if isinstance(value, dict):
        return {"pairs": [[encode(key), encode(item)] for key, item in value.items()]}
    if isinstance(value, frozenset):
        return {"set": sorted(map(encode, value), key=str)}
    if is_dataclass(value):
        fields = vars(value)
    elif hasattr(value, "_fields"):
        usual = value._field_defaults
        fields = {k: v for k, v in value._asdict().items() if k not in usual or v != usual[k]}
    else:
        return [encode(item) for item in value]
    return {"$": _TAGS[type(value)], **{key: encode(item) for key, item in fields.items()}}


def decode(data: Any) -> Any:
    if isinstance(data, list):
        return tuple([decode(item) for item in data])
    if not isinstance(data, dict):
        return data
    if "pairs" in data:
        return {decode(key): decode(item) for key, item in data["pairs"]}
    if "set" in data:
        return frozenset(decode(data["set"]))
    if data["$"] == "record":
        return decode_record(data)
    value = CLASSES[data["$"]](**{key: decode(item) for key, item in data.items() if key != "$"})
    if isinstance(value, State):
        value.stack = list(value.stack)
    return value


def encode_record(record: Record) -> dict[str, Any]:
    data: dict[str, Any] = {"kind": record.kind, "data": record.data}
    if record.audience is not None:
        data["audience"] = list(record.audience)
    if record.public:
        data["public"] = list(record.public)
    return data if record.told is None else data | {"told": record.told}


def decode_record(data: dict[str, Any]) -> Record:
    audience = tuple(data["audience"]) if "audience" in data else None
    public = tuple(data.get("public", ()))
    return Record(data["kind"], data["data"], audience, public, data.get("told"))
