"""What a player is asked, with all that they need to answer it and nothing hidden from them."""

from collections.abc import Callable, Mapping
from functools import cached_property, wraps
from typing import Any, NamedTuple, TypeVar

from wkrules.engine import kernel
from wkrules.engine.blame import with_cause
from wkrules.engine.hooks.choices import Choosing
from wkrules.engine.model.inquiry import Inquiry
from wkrules.engine.model.options import HexsideUse, Option
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import Artifact, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats
from wkrules.engine.pieces.screen import as_known_to
from wkrules.engine.rules import setup, stacking
from wkrules.engine.rules.battle.hits import Hits
from wkrules.engine.rules.battle.rounds import Round, acted_this_round
from wkrules.engine.rules.build import buying
from wkrules.engine.rules.build import phase as building
from wkrules.engine.rules.magic import Casting
from wkrules.engine.rules.move import marching
from wkrules.engine.rules.travel import Travel, spent_move
from wkrules.engine.unsuspecting import Unsuspecting
from wkrules.engine.view import View, view, without_hidden
from wkrules.messages import Message, in_english

T = TypeVar("T")


class PendingSpell(NamedTuple):
    """A spell that is paid for, and works unless it is dispelled."""

    spell: str
    caster: str


class Overstacked(NamedTuple):
    hex: str
    blocks: int
    limit: int


class Price(NamedTuple):
    """What a piece costs in a hex, whether or not the player can afford it."""

    piece: str
    """A unit, or a kind of artifact."""
    name: str | None
    """Of one on the map; None for one from the pool."""
    hex: str
    max_steps: int
    step_cost: int
    totals: tuple[int, ...] = ()
    """At set-up, the cost with 1 step, with 2, and so on."""


class _Question(NamedTuple):
    player: str
    kind: str
    """`setup`, `move`, `join`, `fight`, `arm`, `battle_turn`, `hit`, `dispel`, `rout`, `regroup`,
    `build`, `phase` (one that a pack adds), `lose`, `choose` or `react`; or `out_of_turn`, from
    `Game.opportunity`."""
    prompt: str
    """`message` in English."""
    hex: str | None = None
    """The battle that it is part of."""


def _part(read: Callable[["Decision"], T]) -> "cached_property[T]":
    """A part of a decision that has a budget of its own, and is worked out once."""

    @wraps(read)
    def budgeted(decision: "Decision") -> T:
        with Inquiry(decision._snapshot), Inquiry(decision._known), Inquiry(decision._reckoned):
            return read(decision)

    return cached_property(budgeted)


class Decision(_Question):
    """What a player is being asked.

    Each part is worked out when it is first read, and is of the moment when the decision was made.
    """

    message: Message
    _snapshot: World

    def __reduce__(self) -> tuple[Any, ...]:
        return _Question, tuple(self)  # A game cannot be pickled.

    @cached_property
    def view(self) -> View:
        return view(self._snapshot, self.player)

    @_part
    def options(self) -> tuple[Option, ...]:
        """Each legal order. One that has choices is given by its beginning: see `narrow`."""
        return tuple(map(self._option, kernel.begun_orders(self._snapshot, self.player)))

    @cached_property
    def verbs(self) -> tuple[str, ...]:
        """Those of the options."""
        return tuple(dict.fromkeys(option.order.verb for option in self.options))

    def narrow(self, order: Order) -> Option | None:
        """The option for an option's order with some of its choices added, if that can be legal."""
        for option in self.options:
            verb, args = option.order[:2]
            if (verb, args) == (order.verb, order.args[: len(args)]):
                if args == order.args:
                    return option
                if option.choice and kernel.can_finish(self._snapshot, self.player, order):
                    with Inquiry(self._snapshot), Inquiry(self._known):
                        return self._option(order)
        return None

    def refusal(self, order: Order | str) -> Refusal | None:
        """Why an order would be refused. Raises MalformedOrder."""
        return kernel.refusal_of(self._snapshot, self.player, order)

    @property
    def firing_order(self) -> tuple[tuple[str, ...], ...]:
        """As in the view."""
        return self.view.firing_order

    @property
    def _frame(self) -> object:
        """What asks the player. Another player's question is none of their business."""
        return None if self.kind == "out_of_turn" else self._snapshot.state.stack[-1]

    @property
    def due(self) -> tuple[str, ...]:
        """The blocks whose turn it is in the round."""
        frame = self._frame
        return frame.due if isinstance(frame, Round) else ()

    @property
    def acted(self) -> tuple[str, ...]:
        """The blocks that have had their turn in the round."""
        return acted_this_round(self._snapshot)

    @property
    def spell(self) -> PendingSpell | None:
        """The one that the player may dispel."""
        frame = self._frame
        return PendingSpell(frame.spell, frame.caster) if isinstance(frame, Casting) else None

    @property
    def hits(self) -> int:
        """How many are still to land, when the player must take one."""
        frame = self._frame
        return frame.count if isinstance(frame, Hits) else 0

    @_part
    def hexsides(self) -> tuple[HexsideUse, ...]:
        """Those that the player has attacked across in this move phase."""
        return hexsides_used(self._known, self.player)

    @_part
    def held_back(self) -> Mapping[str, Refusal]:
        """Why each block that cannot move, or cannot retreat on its turn in battle, cannot."""
        if self.kind == "move":
            reasons = {b.name: self._why_no_move(b) for b in self._known.blocks_of(self.player)}
        else:
            reasons = {name: self._why_no_retreat(name) for name in self.due}
        return {name: refusal for name, refusal in reasons.items() if refusal}

    @property
    def pinned(self) -> Mapping[str, Refusal]:
        return {name: why for name, why in self.held_back.items() if why.rule == "move.pinning"}

    @_part
    def overstacked(self) -> tuple[Overstacked, ...]:
        """The hexes where the player has blocks to lose."""
        return overstacked(self._known, self.player)

    @property
    def gold_left(self) -> int | None:
        """Of the player's budget, at set-up."""
        has_budget = setup.has_budget(self._snapshot, self.player)
        return (
            setup.gold_left(self._known, self.player)
            if has_budget and self.kind == "setup"
            else None
        )

    @_part
    def cities(self) -> tuple[str, ...]:
        """Where the player may build, or may set up."""
        world, player = self._known, self.player
        if self.kind == "build":
            return tuple(
                h for h in world.board.cities if not building.not_my_city(world, player, h)
            )
        return setup.setup_ground(world, player) if self.kind == "setup" else ()

    @_part
    def unfilled(self) -> tuple[str, ...]:
        """The cities that must each have a block before any has two."""
        return tuple(setup.unfilled(self._known, self.player)) if self.kind == "setup" else ()

    @_part
    def prices(self) -> tuple[Price, ...]:
        """For each of `cities`: the pool's pieces that can stand there, and those that do."""
        if self.kind != "build" and self.gold_left is None:
            return ()
        pool = buying.pool_of(self._known, self.player)
        new = (self._price_of_new(piece, hex_) for piece in pool for hex_ in self.cities)
        return (*filter(None, new), *(self._prices_on_map() if self.kind == "build" else ()))

    @cached_property
    def _known(self) -> World:
        return known_world(self._snapshot, self.player)

    @cached_property
    def _reckoned(self) -> World:
        return Unsuspecting(self._known, self.player)

    @cached_property
    def _in_sight(self) -> World:
        return without_hidden(self._known, self.player)

    def _option(self, order: Order) -> Option:
        world, player = self._snapshot, self.player
        verb = kernel.verb_for(world, order)
        known = self._in_sight if order.verb in ("fire", "dispel") else self._known
        option = verb.option(self._reckoned if isinstance(verb, Travel) else known, player, order)
        if order.verb == "done":
            return option._replace(warnings=self._losses_on_ending())
        if isinstance(verb, Choosing) and (asked := verb.choices_left(world, player, order)):
            so_far, offer, words = asked
            choice, *later = so_far.left
            return option._replace(
                choice=choice.name,
                choice_type=str(choice.type),
                targets=tuple(words),
                later=tuple(one.name for one in later),
                picks=range(offer.least, offer.most + 1) if choice.is_several else None,
                picked=so_far.picks,
            )
        return option

    def _losses_on_ending(self) -> tuple[Message, ...]:
        if self.kind not in ("setup", "move", "build", "regroup"):
            return ()
        battles = self._known.state.battles
        if full := [one.hex for one in self.overstacked if one.hex not in battles]:
            return (Message("warning.excess", hexes=full),)
        return (Message("warning.gold_left", gold=self.gold_left),) if self.gold_left else ()

    def _why_no_move(self, block: Block) -> Refusal | None:
        world = self._known
        refusal = spent_move(world, block) or marching.pinned(world, block)
        if refusal or stats.move(world, block):
            return refusal
        why = Message("move.immobile", block=block.name)
        return Refusal(
            "move.range", with_cause(world, block.owner, why, lambda w: stats.move(w, block))
        )

    def _why_no_retreat(self, name: str) -> Refusal | None:
        """The reason that covers every way out, or that closes the only open one."""
        if any(o.order.verb == "retreat" and o.order.args[0] == name for o in self.options):
            return None
        world = self._snapshot
        ways = [Order("retreat", (name, h)) for h in world.board.neighbours[world.block(name).hex]]
        reasons = list(dict.fromkeys(filter(None, map(self.refusal, ways))))
        full = [reason for reason in reasons if reason.rule == "retreat.hexside"]
        if full or len(reasons) == 1:
            return (full or reasons)[0]
        return refuse("retreat.hex", "retreat.nowhere", block=name)

    def _price_of_new(self, piece: str, hex_: str) -> Price | None:
        world, player = self._known, self.player
        why_not, most, cost = buying.offer(world, piece, player, hex_)
        strengths = range(1, most + 1) if self.kind == "setup" else ()
        totals = tuple(setup.price(world, piece, player, hex_, steps) for steps in strengths)
        return None if why_not else Price(piece, None, hex_, most, cost, totals)

    def _prices_on_map(self) -> list[Price]:
        state = self._known.state
        pieces: list[Block | Artifact] = [*state.blocks.values(), *state.artifacts.values()]
        return [
            Price(
                piece.unit if isinstance(piece, Block) else piece.kind,
                piece.name,
                hex_,
                building.piece_max_steps(self._known, piece),
                building.piece_step_cost(self._known, piece),
            )
            for hex_ in self.cities
            for piece in pieces
            if (piece.hex, piece.owner) == (hex_, self.player)
        ]


def hexsides_used(world: World, player: str) -> tuple[HexsideUse, ...]:
    if world.state.phase != "move":
        return ()
    with Inquiry(Unsuspecting(world, player)) as reckoned:
        return tuple(
            marching.hexside_use(reckoned, player, origin, hex_)
            for hex_, battle in world.state.battles.items()
            for origin, who in dict.fromkeys(battle.entries)
            if who == player and origin in world.board.neighbours[hex_]
        )


def overstacked(world: World, player: str) -> tuple[Overstacked, ...]:
    stack = world.state.stack
    if not (player in world.state.waiting and isinstance(stack[-1], stacking.Overstack)):
        world = Unsuspecting(world, player)  # The true limit shows only when it takes its toll.
    with Inquiry(world):
        return tuple(
            Overstacked(
                hex_,
                stacking.stack_size(world, hex_, player),
                stacking.stacking_limit(world, hex_, player),
            )
            for hex_ in dict.fromkeys(block.hex for block in stacking.excess(world, player))
        )


def known_world(world: World, player: str) -> World:
    """The game less what others have done behind the screen, with a fresh budget."""
    known = as_known_to(world, player) if world.state.screen else world
    known.spent = 0
    return known


def decision(world: World, player: str) -> Decision | None:
    state = world.state
    if player not in state.waiting:
        return None
    world.spent = 0
    frame = state.stack[-1]
    in_sight = without_hidden(world, player) if isinstance(frame, Casting) else world
    return _asking(world, player, frame.kind_for(player), frame.prompt(in_sight, player))


def opportunity(world: World, player: str) -> Decision | None:
    if player in world.state.waiting or not kernel.begun_orders(world, player):
        return None
    return _asking(world, player, "out_of_turn", Message("prompt.out_of_turn"))


def _asking(world: World, player: str, kind: str, message: Message) -> Decision:
    asked = Decision(player, kind, in_english(message), world.state.battle)
    asked.message, asked._snapshot = message, world.fork()
    return asked
