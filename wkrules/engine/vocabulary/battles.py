"""The words that open up the steps of a battle, and that take blocks out of the fight."""

from wkrules.content.kinds import BLOCK, HEX, PLAYER, TERRAIN
from wkrules.effects import FLAG, NUMBER, Hook, Names, Parameter, Type
from wkrules.engine.model.limits import PIECE_COST
from wkrules.engine.model.state import ABOARD, ATTACKER, DEFENDER, RESERVE, SHELTER, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import aside, placing, terrain
from wkrules.engine.rules.battle.rounds import TIMINGS
from wkrules.engine.vocabulary.fighting import EACH, allowed, on_map
from wkrules.engine.vocabulary.registry import BLOCKS, VOCABULARY
from wkrules.messages import Message

_function = VOCABULARY.function
_HEX = {"hex": HEX, "terrain": TERRAIN}
_BLOCK = {"block": BLOCK, "player": PLAYER, **_HEX}
_TIMING = Type("timing", words=TIMINGS)

for _hook in (
    Hook("in_reserve", "Whether it sits out the round that begins. Starts false.", _BLOCK, FLAG),
    Hook("hits_land", "When its hits land. Starts as `at_once`.", _BLOCK, _TIMING),
    Hook(
        "hits_together",
        "Whether all the hits of its roll fall on one block, while that lasts. Starts false.",
        _BLOCK,
        FLAG,
    ),
    Hook(
        "picks_target",
        "Whether its player, not the enemy, picks among the most exposed. Starts false.",
        _BLOCK,
        FLAG,
    ),
    Hook("hits_per_step", "Hits that it takes to lose a step. Starts as 1.", _BLOCK, NUMBER),
    Hook(
        "pursuit", "Whether the defenders act while the attackers retreat. Starts true.", _HEX, FLAG
    ),
    Hook(
        "adjourns",
        "Whether a battle that is out of rounds, or in which a camp only shelters, is left "
        "for the next combat phase. Starts false.",
        _HEX,
        FLAG,
    ),
):
    VOCABULARY.questions[_hook.name] = _hook
VOCABULARY.events["commit"] = Hook("commit", "`block` has come out into the battle.", _BLOCK)


def _partial_hits(world: World, name: str) -> int:
    battle = world.state.battles.get(world.block(name).hex)
    return battle.partial_hits.count(name) if battle else 0


def _main_entry(world: World, hex_: str) -> str | None:
    battle = world.state.battles.get(hex_)
    ways = battle and [
        way for way, player in battle.entries if battle.first_camp(player) == ATTACKER
    ]
    return ways[0] if ways else None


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
)
_property(
    BLOCK, "sheltering", FLAG, "Whether it shelters.", lambda w, b: w.block(b).aside == SHELTER
)
_property(BLOCK, "carrier", BLOCK, "What it is aboard, or `none`.", lambda w, b: w.block(b).carrier)
_property(
    BLOCK,
    "passengers",
    BLOCKS,
    "The blocks aboard it.",
    lambda w, b: tuple(other.name for other in placing.passengers(w, w.block(b))),
)
_property(BLOCK, "partial_hits", NUMBER, "Hits that have not yet cost it a step.", _partial_hits)
_property(
    HEX, "main_entry", HEX, "Where its battle's first attacker came from, or `none`.", _main_entry
)


@_function(in_battle=True)
def swap_camps(world: World, names: Names) -> None:
    """The attackers of the battle being fought become its defenders, and the defenders its
    attackers. All keep their ways of retreat."""
    if hex_ := world.state.revealed:
        battle, other = world.state.battles[hex_], {ATTACKER: DEFENDER, DEFENDER: ATTACKER}
        camps = tuple((player, other[camp]) for player, camp in battle.camps)
        world.state.battles[hex_] = battle._replace(camps=camps, swapped=not battle.swapped)
        attackers = [player for player, camp in camps if camp == ATTACKER]
        world.emit("swap", {"hex": hex_, "attacking": attackers})
    else:
        world.pass_over(Message("nothing.no_battle"))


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
            world.charge(PIECE_COST)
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
    where it goes, until they `emerge`."""
    for block in on_map(world, blocks):
        under = next(on_map(world, (carrier,) if carrier else ()), None)
        if under and block.carrier == carrier:
            world.pass_over(Message("nothing.already_aside", block=block.name))
        elif under and allowed(world, _why_not_aboard(world, block, under)):
            world.charge(PIECE_COST)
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
            world.charge(PIECE_COST)
            aside.bring_back(world, block, hex_ or block.hex)
