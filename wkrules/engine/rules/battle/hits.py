"""Where hits land (rule combat.hits), and how spells' hits differ (rules magic.*)."""

from collections.abc import Sequence
from dataclasses import dataclass

from wkrules.effects import Names
from wkrules.engine.hooks.modifiers import about, ask
from wkrules.engine.hooks.triggers import announce, victim_of
from wkrules.engine.model.frames import Answer, Asked, Frame, verbs
from wkrules.engine.model.options import Option
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces.losses import last_step_warnings, take_steps
from wkrules.engine.rules.battle.retreat import Rout
from wkrules.messages import Message


def is_spell_proof(world: World, block: Block) -> bool:
    return bool(block.aside) or about(world, "spell_proof", False, block)


def _costs_a_step(world: World, block: Block) -> bool:
    """Whether the next hit on it does."""
    taken = world.state.battles[block.hex].partial_hits.count(block.name)
    return taken + 1 >= about(world, "hits_per_step", 1, block)


def _note_partial_hit(world: World, block: Block, *, completes: bool) -> None:
    battle = world.state.battles[block.hex]
    others = tuple(name for name in battle.partial_hits if name != block.name)
    now = others if completes else (*battle.partial_hits, block.name)
    world.state.battles[block.hex] = battle._replace(partial_hits=now)


class Hit(Answer):
    name = "hit"

    def legal(self, world: World, player: str, blocks: Sequence[Block]) -> Sequence[Order]:
        return [Order("hit", (block.name,)) for block in world.top(Hits).next_in_line(world)]

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        tied = [block.name for block in world.top(Hits).next_in_line(world)]
        if order.args[0] in tied:
            return None
        return refuse("combat.hits", "combat.not_strongest", blocks=tied)

    def option(self, world: World, player: str, order: Order) -> Option:
        block = world.block(order.args[0])
        if not _costs_a_step(world, block):
            return Option(order)
        routs = world.top(Hits).magic
        return Option(order, steps=1, warnings=() if routs else last_step_warnings(block, 1))

    def apply(self, world: World, player: str, order: Order) -> None:
        world.top(Hits).land(world, world.state.blocks[order.args[0]])


@dataclass
class Hits(Frame):
    """Hits still to land, one at a time, in the battle being fought."""

    count: int
    striker: str | None
    player: str | None
    """Whose enemies take them; None for anyone in the battle."""
    targets: tuple[str, ...] | None = None
    magic: bool = False
    spell: str | None = None
    together: bool = False
    """Whether they stay with the block that the last one fell on."""
    picker: str | None = None
    """Who picks among the most exposed, if not their owner."""
    last: str | None = None

    tag = "hits"
    kind = "hit"
    verbs = verbs(Hit())

    def step(self, world: World) -> Asked:
        tied = self.next_in_line(world) if self.count > 0 else []
        if not tied:
            return self.leave(world)
        if len(tied) > 1:
            if self.picker and self.picker in world.state.order:
                return (self.picker,)
            owners = {block.owner for block in tied}
            return (next(player for player in world.state.order if player in owners),)
        self.land(world, tied[0])
        return ()

    def next_in_line(self, world: World) -> list[Block]:
        hex_ = world.state.revealed or ""
        blocks = world.fighters_at(hex_)
        if self.targets is not None:
            blocks = [block for block in blocks if block.name in self.targets]
        elif self.player:
            present = world.state.occupants.get(hex_, ())
            foes = [player for player in present if world.opposed(self.player, player, hex_)]
            blocks = [block for block in blocks if block.owner in foes]
        if self.magic:
            blocks = [block for block in blocks if not is_spell_proof(world, block)]
        given = (("striker", self.striker),)
        if "hittable" in world.rules.hooks:
            blocks = [block for block in blocks if ask(world, "hittable", True, block, hex_, given)]
        if self.last and (same := [block for block in blocks if block.name == self.last]):
            return same
        if blocks and (begun := world.state.battles[hex_].partial_hits):
            blocks = [block for block in blocks if block.name in begun] or blocks
        exposure = [ask(world, "exposure", block.steps, block, hex_, given) for block in blocks]
        most = max(exposure, default=0)
        return [block for block, own in zip(blocks, exposure, strict=True) if own == most]

    def land(self, world: World, aimed_at: Block) -> None:
        self.count -= 1
        self.last = aimed_at.name if self.together else None
        source: Names = {"striker": self.striker, "magic": self.magic, "spell": self.spell}
        block = victim_of(world, "before_hit", aimed_at, **source)
        if block is None or not world.is_fighting(block):
            return
        if self.magic and is_spell_proof(world, block):
            return
        data = {"player": block.owner, "block": block.name}
        if self.spell:
            data["spell"] = self.spell
        if "hits_per_step" in world.rules.hooks:
            completes = _costs_a_step(world, block)
            _note_partial_hit(world, block, completes=completes)
            if not completes:
                world.emit("hit", {**data, "steps": block.steps, "partial": True})
                return
        if self.magic and block.steps == 1:
            world.cause(Rout(block.name))
            return
        world.emit("hit", {**data, "steps": block.steps - 1})
        announce(world, "hit", block, block.hex, **source)
        take_steps(world, block, 1, "hit", self.striker)

    def prompt(self, world: World, player: str) -> Message:
        tied = [block.name for block in self.next_in_line(world)]
        prompt = "prompt.hits" if self.count > 1 else "prompt.hit"
        if self.together and self.count > 1:
            return Message("prompt.all_hits", blocks=tied, count=self.count)
        return Message(prompt, blocks=tied, count=self.count - 1)

    def default(self, world: World, player: str) -> Order:
        return Order("hit", (self.next_in_line(world)[0].name,))
