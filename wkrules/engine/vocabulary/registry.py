"""The one registry that the other modules of this package fill in."""

from wkrules.content import kinds
from wkrules.effects import FLAG, NUMBER, TEXT, Type, Vocabulary, add_library, set_of
from wkrules.engine.model.state import ATTACKER, DEFENDER
from wkrules.engine.pieces.durations import DURATIONS
from wkrules.engine.pieces.losses import CAUSES

DURATION = Type("duration", words=DURATIONS)
PHASE = kinds.PHASE
CAUSE = Type("cause", words=CAUSES)
CAMP = Type("camp", words=(ATTACKER, DEFENDER, "neither"))
BLOCKS, HEXES, PLAYERS = set_of(kinds.BLOCK), set_of(kinds.HEX), set_of(kinds.PLAYER)

_DECLARABLE = (NUMBER, FLAG, TEXT, kinds.BLOCK, kinds.HEX, kinds.PLAYER, kinds.ARTIFACT)
_ENDINGS = "declare how the game ends under `objectives`"
_TEAMS = "read `player.allies`, and change them with `join_side` and `leave_side`"

VOCABULARY = Vocabulary(
    holder=kinds.BLOCK,
    grantable=kinds.TRAIT,
    duration=DURATION,
    chooser=kinds.PLAYER,
    place=kinds.HEX,
    keepers=(kinds.BLOCK, kinds.HEX, kinds.PLAYER, kinds.ARTIFACT),
    reserved=frozenset(  # Not read from the orders, since one added later must break no pack.
        "move sail enter cast give drop join fight wield fire retreat pass hit dispel regroup "  # noqa: SIM905
        "build recruit merge disband lose raise deploy choose done roll act".split()
    ),
    advice={
        **dict.fromkeys("abcd", "a rank is a number: 1 is A+, 2 is A, and so on to 8 for D"),
        **{f"functions {word}": _ENDINGS for word in ("win", "lose", "end_game")},
        **{f"functions {word}": "use `teleport`" for word in ("move", "move_to")},
        **{f"functions {word}": "use `lose_steps`" for word in ("damage", "hurt", "wound")},
        **{f"functions {word}": "use `summon` or `conjure`" for word in ("spawn", "create")},
        **{f"events {word}": "use `elimination`" for word in ("death", "kill", "destroy")},
        **{f"events {word}": "use `battle_start`" for word in ("attack", "battle")},
        "functions kill": "use `eliminate`",
        **{f"functions {word}": _TEAMS for word in ("ally", "betray", "set_team")},
        "events enter": "use `arrive`",
        "orders attack": "an attack is a `move` with `if hostile(hex, player)`",
        "player.gold": "gold is kept in cities, as in `total(player.cities, by=it.gold)`",
        "player.team": _TEAMS,
        "allies=": _TEAMS,
        "controller=": "a city is its occupier's; `set_home` says whose it is when empty",
        "steps=": "use `heal` or `lose_steps`",
        "budget=": "use `give_budget` or `take_budget`",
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
