"""Which words read something that is hidden from a player, and a watch for their use.

A word's `secret` mark is `test(world, player, *arguments)`, where a property's one argument is its
thing. A word with no mark is secret when it is given a hidden block or artifact.

A test must itself read only what the player knows. It asks whether there could be a secret, never
whether there is one.
"""

from collections.abc import Iterator
from typing import Any

from wkrules.content.kinds import ARTIFACT, BLOCK, HEX, PLAYER
from wkrules.effects import Function, Property, Reach, Secret, Type, Value
from wkrules.engine.model.state import ELIMINATED, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces.losses import artifact_witnesses
from wkrules.engine.vocabulary.runtime import variable_audience

_PIECES = (BLOCK, ARTIFACT)


def never(world: World, player: str, *arguments: Any) -> bool:
    """For what everyone knows even of a hidden block, such as its hex."""
    return False


def of_another_player(world: World, player: str, whose: str | None) -> bool:
    return whose not in (player, None)


def of_another_side(world: World, player: str, whose: str | None) -> bool:
    return whose is not None and whose not in world.allies[player]


def in_another_pool(world: World, player: str, *arguments: Any) -> bool:
    return any(whose in world.side and whose != player for whose in arguments)


def behind_screen(world: World, player: str) -> bool:
    return world.state.screen is not None and not (world.asking or world.state.waiting)


def with_hidden_blocks(world: World, player: str, where: Any = None, *more: Any) -> bool:
    """Whether any is in a hex or a set of hexes; with none given, on the map."""
    hexes = (where,) if isinstance(where, str) else world.state.at if where is None else where
    return any(not world.sees(player, b) for hex_ in hexes for b in world.blocks_at(hex_))


def beside_hidden_blocks(world: World, player: str, block: str) -> bool:
    return with_hidden_blocks(world, player, world.block(block).hex)


def modified(question: str) -> Secret:
    """For a block's figure, which a hidden block's aura may change."""

    def test(world: World, player: str, name: str) -> bool:
        return is_hidden(world, player, name) or could_hear(
            world, player, question, world.block(name).hex
        )

    return test


def is_hidden(world: World, player: str, name: object) -> bool:
    """Of a block or an artifact."""
    state, key = world.state, str(name)
    if block := state.blocks.get(key) or state.off_map.get(key):
        return block.status != ELIMINATED and not world.sees(player, block)
    seen = artifact_witnesses(world, state.artifacts[key]) if key in state.artifacts else None
    return seen is not None and player not in seen


def could_hear(world: World, player: str, hook: str, hex_: str | None) -> bool:
    """Whether a hidden block, were it of the right kind, would have an aura on this hook."""
    if hook not in world.rules.far_hooks:
        return False
    everywhere = any(d.hook == hook and d.reach is Reach.ANYWHERE for d in world.rules.declarations)
    return with_hidden_blocks(world, player, None if everywhere else hex_ or ())


def _things(
    word: Value | Property | Function, given: tuple[Any, ...]
) -> Iterator[tuple[Type, Any]]:
    """Each thing that a word is given, with its type."""
    if isinstance(word, Property):
        yield word.owner, given[0]
    elif isinstance(word, Function):
        for parameter, value in zip(word.parameters, given, strict=True):
            item = parameter.type.item
            for thing in (value or ()) if item else (value,):
                yield item or parameter.type, thing


class SecretWatch:
    """Notes whether effects read anything hidden from a player.

    Up to the first such read they run the same whatever is hidden, so `found` tells no secret.
    """

    def __init__(self, world: World, player: str) -> None:
        self.player, self.found = player, False
        self._rolls = world.state.rolls

    def read(self, world: World, word: Value | Property | Function, *given: Any) -> None:
        if not self._is_watching(world):
            return
        things = list(_things(word, given))
        if word.secret:
            self.found = word.secret(world, self.player, *given)
        else:
            self.found = any(t in _PIECES and is_hidden(world, self.player, x) for t, x in things)
        if self._is_behind_screen(world) and not word.stable:
            self.found |= any(t in (HEX, PLAYER) and not self._owns(world, x) for t, x in things)

    def recalled(self, world: World, variable: str, holder: str | None) -> None:
        if self._is_watching(world):
            self.found = self._is_kept_from_player(world, variable, holder) or (
                self._is_behind_screen(world) and not self._owns(world, holder)
            )

    def identified(self, world: World, *blocks: str | None) -> None:
        """An effect picks out a block by its name, or tests whether two are the same."""
        if self._is_watching(world):
            self.found = all(is_hidden(world, self.player, name) for name in blocks)

    def consulted(
        self, world: World, hook: str, block: Block | None, hex_: str | None, whose: str | None
    ) -> None:
        """Blocks' effects are asked. That a hidden block had none would be news too."""
        player = self.player
        if not self._is_watching(world):
            return
        if hook not in world.rules.block_hooks:
            hears = False
        elif block:
            hears = is_hidden(world, player, block.name)
        else:
            asked = hex_ or not whose or of_another_side(world, player, whose)
            hears = bool(asked) and with_hidden_blocks(world, player, hex_)
        self.found = hears or could_hear(world, player, hook, hex_)

    def _is_watching(self, world: World) -> bool:
        """Not while an order is checked, which anyone may try; nor after a roll, perhaps unseen."""
        state = world.state
        return not (
            self.found or state.waiting or state.rolls != self._rolls or self._is_unseen(world)
        )

    def _is_unseen(self, world: World) -> bool:
        """Whether the engine is asking about a hidden block, for its own purposes."""
        return bool(world.asking) and is_hidden(world, self.player, world.asking[0][0][1])

    def _is_behind_screen(self, world: World) -> bool:
        """What a trigger or an action reads there, others may have changed in secret."""
        return world.state.screen is not None and not world.asking

    def _is_kept_from_player(self, world: World, variable: str, holder: str | None) -> bool:
        audience = variable_audience(world, variable, holder)
        is_told = audience is None or self.player in audience
        return not is_told or world.rules.variables[variable].names_pieces

    def _owns(self, world: World, thing: str | None) -> bool:
        state, player = world.state, self.player
        if piece := state.blocks.get(thing or "") or state.artifacts.get(thing or ""):
            return piece.owner == player
        controller = state.screen.control.get(thing or "") if state.screen else None
        return player in (thing, controller)


class ShownWatch(SecretWatch):
    """For what a player is shown: a score, a rating or an option can tell what an order found."""

    def read(self, world: World, word: Value | Property | Function, *given: Any) -> None:
        if not world.asking:  # Hidden blocks bear on scores and pins whatever the order was.
            super().read(world, word, *given)

    def recalled(self, world: World, variable: str, holder: str | None) -> None:
        if not (world.asking and is_hidden(world, self.player, holder)):
            super().recalled(world, variable, holder)

    def identified(self, world: World, *blocks: str | None) -> None:
        if not world.asking:
            super().identified(world, *blocks)

    def consulted(self, world: World, *moment: Any) -> None:
        """Hidden blocks' auras showed in the options before the order too."""

    def _is_watching(self, world: World) -> bool:
        return not (self.found or self._is_unseen(world))

    def _is_behind_screen(self, world: World) -> bool:
        return False
