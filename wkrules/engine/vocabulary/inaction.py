"""What the functions that act pass over: the list for the reference, and telling `--trace`."""

from typing import Any

from wkrules.documents import Place
from wkrules.effects import Names
from wkrules.effects.vocabulary import REQUIRED, Function, Omission
from wkrules.engine.hooks.modifiers import trace_nothing
from wkrules.engine.model.world import World
from wkrules.engine.vocabulary.registry import VOCABULARY
from wkrules.messages import Message


def _omits(what: str, *reasons: str, by: str = "") -> None:
    VOCABULARY.omissions.append(Omission(what, reasons, tuple(by.split())))


_omits(
    "`none`, or an empty set, unless its line gives that a meaning", "nothing.none", "nothing.empty"
)
_omits(
    "A number of steps, hits, dice, blocks, cards or gold that comes to nothing", "nothing.number"
)
_omits(
    "A block that has left the map for good; and a waiting one, unless its line says otherwise",
    "nothing.off_map",
)
_omits("An artifact that is destroyed", "nothing.destroyed")
_omits(
    "What is already as it would leave it",
    "nothing.unchanged",
    "nothing.full",
    "nothing.same_sides",
)
_omits(
    "Everything, when no battle is being fought",
    "nothing.no_battle",
    by="strike deal_hits swap_camps adjourn hold_back reinforce clear_hits",
)
_omits("A hex that is not contested", "nothing.uncontested", by="swap_camps adjourn")
_omits(
    "For a hit, a rout or a reserve, a block that takes no part in the battle being fought",
    "nothing.not_fighting",
    by="strike deal_hits rout redirect hold_back",
)
_omits(
    "In a spell, a block that is `spell_proof`",
    "nothing.spell_proof",
    by="strike deal_hits rout lose_steps drain eliminate",
)
_omits(
    "In a spell, an enemy's last step, even where it cannot be routed instead",
    *("nothing.last_step", "nothing.not_fighting"),
    by="lose_steps drain eliminate",
)
_omits("A block that is not `movable`", "nothing.immovable", by="rout teleport")
_omits(
    "A hex where the block cannot stand",
    "terrain.cannot_stand",
    by="teleport summon conjure place transform shelter emerge reinforce halt",
)
_omits("A hex with enemies in it", "choice.enemies_there", by="teleport")
_omits(
    "A block that is there already",
    *("move.already_there", "nothing.already_aside"),
    by="teleport shelter embark reinforce",
)
_omits("A block that is not approaching a hex", "nothing.not_on_its_way", by="halt")
_omits("A block that is not waiting", "nothing.not_waiting", by="place")
_omits("A block that is in the fight", "nothing.not_aside", by="emerge")
_omits(
    "A carrier that is an enemy, the block itself, or aboard it",
    *("aside.enemy_carrier", "aside.carries_itself"),
    by="embark",
)
_omits("A unit that is not in the player's pool", "build.not_in_pool", by="summon")
_omits(
    "A player who is out of the game",
    "nothing.out",
    by="summon conjure convert join_side leave_side",
)
_omits("A block that is the player's already", "nothing.own", by="convert scout")
_omits("A block with no such grant", "nothing.not_granted", by="revoke")
_omits("A block that carries nothing", "nothing.unarmed", by="disarm")
_omits("A block that carries something", "nothing.hands_full", by="give_artifact")
_omits("A `carrier` that cannot take it", "nothing.cannot_carry", by="create_artifact")
_omits(
    "A hex of `b` that is not next to `a`",
    "nothing.not_adjacent",
    by="set_hexside add_hexside remove_hexside",
)
_omits("A site or feature that is not there", "nothing.not_there", by="remove_site remove_hexside")
_omits("Everything, once turn 1 has begun", "nothing.set_up_over", by="give_budget take_budget")
_omits("Cards beyond those that the deck has", "nothing.deck_out", by="draw top")
_omits("A hand with too few such cards", "nothing.too_few_cards", by="pay")
_omits(
    "A card's id, when no copy is where it looks",
    "nothing.no_copy",
    by="shuffle deal discard play lay show_cards put_back remove_cards",
)
_omits("A hex with no city", "nothing.no_city", by="raze set_home give_gold take_gold")


def watched_call(
    world: World, function: Function, place: Place, names: Names, arguments: tuple[Any, ...]
) -> Any:
    """A function may give reasons with `World.pass_over`. One that gives none is still seen."""
    before, outer, reasons = _mark(world), world.reasons, list[Message]()
    logged, world.reasons = len(world.log), reasons
    try:
        result = function.call(world, names, *arguments)
    finally:
        world.reasons = outer
    acted = before != _mark(world) or any(r.kind != "trace" for r in world.log[logged:])
    if not (acted or reasons or result):  # One that finds something, as `top` does, has worked.
        reasons.append(_plain_reason(function, arguments))
    for reason in dict.fromkeys(reasons):
        trace_nothing(world, function.name, place, reason, acted=acted)
    return result


def _mark(world: World) -> tuple[Any, ...]:
    return world.state.copy(), len(world.caused), [victim[0] for victim in world.victims]


def _plain_reason(function: Function, arguments: tuple[Any, ...]) -> Message:
    for parameter, value in zip(function.parameters, arguments, strict=True):
        if value == ():
            return Message("nothing.empty", name=parameter.name)
        if value is None and parameter.default is REQUIRED:
            return Message("nothing.none", name=parameter.name)
        if type(value) is int and value < 1:
            return Message("nothing.number", name=parameter.name, value=value)
    return Message("nothing.unchanged")
