"""A rules engine for the wargame Wizard Kings.

The names in `__all__` are the public API. Everything else in the package is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from wkrules.errors import WkrulesError
from wkrules.version import __version__

if TYPE_CHECKING:
    from wkrules.board import distance
    from wkrules.bots.seating import BotError
    from wkrules.bots.situation import Situation
    from wkrules.documents import InvalidFile
    from wkrules.effects import EffectError
    from wkrules.engine import (
        Block,
        Decision,
        Event,
        Game,
        IllegalOrder,
        MalformedOrder,
        Option,
        Order,
        Outcome,
        Refusal,
        Sandbox,
        Sighting,
        UnknownPlayer,
        View,
    )
    from wkrules.messages import Message
    from wkrules.scenario.loading import Scenario, load_scenario

__all__ = [
    "Block",
    "BotError",
    "Decision",
    "EffectError",
    "Event",
    "Game",
    "IllegalOrder",
    "InvalidFile",
    "MalformedOrder",
    "Message",
    "Option",
    "Order",
    "Outcome",
    "Refusal",
    "Sandbox",
    "Scenario",
    "Sighting",
    "Situation",
    "UnknownPlayer",
    "View",
    "WkrulesError",
    "__version__",
    "distance",
    "load_scenario",
]

# Imported on first use, so that `wkrules --help` does not wait for the engine's libraries.
_HOMES = {
    "BotError": "bots.seating",
    "EffectError": "effects",
    "InvalidFile": "documents",
    "Message": "messages",
    "Scenario": "scenario.loading",
    "Situation": "bots.situation",
    "distance": "board",
    "load_scenario": "scenario.loading",
}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'wkrules' has no attribute {name!r}")
    return getattr(import_module(f"wkrules.{_HOMES.get(name, 'engine')}"), name)


def __dir__() -> list[str]:
    return list(__all__)
