"""The words that open up the steps of a battle, and that take blocks out of the fight."""

from wkrules.content.kinds import BLOCK, HEX
from wkrules.effects import FLAG, NUMBER, Names, Parameter
from wkrules.engine.model.state import ABOARD, ATTACKER, DEFENDER, RESERVE, SHELTER, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import aside, placing, terrain
from wkrules.engine.vocabulary import secrets
from wkrules.engine.vocabulary.fighting import EACH, allowed, on_map
from wkrules.engine.vocabulary.registry import BLOCKS, PLAYERS, VOCABULARY
from wkrules.messages import Message

_function = VOCABULARY.function
_BATTLE = Parameter("hex", HEX, "")


def _partial_hits(world: World, name: str) -> int:
    battle = world.state.battles.get(world.block(name).hex)
    return battle.partial_hits.count(name) if battle else 0


def _main_entry(world: World, hex_: str) -> str | None:
    battle = world.state.battles.get(hex_)
    ways = battle and [
        way for way, player in battle.entries if battle.first_camp(player) == ATTACKER
    ]
    return ways[0] if ways else None


def _in_camp(world: World, hex_: str, camp: str) -> tuple[str, ...]:
    battle, present = world.state.battles.get(hex_), world.state.occupants.get(hex_, ())
    return tuple(player for player in present if battle and battle.camp(player) == camp)


def _of_another_side(world: World, player: str, name: str) -> bool:
    """A block that is seen does not show what it carries, or how it is out of the fight."""
    return secrets.of_another_side(world, player, world.block(name).owner)


_property = VOCABULARY.add_property
_property(
    BLOCK,
    "arrived",
    FLAG,
    "Whether it came to its hex in this turn, in any way.",
    lambda w, b: b in w.state.this_turn.arrived,
)
_property(
    BLOCK,
    "entered_from",
    HEX,
    "The hex from which it entered the battle that it is in, or `none`.",
    lambda w, b: w.block(b).entry,
)
_property(
    BLOCK,
    "fighting",
    FLAG,
    "Whether it takes part in the battle being fought.",
    lambda w, b: b in w.state.blocks and w.is_fighting(w.block(b)),
)
_property(
    BLOCK,
    "in_reserve",
    FLAG,
    "Whether it sits out this round.",
    lambda w, b: w.block(b).aside == RESERVE,
    secret=_of_another_side,
)
_property(
    BLOCK,
    "sheltering",
    FLAG,
    "Whether it shelters.",
    lambda w, b: w.block(b).aside == SHELTER,
    secret=_of_another_side,
)
_property(
    BLOCK,
    "carrier",
    BLOCK,
    "What it is aboard, or `none`.",
    lambda w, b: w.block(b).carrier,
    secret=_of_another_side,
)
_property(
    BLOCK,
    "passengers",
    BLOCKS,
    "The blocks aboard it.",
    lambda w, b: tuple(other.name for other in placing.passengers(w, w.block(b))),
    secret=_of_another_side,
)
_property(BLOCK, "partial_hits", NUMBER, "Hits that have not yet cost it a step.", _partial_hits)
_property(
    HEX, "main_entry", HEX, "Where its battle's first attacker came from, or `none`.", _main_entry
)
_property(HEX, "attackers", PLAYERS, "Who attacks there.", lambda w, h: _in_camp(w, h, ATTACKER))
_property(HEX, "defenders", PLAYERS, "Who defends there.", lambda w, h: _in_camp(w, h, DEFENDER))


def _undecided(world: World, hex_: str | None = "") -> str | None:
    """The hex named, or else that of the battle under way, if it is still contested."""
    hex_ = world.state.battle if hex_ == "" else hex_
    battle = world.state.battles.get(hex_ or "")
    if battle and not battle.keeper and placing.is_shared(world, hex_ or ""):
        return hex_
    world.pass_over(
        Message("nothing.uncontested", hex=hex_) if hex_ else Message("nothing.no_battle")
    )
    return None


@_function(_BATTLE)
def swap_camps(world: World, names: Names, named: str | None) -> None:
    """The attackers become the defenders, and the defenders the attackers: in the battle under
    way, or that at `hex`. All keep their ways of retreat."""
    if hex_ := _undecided(world, named):
        battle, other = world.state.battles[hex_], {ATTACKER: DEFENDER, DEFENDER: ATTACKER}
        camps = tuple((player, other[camp]) for player, camp in battle.camps)
        attackers = [player for player, camp in camps if camp == ATTACKER]
        starter = next((p for p in attackers if p in world.state.occupants[hex_]), battle.starter)
        swapped = not battle.swapped
        world.state.battles[hex_] = battle._replace(starter=starter, camps=camps, swapped=swapped)
        world.emit("swap", {"hex": hex_, "attacking": attackers})


@_function(_BATTLE)
def adjourn(world: World, names: Names, named: str | None) -> None:
    """Leave the battle under way, or that at `hex`, for the next combat phase. Any round that has
    begun is finished first."""
    if hex_ := _undecided(world, named):
        world.state.battles[hex_] = world.state.battles[hex_]._replace(adjourned=True)


@_function(EACH, in_battle=True)
def hold_back(world: World, names: Names, blocks: tuple[str, ...]) -> None:
    """Put blocks of the battle under way in reserve for the rest of the round, or before the
    first round for that one."""
    for block in on_map(world, blocks):
        if block.aside or block.hex != _undecided(world):
            world.pass_over(Message("nothing.not_fighting", block=block.name))
        elif world.state.revealed:
            aside.set_aside(world, block, RESERVE)
        else:  # Players are told with the line-up.
            placing.store(world, block._replace(aside=RESERVE))


def _reinforce_objection(
    world: World, names: Names, blocks: tuple[str, ...], named: str | None
) -> Message | None:
    return _emerge_objection(world, names, blocks, _undecided(world) if named == "" else named)


@_function(EACH, _BATTLE, objection=_reinforce_objection)
def reinforce(world: World, names: Names, blocks: tuple[str, ...], named: str | None) -> None:
    """Bring blocks from any other hex into `hex`, or the battle under way, if they can stand there.
    Among enemies they join their side's camp, or else attack. One from the next hex opens that way
    of retreat."""
    for block in on_map(world, blocks):
        hex_ = _undecided(world) if named == "" else named
        if hex_ == block.hex:
            world.pass_over(Message("move.already_there", block=block.name, hex=hex_))
        elif hex_ and allowed(world, _why_not_down(world, block, hex_)):
            aside.bring_back(world, block, hex_)


@_function(EACH, in_battle=True)
def clear_hits(world: World, names: Names, blocks: tuple[str, ...]) -> None:
    """Forget the blocks' `partial_hits`, as the end of their battle does."""
    if hex_ := world.state.revealed:
        battle = world.state.battles[hex_]
        cleared = {block.name for block in on_map(world, blocks)}
        kept = tuple(name for name in battle.partial_hits if name not in cleared)
        world.state.battles[hex_] = battle._replace(partial_hits=kept)
    else:
        world.pass_over(Message("nothing.no_battle"))


@_function(EACH)
def shelter(world: World, names: Names, blocks: tuple[str, ...]) -> None:
    """Take blocks out of the fight where they stand, until they `emerge`. They are lost if their
    camp loses the hex."""
    for block in on_map(world, blocks):
        if block.aside == SHELTER:
            world.pass_over(Message("nothing.already_aside", block=block.name))
        elif allowed(world, _why_not_down(world, block, block.hex)):
            aside.set_aside(world, block, SHELTER)


def _why_not_down(world: World, block: Block, hex_: str) -> Message | None:
    return terrain.why_not_stand(world, block._replace(aside=None, carrier=None), hex_)


def _why_not_aboard(world: World, block: Block, carrier: Block) -> Message | None:
    if world.side[block.owner] != world.side[carrier.owner]:
        return Message("aside.enemy_carrier", block=block.name)
    if block.name == carrier.name or aside.carries(world, block, carrier):
        return Message("aside.carries_itself", block=block.name)
    return None


def _seen(world: World, names: Names, blocks: tuple[str, ...]) -> list[Block]:
    """An objection about a hidden block would tell what it is."""
    player = names.get("player")
    return [b for b in on_map(world, blocks) if player is None or world.sees(player, b)]


def _embark_objection(
    world: World, names: Names, blocks: tuple[str, ...], carrier: str | None
) -> Message | None:
    under = world.state.blocks.get(carrier or "")
    reasons = (_why_not_aboard(world, b, under) for b in _seen(world, names, blocks) if under)
    return next(filter(None, reasons), None)


@_function(EACH, Parameter("carrier", BLOCK), objection=_embark_objection)
def embark(world: World, names: Names, blocks: tuple[str, ...], carrier: str | None) -> None:
    """Put blocks aboard one of their side, wherever it is. They are out of the fight, and go
    where it goes, until they `emerge`. A waiting block comes onto the map in this way."""
    for block in on_map(world, blocks, or_waiting=True):
        under = next(on_map(world, (carrier,) if carrier else ()), None)
        if under and block.carrier == carrier:
            world.pass_over(Message("nothing.already_aside", block=block.name))
        elif under and allowed(world, _why_not_aboard(world, block, under)):
            aside.set_aside(world, block, ABOARD, under)


def _emerge_objection(
    world: World, names: Names, blocks: tuple[str, ...], hex_: str | None
) -> Message | None:
    reasons = (_why_not_down(world, b, hex_ or b.hex) for b in _seen(world, names, blocks))
    return next(filter(None, reasons), None)


@_function(EACH, Parameter("hex", HEX, ""), objection=_emerge_objection)
def emerge(world: World, names: Names, blocks: tuple[str, ...], hex_: str | None) -> None:
    """Bring blocks out of shelter or reserve, or off their carrier: where they are, or into `hex`,
    if they can stand there. Among enemies they start or join a battle."""
    for block in on_map(world, blocks):
        if hex_ is None:
            world.pass_over(Message("nothing.none", name="hex"))
        elif not block.aside:
            world.pass_over(Message("nothing.not_aside", block=block.name))
        elif allowed(world, _why_not_down(world, block, hex_ or block.hex)):
            aside.bring_back(world, block, hex_ or block.hex)
