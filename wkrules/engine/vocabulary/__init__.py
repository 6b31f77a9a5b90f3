"""The words that effects use. Importing the modules fills the registry."""

from wkrules.engine.vocabulary import (
    artifacts,
    battles,
    blocks,
    budget,
    cards,
    fighting,
    hooks,
    map,
    properties,
    queries,
    sides,
)
from wkrules.engine.vocabulary.registry import VOCABULARY
