"""The words for every kind of event, in its full form and under fog.

Importing a module enters its phrases in PHRASES.
"""

from wkrules.render.phrases import artifacts, battle, building, effects, moving, turns
from wkrules.render.phrases.common import PHRASES

__all__ = ["PHRASES", "artifacts", "battle", "building", "effects", "moving", "turns"]
