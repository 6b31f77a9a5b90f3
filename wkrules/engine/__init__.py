"""The engine's door. The rest of wkrules imports these names, and no module inside the engine.

Front ends get a `Game` that tells each player only what they may know. What is in `referee` and
`Sandbox` sees everything, and is for scenarios, analysis and imagined games.
"""

from wkrules.engine.card_views import CardView, DeckView
from wkrules.engine.decision import Decision, Overstacked, PendingSpell, Price
from wkrules.engine.game import Game, UnknownPlayer, board_view, opening_view, start_game
from wkrules.engine.guessing.memory import Sighting
from wkrules.engine.hooks.offers import NO_MORE, number_range
from wkrules.engine.kernel import Given
from wkrules.engine.model.config import AUTOMATIC, NEUTRAL, PLAYED, Arrival, GameConfig, Seat
from wkrules.engine.model.dice import SIDES, WrongDice
from wkrules.engine.model.events import Event
from wkrules.engine.model.frames import DONE
from wkrules.engine.model.limits import MAX_BLOCKS
from wkrules.engine.model.options import HexsideUse, Option
from wkrules.engine.model.order_syntax import (
    ACTION_SHAPE,
    NAMING_VERBS,
    SHAPES,
    kinds_of,
    name_fault,
    normalized,
    suggestion,
)
from wkrules.engine.model.orders import (
    IllegalOrder,
    MalformedOrder,
    Order,
    Refusal,
    as_order,
    whole_number,
    words_of,
)
from wkrules.engine.model.piles import kind_of
from wkrules.engine.model.rule_ids import rule_ids
from wkrules.engine.model.state import (
    ATTACKER,
    DEFENDER,
    ON_MAP,
    REGROUP,
    WAITING,
    Artifact,
    Block,
    Outcome,
)
from wkrules.engine.referee import history, undo
from wkrules.engine.referee.audit import Audit
from wkrules.engine.referee.opening import Opening
from wkrules.engine.referee.scripted import Moment, ScriptedGame
from wkrules.engine.sandbox import Sandbox
from wkrules.engine.view import ArtifactView, BattleView, BlockView, CityView, View
from wkrules.engine.vocabulary import VOCABULARY
