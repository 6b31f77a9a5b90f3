"""The state and the events as JSON holds them.

The names of these classes and of their fields are part of the saved-game format. A field may be
added if it has a default; to rename or drop one, `decode` must go on reading the old name.
"""

from dataclasses import is_dataclass
from typing import Any

from wkrules.board import City
from wkrules.engine import turn  # noqa: F401 (it imports every frame)
from wkrules.engine.events import Event, Record
from wkrules.engine.frames import Frame
from wkrules.engine.state import Artifact, Battle, Block, Grant, Outcome, Screen, State


def _frames(base: type[Frame]) -> list[type[Frame]]:
    return [kind for heir in base.__subclasses__() for kind in (heir, *_frames(heir))]


_VALUES = (Artifact, Battle, Block, City, Grant, Outcome, Screen, State)
_CLASSES: dict[str, Any] = {kind.__name__: kind for kind in (*_VALUES, *_frames(Frame))}


def encode(value: Any) -> Any:
    """A tuple is a list, a dict is `{"pairs": ...}`, and a record names its class under `$`."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, Record):
        return {"$": "Record", **encode_record(value)}
    if isinstance(value, dict):
        return {"pairs": [[encode(key), encode(item)] for key, item in value.items()]}
    if is_dataclass(value):
        fields = vars(value)
    elif hasattr(value, "_fields"):
        usual = value._field_defaults
        fields = {k: v for k, v in value._asdict().items() if k not in usual or v != usual[k]}
    else:
        return [encode(item) for item in value]
    return {"$": type(value).__name__, **{key: encode(item) for key, item in fields.items()}}


def decode(data: Any) -> Any:
    if isinstance(data, list):
        return tuple([decode(item) for item in data])
    if not isinstance(data, dict):
        return data
    if "$" not in data:
        return {decode(key): decode(item) for key, item in data["pairs"]}
    if data["$"] == "Record":
        return decode_record(data)
    value = _CLASSES[data["$"]](**{key: decode(item) for key, item in data.items() if key != "$"})
    if isinstance(value, State):
        value.stack = list(value.stack)
    return value


def encode_record(record: Record) -> dict[str, Any]:
    data: dict[str, Any] = {"kind": record.event.kind, "data": record.event.data}
    if record.audience is not None:
        data["audience"] = list(record.audience)
    if record.public:
        data["public"] = list(record.public)
    return data if record.told is None else data | {"told": record.told}


def decode_record(data: dict[str, Any]) -> Record:
    audience = tuple(data["audience"]) if "audience" in data else None
    event = Event(data["kind"], data["data"])
    return Record(event, audience, tuple(data.get("public", ())), data.get("told"))
