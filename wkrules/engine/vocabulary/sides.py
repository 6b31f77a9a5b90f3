"""The words that make and break alliances."""

from wkrules.content.kinds import PLAYER
from wkrules.effects import Hook, Names, Parameter
from wkrules.engine.model.world import World
from wkrules.engine.rules.alliances import change_sides
from wkrules.engine.vocabulary.blocks import is_playing
from wkrules.engine.vocabulary.registry import PLAYERS, VOCABULARY

_EACH = Parameter("player", PLAYERS)

VOCABULARY.events["side_change"] = Hook(
    "side_change",
    "`player` has joined or left a side, and so has `gained` and `lost` these allies.",
    {"player": PLAYER, "gained": PLAYERS, "lost": PLAYERS},
)


@VOCABULARY.function(_EACH, Parameter("ally", PLAYER))
def join_side(world: World, names: Names, players: tuple[str, ...], ally: str | None) -> None:
    """Put players on the side of `ally`. They leave their own, so to unite two whole sides write
    `join_side(red.allies, blue)`."""
    playing = [player for player in players if is_playing(world, player)]
    if playing and ally and is_playing(world, ally):
        change_sides(world, playing, ally)


@VOCABULARY.function(_EACH)
def leave_side(world: World, names: Names, players: tuple[str, ...]) -> None:
    """Make each player a side alone. They attack any former allies whose hexes they share."""
    if playing := [player for player in players if is_playing(world, player)]:
        change_sides(world, playing, None)
