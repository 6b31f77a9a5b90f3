"""The message for every kind of event, in its full form and under fog.

Importing a module enters its phrases in PHRASES. The English is in messages/narration.toml.
"""

from wkrules.render.phrases import (
    artifacts,
    aside,
    battle,
    building,
    cards,
    effects,
    moving,
    sides,
    turns,
)
from wkrules.render.phrases.common import PHRASES, Told

__all__ = [
    "PHRASES",
    "Told",
    "artifacts",
    "aside",
    "battle",
    "building",
    "cards",
    "effects",
    "moving",
    "sides",
    "turns",
]
