"""Casting and dispelling (rules magic.*)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wkrules.content.model import Spell
from wkrules.effects import Names
from wkrules.engine.hooks import choices
from wkrules.engine.hooks.modifiers import about, ask, trace_body, untraced
from wkrules.engine.hooks.occasions import run_ability
from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model import dice
from wkrules.engine.model.frames import Asked, Done, Frame, OrderContext, Verb, verbs
from wkrules.engine.model.options import Option
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import Artifact, Block, Bound
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats
from wkrules.engine.pieces.aside import why_aside
from wkrules.engine.pieces.losses import last_step_warnings, take_steps, wear
from wkrules.engine.rules.actions import is_pack_phase
from wkrules.engine.rules.travel import unmoved
from wkrules.messages import Message, Named

MAGIC = "!magic"
"""Bound in a spell's names: its hits rout, and take no last step."""
SPELL = "!spell"
"""Bound beside it while the spell works: its id."""


def spell_cost(world: World, block: Block, spell: Spell) -> int:
    return max(0, ask(world, "spell_cost", spell.level, block, block.hex, (("spell", spell.id),)))


def item_spells(world: World, block: Block) -> tuple[str, ...]:
    if block.artifact is None:
        return ()
    return world.rules.artifacts[world.state.artifacts[block.artifact].kind].spells


def repertoire(world: World, block: Block) -> tuple[str, ...]:
    known, carried = stats.spells(world, block), item_spells(world, block)
    return tuple(dict.fromkeys(known + carried)) if carried else known


def payer(world: World, block: Block, spell: Spell) -> Block | Artifact | Refusal:
    """Who pays for a spell: the block, or else its item (rules magic.cost, artifact.item)."""
    knows, cost = spell.id in stats.spells(world, block), spell_cost(world, block, spell)
    if knows and block.steps >= cost:
        return block
    item = world.state.artifacts[block.artifact] if block.artifact else None
    in_battle = world.state.phase == "combat"
    if item and in_battle and spell.id in item_spells(world, block) and item.steps >= spell.level:
        return item
    if knows or item is None:
        values = {"count": cost, "payer": block.name, "steps": block.steps}
        return refuse("magic.cost", "magic.too_costly", spell=spell.id, **values)
    if not in_battle:
        return refuse("artifact.item", "magic.item_outside_battle")
    values = {"count": spell.level, "payer": item.name, "steps": item.steps}
    return refuse("artifact.item", "magic.too_costly", spell=spell.id, **values)


def cannot_cast(world: World, block: Block, word: str) -> Refusal | None:
    """All that does not depend on the caster's choices."""
    state, name = world.state, block.name
    if word not in repertoire(world, block):
        return refuse("magic.phase", "magic.unknown", block=name, spell=word)
    if block.aside:
        return why_aside(block)
    spell = world.rules.spells[word]
    if state.phase not in spell.phases:
        return refuse("magic.phase", "magic.wrong_phase", spell=word, phases=spell.phases)
    has_cast = (name, state.phase) in state.this_turn.casts
    if state.phase == "move" and (has_cast or name in state.this_turn.moved):
        return refuse("magic.move", "magic.has_moved", block=name)
    if has_cast and is_pack_phase(world):
        return refuse("game.turn", "action.has_acted", block=name)
    if has_cast and world.rules.options.get("battle_spells") == "per_phase":
        return refuse("magic.combat", "magic.has_cast", block=name)
    if isinstance(refusal := payer(world, block, spell), Refusal):
        return refusal
    if spell.when and not spell.when(world, _names(block)):
        return refuse("magic.when", "magic.not_now", spell=word, text=spell.text)
    return None


def _names(block: Block) -> Names:
    return {"self": block.name, "player": block.owner}


class Cast(choices.Choosing):
    name = "cast"
    head = 2

    def able(self, world: World, blocks: Sequence[Block]) -> Sequence[Block]:
        if "spells" not in world.rules.hooks:
            units = world.rules.units
            blocks = [block for block in blocks if units[block.unit].spells or block.artifact]
        return unmoved(world, blocks) if world.state.phase == "move" else blocks

    def beginnings(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        spells, phase = world.rules.spells, world.state.phase
        for block in blocks:
            for word in repertoire(world, block):
                if phase in spells[word].phases and not cannot_cast(world, block, word):
                    yield Order("cast", (block.name, word))

    def asker(self, world: World, player: str, order: Order) -> tuple[Spell, Names]:
        return world.rules.spells[order.args[1]], _names(world.state.blocks[order.args[0]])

    def complete(self, world: World, player: str, order: Order) -> Order:
        name, word, *picks = order.args
        if word not in world.rules.spells:
            known = repertoire(world, world.state.blocks[name])
            word = next((id_ for id_ in world.rules.find("spell", word) if id_ in known), word)
        return order._replace(args=(name, word, *picks))

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        if refusal := cannot_cast(world, world.state.blocks[order.args[0]], order.args[1]):
            return refusal
        fault = self.choice_fault(world, player, order)
        return refuse("magic.target", "choice.of", name=order.args[1], why=fault) if fault else None

    def _terms(self, world: World, order: Order) -> tuple[Block, Spell, Block | Artifact, int]:
        """For a spell that can be cast: the caster, the spell, who pays, and how many steps."""
        block, spell = world.state.blocks[order.args[0]], world.rules.spells[order.args[1]]
        paid_by = payer(world, block, spell)
        assert not isinstance(paid_by, Refusal)
        cost = spell_cost(world, block, spell) if paid_by is block else spell.level
        return block, spell, paid_by, cost

    def option(self, world: World, player: str, order: Order) -> Option:
        block, spell, paid_by, cost = self._terms(world, order)
        warnings = last_step_warnings(block, cost) if paid_by is block else ()
        return Option(order, spell.name, spell.text, steps=cost, warnings=warnings)

    def context_with(self, world: World, player: str, order: Order, names: Names) -> OrderContext:
        block, spell, paid_by, cost = self._terms(world, order)
        given = {"spell": spell.id, **choices.picked(spell, names)}
        return OrderContext(block, block.hex, {**given, "cost": cost if paid_by is block else 0})

    def apply(self, world: World, player: str, order: Order) -> None:
        state, names = world.state, self.bound(world, player, order)
        block, spell, paid_by, cost = self._terms(world, order)
        state.this_turn.casts |= {(block.name, state.phase)}
        audience = None if state.revealed else world.allies[player]
        data = {"player": player, "block": block.name, "spell": spell.id, "payer": paid_by.name}
        picks = choices.as_told(world, spell, names, audience)
        world.emit(
            "cast",
            {**data, "choices": picks, "cost": cost, "steps": paid_by.steps - cost},
            audience,
        )
        announce(world, "cast", block, block.hex, spell=spell.id, **choices.picked(spell, names))
        if isinstance(paid_by, Artifact):
            wear(world, paid_by, cost)
        elif cost:
            take_steps(world, block, cost, "cost")
        rivals = tuple(
            other
            for other in (state.order if state.revealed else ())
            if other in state.occupants.get(block.hex, ())
            and world.opposed(player, other, block.hex)
        )
        bound = {**names, MAGIC: True, **dice.carry(world, order)}
        world.cause(Casting(spell.id, tuple(bound.items()), rivals))


def dispel_target(world: World, block: Block, spell: str) -> int:
    """The lowest die that dispels (rule magic.dispel)."""
    base = world.rules.spells[spell].level + 3
    return ask(world, "dispel_target", base, block, block.hex, (("spell", spell),))


def dispel_cost(world: World, block: Block) -> int:
    """Steps that it pays to try against the spell being cast."""
    given = (("spell", world.top(Casting).spell),)
    return max(0, ask(world, "dispel_cost", 1, block, block.hex, given))


class Dispel(Verb):
    name = "dispel"
    no_block_rule = "magic.dispel"
    takes_dice = True

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        block = world.state.blocks[order.args[0]]
        if not world.rules.options.get("dispel"):
            return refuse("magic.dispel", "magic.no_dispelling")
        if block.hex != world.state.revealed:
            return refuse("magic.dispel", "combat.not_here", block=block.name)
        if block.aside:
            return why_aside(block)
        if not about(world, "dispels", False, block):
            return refuse("magic.dispel", "magic.cannot_dispel", block=block.name)
        if (cost := dispel_cost(world, block)) > block.steps:
            values = {"count": cost, "block": block.name, "steps": block.steps}
            return refuse("magic.dispel", "magic.dispel_too_costly", **values)
        return None

    def option(self, world: World, player: str, order: Order) -> Option:
        block = world.block(order.args[0])
        needs = dispel_target(world, block, world.top(Casting).spell)
        cost = dispel_cost(world, block)
        warnings = last_step_warnings(block, cost)
        return Option(order, steps=cost, dice=1, needs=needs, warnings=warnings)

    def context(self, world: World, player: str, order: Order) -> OrderContext:
        block = world.state.blocks[order.args[0]]
        given = {"spell": world.top(Casting).spell, "cost": dispel_cost(world, block)}
        return OrderContext(block, block.hex, given)

    def apply(self, world: World, player: str, order: Order) -> None:
        casting, block = world.top(Casting), world.state.blocks[order.args[0]]
        needed, cost = dispel_target(world, block, casting.spell), dispel_cost(world, block)
        (die,) = dice.roll_for_order(world, order, 1)
        casting.rivals, casting.dispelled = (), die >= needed
        data = {"player": player, "block": block.name, "spell": casting.spell, "die": die}
        world.emit("dispel", {**data, "needed": needed, "success": casting.dispelled, "cost": cost})
        announce(world, "dispel", block, block.hex, spell=casting.spell, success=casting.dispelled)
        if cost:
            take_steps(world, block, cost, "cost")


@dataclass
class Casting(Frame):
    """A spell that is paid for. Each rival in turn may dispel it, and then it works."""

    spell: str
    names: Bound
    rivals: tuple[str, ...]
    dispelled: bool = False

    tag = "casting"
    kind = "dispel"
    verbs = verbs(Dispel(), Done())

    def step(self, world: World) -> Asked:
        if self.rivals:
            return self.rivals[:1]
        self.leave(world)
        if not self.dispelled:
            effect, names = world.rules.spells[self.spell].effect, dict(self.names)
            trace_body(world, effect, "spell", names["self"])
            audience = None if world.state.revealed else world.allies[names["player"]]
            run_ability(world, effect, {**names, SPELL: self.spell}, audience)
        return ()

    @property
    def caster(self) -> str:
        return str(dict(self.names)["self"])

    def is_idle(self, world: World, player: str) -> bool:
        with untraced(world):
            return not self.verbs["dispel"].legal(world, player, self.actors(world, player))

    def actors(self, world: World, player: str) -> Sequence[Block]:
        return [b for b in world.fighters_at(world.state.revealed or "") if b.owner == player]

    def answered(self, world: World, player: str, order: Order) -> None:
        self.rivals = self.rivals[1:]

    def prompt(self, world: World, player: str) -> Message:
        able = [
            block for block in self.actors(world, player) if about(world, "dispels", False, block)
        ]
        needs = sorted({dispel_target(world, block, self.spell) for block in able})
        spell = Named("spell", self.spell, world.rules.spells[self.spell].name)
        prompt = "prompt.dispel" if needs else "prompt.no_dispel"
        return Message(prompt, block=self.caster, spell=spell, needs=needs)
