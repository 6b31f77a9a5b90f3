"""What effects attach to: the questions that the engine asks, its orders and its events."""

from wkrules.content.kinds import (
    ACTION,
    ARTIFACT,
    ARTIFACT_KIND,
    BLOCK,
    CARD,
    HEX,
    HEXSIDE,
    PHASE,
    PLAYER,
    SPELL,
    TERRAIN,
    UNIT,
)
from wkrules.effects import FLAG, NUMBER, Hook, Type, set_of
from wkrules.engine.rules.battle.rounds import TIMINGS
from wkrules.engine.vocabulary.registry import BLOCKS, CAMP, CAUSE, HEXES, PLAYERS, VOCABULARY

_PLAYER = {"player": PLAYER}
_PHASE = {"phase": PHASE, **_PLAYER}
_HEX = {"hex": HEX, "terrain": TERRAIN}
_PLACE = {**_PLAYER, **_HEX}
_BLOCK = {"block": BLOCK, **_PLACE}
_CROSSING = {"origin": HEX, "hexside": HEXSIDE}
_STEP = {**_BLOCK, **_CROSSING}
_TRAVEL = {**_BLOCK, "origin": HEX, "path": HEXES}
_SPELL = {**_BLOCK, "spell": SPELL}
_PICKS = {"targets": BLOCKS, "places": HEXES, "cards": set_of(CARD), "amount": NUMBER}
_PURCHASE = {**_PLACE, "unit": UNIT, "kind": ARTIFACT_KIND, "steps": NUMBER}
_ARTIFACT = {**_BLOCK, "artifact": ARTIFACT}
_HIT = {**_BLOCK, "striker": BLOCK, "magic": FLAG, "spell": SPELL}
_TIMING = Type("timing", words=TIMINGS)
_AIM = {**_BLOCK, "striker": BLOCK}
_FALL = {**_BLOCK, "striker": BLOCK, "cause": CAUSE}


def _question(name: str, type_: Type, given: dict[str, Type], doc: str) -> None:
    VOCABULARY.questions[name] = Hook(name, doc, given, type_)


def _order(name: str, given: dict[str, Type], doc: str, *, forced: bool = False) -> None:
    VOCABULARY.orders[name] = Hook(name, doc, given, forced=forced)


def _event(name: str, given: dict[str, Type], doc: str) -> None:
    VOCABULARY.events[name] = Hook(name, doc, given, immediate=name.startswith("before_"))


_question("firepower", NUMBER, _BLOCK, "The highest die that hits. Starts as the rating's.")
_question("dice", NUMBER, _BLOCK, "Dice rolled when it fires. Starts as its steps.")
_question("plus", FLAG, _BLOCK, "Whether its own rating has a `+`.")
_question("rank", NUMBER, _BLOCK, "When it acts: 1 is A+, 2 is A, and so on to 8 for D.")
_question("move", NUMBER, _BLOCK, "How far it moves. With 0 it cannot retreat either.")
_question("max_steps", NUMBER, _BLOCK, "The most steps that it can have, from 1 to 4.")
_question("step_cost", NUMBER, _BLOCK, "Gold for one step.")
_question("spells", set_of(SPELL), _BLOCK, "The spells that it knows.")
_question("spell_cost", NUMBER, _SPELL, "Steps that it pays for a spell. Starts as the level.")
_question("dispels", FLAG, _BLOCK, "Whether it may dispel. Starts false.")
_question("dispel_target", NUMBER, _SPELL, "The die that it needs to dispel: the level plus 3.")
_question("dispel_cost", NUMBER, _SPELL, "Steps that it pays to try to dispel. Starts as 1.")
_question("spell_proof", FLAG, _BLOCK, "Whether spells' hits and harm pass it over. Starts false.")
_question("movable", FLAG, _BLOCK, "Whether effects can rout or teleport it. Starts true.")
_question(
    "stacks",
    FLAG,
    _BLOCK,
    "Whether it counts for stacking. Starts true, unless carried or sheltering.",
)
_question("exposure", NUMBER, _AIM, "Each hit falls on the highest. Starts as its steps.")
_question("hittable", FLAG, _AIM, "Whether a hit by `striker` can fall on it. Starts true.")
_question("hits_together", FLAG, _BLOCK, "Whether its roll's hits keep to one block. Starts false.")
_question("picks_target", FLAG, _BLOCK, "Whether its player places its tied hits. Starts false.")
_question("hits_land", _TIMING, _BLOCK, "When its hits land. Starts as `at_once`.")
_question("hits_per_step", NUMBER, _BLOCK, "Hits that it takes to lose a step. Starts as 1.")
_question("in_reserve", FLAG, _BLOCK, "Whether it sits out the round that begins. Starts false.")
_question(
    "takes_turn", FLAG, _BLOCK, "Whether it acts in a round, unless it must retreat. Starts true."
)
_question("pins", NUMBER, _BLOCK, "How many enemies it pins. Starts as 1.")
_question("pinnable", FLAG, _BLOCK, "Whether it can be pinned. Starts true.")
_question("passes_enemies", FLAG, _BLOCK, "Whether it moves on past enemy blocks. Starts false.")
_question("retreat_range", NUMBER, _BLOCK, "Hexes in a retreat; past 1, only to a friendly hex.")
_question("retreat_round", NUMBER, _BLOCK, "The first round in which it may retreat. Starts as 2.")
_question("sails", FLAG, _BLOCK, "Whether it can go by ship. Starts true.")
_question(
    "blocks_voyages", FLAG, _BLOCK, "Whether it bars even its own side's ships. Starts false."
)
_question("returns_to_pool", FLAG, _BLOCK, "Whether it can be built again. Starts true.")
_question(
    "any_army", FLAG, _BLOCK, "Whether a custom game may list it under any army. Starts false."
)
_question("stands", FLAG, _BLOCK, "Whether it can end a move, or be put, in `hex`. Starts true.")
_question("enters", FLAG, _STEP, "Whether it may enter `hex` from `origin`. Starts true.")
_question("crosses", FLAG, _STEP, "Whether it may cross the hexside between them. Starts true.")
_question("stops", FLAG, _STEP, "Whether that step ends its move. Starts false.")
_question("move_cost", NUMBER, _STEP, "How much of its move that step uses: 1, or more.")
_question(
    "hexside_limit", NUMBER, {**_PLACE, **_CROSSING}, "Starts as the lower terrain's `limit`."
)
_question(
    "navigable", FLAG, {**_HEX, **_CROSSING}, "Whether a voyage may take the step. Starts false."
)
_question("stacking", NUMBER, _PLACE, "Blocks that a side may keep there. Starts as the terrain's.")
_question("capacity", NUMBER, _HEX, "Blocks that a port handles in a turn. Starts as its value.")
_question("income", NUMBER, _PLACE, "Gold that a controlled city gains. Starts as its value.")
_question("points", NUMBER, _PLACE, "What a controlled city scores. Starts as its value.")
_question(
    "reverts",
    FLAG,
    _HEX,
    "Whether an empty city is its home player's, and not nobody's. Starts true.",
)
_question("pursuit", FLAG, _HEX, "Whether defenders act while the attackers retreat. Starts true.")
_question(
    "adjourns",
    FLAG,
    _HEX,
    "Whether a battle that is out of rounds, or in which a camp only shelters, is left for the "
    "next combat phase. Starts false.",
)
_question("battle_rounds", NUMBER, _HEX, "Rounds before the pursuit; 0 for no limit.")
_question(
    "price", NUMBER, {**_PLACE, "unit": UNIT, "steps": NUMBER}, "A whole block's cost at set-up."
)
_question(
    "score", NUMBER, _PLAYER, "A player's part of their side's score. Starts as their cities'."
)
_question(
    "worth", NUMBER, _PLAYER, "A hint to bots: what the position is worth, in gold. Starts as 0."
)
_question("initiative", NUMBER, _PLAYER, "A player's initiative roll.")
_question("in_play", FLAG, _PLAYER, "Whether a player keeps their side in: has a block or a city.")
_question("first_player", PLAYER, {}, "Who acts first this turn with no roll. Starts as `none`.")
_question(
    "turn_order",
    PLAYERS,
    {},
    "The order, with no roll. Any left out follow, clockwise from its first.",
)
_question(
    "secret_order", FLAG, {}, "Whether each place in the order is secret until its turn comes."
)

_order("move", _TRAVEL, "`hex` is the destination, and `path` the hexes entered.")
_order("sail", _TRAVEL, "`hex` is the far port.")
_order("retreat", _TRAVEL, "A block that must retreat and may not is eliminated.")
_order("regroup", _TRAVEL, "`hex` is the destination.")
_order("enter", _TRAVEL, "A waiting block comes on at `hex`.")
_order("deploy", _TRAVEL, "A block is set up at `hex`.")
_order("fire", _BLOCK, "A block fires.")
_order(
    "cast", {**_SPELL, **_PICKS, "cost": NUMBER}, "`cost` is the steps that the block itself pays."
)
_order("dispel", {**_SPELL, "cost": NUMBER}, "`block` tries to dispel `spell`, for `cost` steps.")
_order("act", {**_BLOCK, "action": ACTION, **_PICKS}, "Any action that a pack adds.")
_order("choose", {**_BLOCK, **_PICKS}, "An answer to a trigger; `block` is the trigger's own.")
_order("give", _ARTIFACT, "`block` takes the artifact.")
_order("drop", _ARTIFACT, "`block` drops the artifact.")
_order("wield", _BLOCK, "A block wields its weapon.")
_order("raise", _PURCHASE, "At set-up. An artifact has a `kind` and no `unit`.")
_order("recruit", _PURCHASE, "From the pool. An artifact has a `kind` and no `unit`.")
_order("build", {**_BLOCK, "unit": UNIT, "steps": NUMBER}, "`block` is `none` for an artifact.")
_order("merge", _BLOCK, "`block` gives the steps.")
_order("disband", _BLOCK, "A block is disbanded.")
_order("pass", _BLOCK, "A block does nothing.", forced=True)
_order("hit", _BLOCK, "`block` takes a tied hit.", forced=True)
_order("lose", _BLOCK, "`block` is the loss.", forced=True)
_order("join", {**_PLACE, "camp": CAMP}, "A player takes sides.", forced=True)
_order("fight", _PLACE, "The battle at `hex` is fought next.", forced=True)

_event("setup_start", {}, "Before anyone raises or deploys.")
_event("game_start", {}, "Set-up is over, and turn 1 is next.")
_event("player_start", _PLAYER, "After `game_start`, once for each player.")
_event("turn_start", {}, "After initiative and reinforcements.")
_event("phase_start", _PHASE, "A phase begins. `player` is `none` unless it is one player's.")
_event("phase_end", _PHASE, "A phase is over.")
_event("move_start", _PLAYER, "A player's move begins.")
_event("move_end", _PLAYER, "A player ends their move, before stacking is checked.")
_event("combat_start", {}, "The combat phase begins.")
_event("combat_end", {}, "The last battle is over.")
_event("build_start", {}, "After income, before anyone builds.")
_event("build_end", {}, "Everyone has built.")
_event("turn_end", {}, "Before effects wear off and victory is checked.")
_event(
    "approach",
    _TRAVEL,
    "A block that moves, sails, retreats or regroups is about to enter `hex` from `origin`. `path`"
    " is its way so far, with `hex`. May `halt` it.",
)
_event("move", _TRAVEL, "A block has moved to `hex`.")
_event("sail", _TRAVEL, "A block has sailed to `hex`.")
_event("retreat", _TRAVEL, "A block has retreated to `hex`.")
_event("regroup", _TRAVEL, "A block has regrouped to `hex`.")
_event(
    "arrive",
    {**_BLOCK, "origin": HEX},
    "A block has come to `hex` in any way; a new one from `none`.",
)
_event("battle_declared", _HEX, "The battle at `hex` is next, and its blocks are still hidden.")
_event("battle_start", _HEX, "The blocks are revealed.")
_event("commit", _BLOCK, "`block` has come into the fight after the blocks were revealed.")
_event("round_start", _HEX, "Before artifacts change hands.")
_event("round_end", _HEX, "Every block has acted, or one side is gone.")
_event(
    "battle_end",
    {**_PLACE, "winners": PLAYERS, "losers": PLAYERS},
    "Before the regroup; grants for it still hear it. `player` keeps the hex, or is `none`.",
)
_event("fire", {**_BLOCK, "hits": NUMBER}, "A block has fired, and its hits have landed.")
_event("before_hit", _HIT, "A hit is about to land on `block`. May `cancel` or `redirect` it.")
_event("hit", _HIT, "A hit has taken a step from `block`, perhaps its last. `spell` may be `none`.")
_event("before_elimination", _FALL, "`block` is to lose its last step. May `cancel` or `redirect`.")
_event("elimination", _FALL, "`block` has been eliminated at `hex`.")
_event("cast", {**_SPELL, **_PICKS}, "A spell is paid for, and not yet dispelled or at work.")
_event("dispel", {**_SPELL, "success": FLAG}, "`block` has tried to dispel.")
_event("act", {**_BLOCK, "action": ACTION, **_PICKS}, "A pack's action has been done.")
_event("drop", _ARTIFACT, "`block` has put down an artifact, by its player's order.")
_event("pick_up", _ARTIFACT, "`block` has taken an artifact.")
_event("wield", _ARTIFACT, "`block` has wielded a weapon.")
_event(
    "capture", {**_PLACE, "former": PLAYER}, "Blocks have taken a city that was not their side's."
)
_event("control_change", {**_PLACE, "former": PLAYER}, "A city has changed hands in any way.")
_event("raise", _BLOCK, "A block has been bought at set-up.")
_event("recruit", _BLOCK, "A block has been recruited.")
_event("build", {**_BLOCK, "steps": NUMBER}, "Steps have been built on a block.")
_event("disband", _BLOCK, "A block has left the map without being eliminated.")
