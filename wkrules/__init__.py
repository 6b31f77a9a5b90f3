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
    "Block": "engine",
    "BotError": "bots.seating",
    "Decision": "engine",
    "EffectError": "effects",
    "Event": "engine",
    "Game": "engine",
    "IllegalOrder": "engine",
    "InvalidFile": "documents",
    "MalformedOrder": "engine",
    "Message": "messages",
    "Option": "engine",
    "Order": "engine",
    "Outcome": "engine",
    "Refusal": "engine",
    "Sandbox": "engine",
    "Scenario": "scenario.loading",
    "Situation": "bots.situation",
    "UnknownPlayer": "engine",
    "View": "engine",
    "distance": "board",
    "load_scenario": "scenario.loading",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'wkrules' has no attribute {name!r}")
    return getattr(import_module(f"wkrules.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
