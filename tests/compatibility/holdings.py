"""What a save holds, as a set of marks, and every mark that today's engine could write."""

from dataclasses import fields, is_dataclass

from wkrules.engine import codec
from wkrules.engine.model.frames import FRAMES

# These fields hold one of a few words, and each word is a part of the format.
WORDS = {"stage", "status", "aside", "barred", "reason", "task", "verb"}


def held(data, tag=""):
    """Of an encoded state: each record, each of its fields that is not empty, and each word."""
    if isinstance(data, list):
        for item in data:
            if isinstance(item, (dict, list)):
                yield from held(item)
    elif isinstance(data, dict):
        if tag := data.get("$", tag):
            yield tag
        for key, value in data.items():
            if tag and key != "$" and value and value not in ({"pairs": []}, {"set": []}):
                yield f"{tag}.{key}"
                if key in WORDS:
                    yield f"{tag}.{key} = {value}"
            if isinstance(value, (dict, list)):
                yield from held(value)


def every_mark():
    for tag, kind in codec.CLASSES.items():
        yield tag
        names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
        yield from (f"{tag}.{name}" for name in names)
    for tag, frame in FRAMES.items():
        yield from (f"{tag}.stage = {stage}" for stage in frame.stages)
