"""Whose order a script's entry is, and whether the game has come to its moment."""

from wkrules.documents import fold
from wkrules.engine import kernel
from wkrules.engine.model.orders import Order
from wkrules.engine.model.world import World
from wkrules.engine.rules import out_of_turn
from wkrules.engine.rules.actions import action_for
from wkrules.engine.rules.battle.hits import Hits
from wkrules.engine.rules.battle.phase import CombatPhase
from wkrules.engine.rules.battle.retreat import Rout
from wkrules.engine.rules.battle.rounds import Round
from wkrules.engine.rules.build.phase import builder_at
from wkrules.engine.rules.resigning import is_resignation
from wkrules.engine.rules.setup import setup_ground
from wkrules.engine.rules.simultaneous import SimultaneousPhase
from wkrules.engine.rules.stacking import Overstack

_ANSWERS = ("join", "choose", "fight")
_NOT_A_TURN = (*_ANSWERS, "hit", "dispel", "give", "drop", "wield", "done")


def owner_of(world: World, order: Order) -> str | None:
    """None if the order's block does not exist yet."""
    state = world.state
    asked = state.waiting[0] if state.waiting else None
    if order.verb == "choose" and order.name:
        return order.name
    if order.verb in ("choose", "fight") or not order.args:
        return asked
    word = order.args[-1 if order.verb == "give" else 0]
    if order.verb in ("recruit", "raise"):
        return _buyer(world, order)
    if word in world.side:
        return word
    if word in world.board.index:
        return _doer_at(world, order) or state.control.get(word) or asked
    name = world.naming(None)(word)
    piece = state.blocks.get(name) or state.off_map.get(name) or state.artifacts.get(name)
    return piece and (piece.owner or asked)


def _buyer(world: World, order: Order) -> str | None:
    piece, hex_ = order.args[:2]
    if order.verb == "recruit" and (builder := builder_at(world, hex_)):
        return builder
    for player in world.side if order.name else ():
        if fold(order.name or "").startswith(fold(f"{player}-")):
            return player

    def fit(player: str) -> tuple[bool, bool]:
        is_own_ground = order.verb == "raise" and hex_ in setup_ground(world, player)
        return is_own_ground, piece in world.state.pools[player]

    waiting_first = (*world.state.waiting, *world.state.order)
    return max(waiting_first, key=fit) if waiting_first else None


def _doer_at(world: World, order: Order) -> str | None:
    """The first player whom an action on a hex is open to."""
    for player in (*world.state.waiting, *world.state.order):
        action = action_for(world, player, order)
        if action and action.moments and not action.at_any_decision:
            return player if player in world.state.waiting else None
        if action and (
            not action.when or action.when(world, {"self": order.args[0], "player": player})
        ):
            return player
    return None


def player_for(world: World, order: Order) -> str | None:
    """Who gives the order, if the pending decision is the one that it answers."""
    state, verb = world.state, order.verb
    if not state.waiting:
        return None
    frame, owner = state.stack[-1], owner_of(world, order)
    if is_resignation(world.rules, order):
        return None if kernel.is_idle(world) else owner
    name = world.naming(None)(order.args[0]) if order.args else ""
    block = state.blocks.get(name) or state.off_map.get(name)
    if owner and (action := out_of_turn.action_of(world, owner, order._replace(args=(name,)))):
        if action.at_any_decision:
            is_due = out_of_turn.may_act(world, owner) and not kernel.is_idle(world)
        else:
            is_due = out_of_turn.is_paused_for(world, owner, action, name)
        return owner if is_due else None
    if isinstance(frame, Hits):
        tied = frame.next_in_line(world)  # An effect's hits may be tied between the camps.
        ours = owner and any(not world.opposed(owner, one.owner, one.hex) for one in tied)
        return state.waiting[0] if verb == "hit" and ours else None
    if verb == "dispel" and verb in frame.verbs and owner and state.battle:
        # The caster's side is never asked, so its blocks are judged at the enemy's question.
        owner = state.waiting[0] if world.opposed(owner, state.waiting[0], state.battle) else owner
    if owner is None or owner not in state.waiting:
        return None
    if isinstance(frame, Rout):
        due = verb in frame.verbs and name == frame.block
    elif isinstance(frame, Overstack):
        due = verb == "lose" and (frame.hexes is None or bool(block and block.hex in frame.hexes))
    elif isinstance(frame, Round):
        due = verb not in _NOT_A_TURN and (block is None or name in frame.due)
        due = due and (verb != "lose" or frame.must_retreat(world, owner))
    elif frame.interrupts or isinstance(frame, CombatPhase):
        due = verb in frame.verbs
    elif verb == "lose":
        due = isinstance(frame, SimultaneousPhase) and owner in frame.done
    else:
        due = verb not in _ANSWERS
    return owner if due else None
