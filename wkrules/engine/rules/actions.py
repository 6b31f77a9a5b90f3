"""The orders that packs add."""

from collections.abc import Iterable, Sequence

from wkrules.content.kinds import BLOCK, HEX, PLAYER
from wkrules.content.model import STANDARD_TURN, Action, Holder
from wkrules.effects import Names
from wkrules.engine.hooks import choices
from wkrules.engine.hooks.modifiers import trace_body
from wkrules.engine.hooks.occasions import run_ability
from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model import dice
from wkrules.engine.model.frames import OrderContext
from wkrules.engine.model.options import Option
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import REGROUP, Block, added
from wkrules.engine.model.world import World
from wkrules.engine.rules.travel import spent_move


def current_phase(world: World) -> str:
    """The phase as players and effects know it."""
    phase = world.state.phase
    return "regroup" if world.state.round == REGROUP else "end" if phase == "between" else phase


def is_pack_phase(world: World) -> bool:
    """In one, a block has one turn, for a spell or an action."""
    return world.state.phase not in STANDARD_TURN


def actions_of(world: World, block: Block) -> dict[str, Action]:
    """From the special rules, the block's hex and the block. The last of them wins a verb."""
    rules, board, effects = world.rules, world.board, world.effects_of(block)
    if not rules.common_actions:
        return effects.actions
    holders: list[Holder] = [
        *rules.special_rules.values(),
        *rules.terrain_holders[board.terrain[block.hex]],
    ]
    holders += [rules.sites[site] for site in board.sites.get(block.hex, ())]
    common = {v: a for holder in holders for v, a in holder.actions.items() if a.subject == BLOCK}
    return common | effects.actions


def action_for(world: World, player: str, order: Order) -> Action | None:
    subject = order.args[0]
    block = world.state.blocks.get(subject)
    if block and block.owner == player:
        return actions_of(world, block).get(order.verb)
    kind = PLAYER if subject == player else HEX if subject in world.board.index else None
    same_verb = reversed(world.rules.actions[order.verb])
    return next((action for action in same_verb if action.subject == kind), None)


def cannot_act(world: World, action: Action, names: Names) -> Refusal | None:
    """All that does not depend on the player's choices."""
    state, subject = world.state, names["self"]
    if not action.fits(current_phase(world)):
        return refuse("game.turn", "action.wrong_phase", action=action.id, phases=action.phases)
    if (
        action.uses_turn
        and state.phase == "move"
        and (spent := spent_move(world, state.blocks[subject]))
    ):
        return spent
    if (
        action.uses_turn
        and is_pack_phase(world)
        and (subject, state.phase) in state.this_turn.casts
    ):
        return refuse("game.turn", "action.has_acted", block=subject)
    if (
        action.limit is not None
        and state.this_turn.actions.get((action.id, subject), 0) >= action.limit
    ):
        why = "action.used_up_in_phase" if action.limit_per_phase else "action.used_up"
        return refuse(action.rule, why, subject=subject, action=action.id, count=action.limit)
    if action.when and not action.when(world, names):
        return refuse(
            action.rule, "action.not_now", subject=subject, action=action.id, text=action.text
        )
    return None


class Act(choices.Choosing):
    name = "act"
    own_block = False
    head = 1
    about_block = True

    def in_play(self, world: World) -> bool:
        return current_phase(world) in world.rules.action_phases

    def able(self, world: World, blocks: Sequence[Block]) -> Sequence[Block]:
        if world.rules.common_actions:
            return blocks
        return [block for block in blocks if world.effects_of(block).actions]

    def beginnings(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        for action, subject in self.offers(world, player, blocks):
            if not cannot_act(world, action, self.names_for(world, player, action, subject)):
                yield Order(action.id, (subject,))

    def offers(
        self, world: World, player: str, blocks: Sequence[Block]
    ) -> list[tuple[Action, str]]:
        """This phase's actions, each with each subject that has it."""
        now, rules = current_phase(world), world.rules
        offers = [(a, block.name) for block in blocks for a in actions_of(world, block).values()]
        general = {
            (verb, action.subject): action
            for rule in rules.general_holders
            for verb, action in rule.actions.items()
            if action.subject != BLOCK and action.fits(now)
        }
        for action in general.values():
            offers += [
                (action, s) for s in (world.board.hexes if action.subject == HEX else [player])
            ]
        return [
            (a, s) for a, s in offers if a.fits(now) and a.is_out_of_turn == self.is_out_of_turn
        ]

    def names_for(self, world: World, player: str, action: Action, subject: str) -> Names:
        return {"self": subject, "player": player}

    def asker(self, world: World, player: str, order: Order) -> tuple[Action, Names]:
        action = action_for(world, player, order)
        assert action is not None
        return action, self.names_for(world, player, action, order.args[0])

    def option(self, world: World, player: str, order: Order) -> Option:
        action = self.asker(world, player, order)[0]
        return Option(order, action.name, action.text)

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        action = action_for(world, player, order)
        if action is None:
            usual = world.rules.actions[order.verb][0]
            rule = usual.rule if usual.fits(current_phase(world)) else "game.turn"
            return refuse(rule, "action.unavailable", subject=order.args[0], action=order.verb)
        if refusal := cannot_act(world, *self.asker(world, player, order)):
            return refusal
        fault = self.choice_fault(world, player, order)
        return refuse(action.rule, "choice.of", name=action.id, why=fault) if fault else None

    def context_with(self, world: World, player: str, order: Order, names: Names) -> OrderContext:
        action = self.asker(world, player, order)[0]
        subject = order.args[0]
        block = world.state.blocks.get(subject)
        hex_ = block.hex if block else subject if action.subject == HEX else None
        return OrderContext(block, hex_, {"action": action.id, **choices.picked(action, names)})

    def apply(self, world: World, player: str, order: Order) -> None:
        action, names = self.asker(world, player, order)[0], self.bound(world, player, order)
        state, subject = world.state, order.args[0]
        state.this_turn.actions = added(state.this_turn.actions, (action.id, subject))
        if action.uses_turn and state.phase == "move":
            state.this_turn.moved |= {subject}
        elif action.uses_turn and is_pack_phase(world):
            state.this_turn.casts |= {(subject, state.phase)}
        audience = world.witnesses(state.blocks[subject]) if action.subject == BLOCK else None
        data = {"player": player, "subject": subject, "action": action.id}
        if action.is_told:
            picks = choices.as_told(world, action, names, audience)
            world.emit("action", {**data, "choices": picks}, audience)
            trace_body(world, action.effect, "action", subject)
        block, hex_, given = self.context_with(world, player, order, names)
        run_ability(world, action.effect, {**names, **dice.carry(world, order)}, audience)
        announce(world, "act", block and world.block(block.name), hex_, player, **given)
