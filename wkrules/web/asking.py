"""What a decision is about, in words: its title, what bears on it, and why an order is missing."""

from wkrules.documents.english import counted, either
from wkrules.engine import Decision, Game, Order, View
from wkrules.engine.model.world import World
from wkrules.engine.rules.battle.hits import Hits
from wkrules.engine.rules.magic import Casting
from wkrules.engine.rules.setup import unfilled
from wkrules.web.battle import place
from wkrules.web.picture import Json

_HINTS = {
    "setup": "Pick a place or a block, here or on the map.",
    "move": "Pick a block, then a lit hex.",
    "regroup": "The winner's blocks may each step out of the hex, or into it.",
    "arm": "Pick an artifact to hand over or drop, or a block to wield one.",
    "build": "Gold is spent in the city that holds it. What is left is kept.",
}


def question(world: World, view: View, decision: Decision) -> Json:
    """`world` must hold only what the player may know."""
    kind = decision.kind
    asked: Json = {"kind": kind, "prompt": decision.prompt, "hint": _HINTS.get(kind, "")}
    if kind == "hit":
        asked["prompt"] = f"take {counted(world.top(Hits).count, 'hit')}"
        asked["hint"] = "A hit falls on a strongest block. These are level: pick one for the next."
    elif kind == "dispel":
        asked["card"] = f"spell {world.top(Casting).spell}"
    elif kind == "setup" and unfilled(world, decision.player):
        asked["hint"] += " Each of your cities needs a block before any has two."
    elif kind == "move":
        attacked = [h for h, battle in view.battles.items() if decision.player in battle.defenders]
        if attacked:
            places = either([place(view, hex_) for hex_ in attacked], "and")
            asked["alarm"] = f"You are attacked at {places}."
    return asked


def why_no_retreat(game: Game, player: str, name: str) -> str:
    """The engine's reason, where one covers every way out or closes the only open one."""
    world, reasons = game._world, {}
    for hex_ in world.board.neighbours[world.block(name).hex]:
        if refusal := game.check(player, Order("retreat", (name, hex_))):
            reasons[refusal.reason] = refusal.rule
    telling = [why for why, rule in reasons.items() if rule == "retreat.hexside"]
    if telling or len(reasons) == 1:
        return next(iter(telling or reasons))
    return f"no neighbouring hex is open to {name}"
