"""The one registry that the other modules of this package fill in."""

from wkrules.content import kinds
from wkrules.effects import FLAG, NUMBER, TEXT, Type, Vocabulary, add_library, set_of
from wkrules.engine.durations import DURATIONS
from wkrules.engine.losses import CAUSES
from wkrules.engine.spelling import SHAPES
from wkrules.engine.state import ATTACKER, DEFENDER

DURATION = Type("duration", words=DURATIONS)
PHASE = Type(
    "phase", words=("setup", "initiative", "start", "move", "combat", "regroup", "build", "end")
)
CAUSE = Type("cause", words=CAUSES)
CAMP = Type("camp", words=(ATTACKER, DEFENDER, "neither"))
BLOCKS, HEXES, PLAYERS = set_of(kinds.BLOCK), set_of(kinds.HEX), set_of(kinds.PLAYER)

_DECLARABLE = (NUMBER, FLAG, TEXT, kinds.BLOCK, kinds.HEX, kinds.PLAYER, kinds.ARTIFACT)

VOCABULARY = Vocabulary(
    holder=kinds.BLOCK,
    grantable=kinds.TRAIT,
    duration=DURATION,
    chooser=kinds.PLAYER,
    place=kinds.HEX,
    reserved=frozenset([*SHAPES, "roll", "act"]),
    advice={
        **dict.fromkeys(
            ("win(", "lose(", "end_game("), "declare how the game ends under `objectives`"
        ),
        "steps=": "use `heal` or `lose_steps`",
        "gold=": "use `give_gold` or `take_gold`",
        "owner=": "use `convert`",
        "hex=": "use `teleport`",
        "unit=": "use `transform`",
        "terrain=": "use `set_terrain`",
        "score=": "add to a variable that is `per: player`, and give the rule `score += player.ID`",
    },
    types={type_.name: type_ for type_ in (*_DECLARABLE, *kinds.CONSTANT_TYPES.values())},
)
add_library(VOCABULARY)
