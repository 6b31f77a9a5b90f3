"""All that one seat is sent. Nothing here may depend on what is hidden from that seat."""

from collections.abc import Sequence
from dataclasses import asdict

from wkrules.board import distance
from wkrules.engine import Decision, Event, Game, GameConfig, Order, View, opening_view
from wkrules.messages import Message
from wkrules.render.naming import Naming, naming_of
from wkrules.render.position import variables
from wkrules.render.presenter import Presenter
from wkrules.render.score import ending
from wkrules.web.battle import battle_panel
from wkrules.web.hand import tray
from wkrules.web.journal import Journal
from wkrules.web.menu import Menu
from wkrules.web.orders_panel import orders_panel
from wkrules.web.picture import Json, Looks, Painter, crossings, pieces
from wkrules.web.standings import standings

LOG_TAIL = 120
"""Lines sent with each state. The page asks for the whole log only when it lacks earlier ones."""


class SeatState:
    """What one player's page shows of a game; with no player, the referee's."""

    def __init__(self, config: GameConfig, painter: Painter, player: str | None) -> None:
        self.player, self.painter, self.rules = player, painter, config.rules
        self._config = config
        self.journal = Journal(self.rules, opening_view(config, player))

    def live(self, game: Game) -> tuple[Json, Json]:
        """The seat's state with its decision, and the ground that goes under it."""
        player = self.player
        if player is None:
            return self._watched(game)
        decision = game.decision(player) or game.opportunity(player)
        events, looks = game.events(player), Looks(self.painter)
        seen = decision.view if decision else game.view(player)
        self.journal.follow(events)
        names = naming_of(self._config, player, events, seen)
        state = self._shown(seen, events, looks, names)
        state["crossings"] = crossings(seen, game.hexsides_used(player))
        state["overstacked"] = [
            {"hex": one.hex, "count": one.blocks, "limit": one.limit}
            for one in game.overstacked(player)
        ]
        if decision:
            presenter = Presenter(decision, self.rules, names)
            for piece in state["pieces"] if decision.kind == "move" else ():
                piece |= _held_back(presenter, piece["id"])
            state["decision"] = orders_panel(presenter, state["pieces"], looks)
        # Who has finished behind the screen could tell of their stacks.
        if player not in game.waiting_for and not game.is_secret:
            state["waiting"] = list(game.waiting_for)
        return state | {"looks": list(looks.drawn)}, self.painter.ground(seen)

    def _watched(self, game: Game) -> tuple[Json, Json]:
        events = game.events(None)
        state, ground = self.past(game.view(None), events, len(events))
        return state | {"waiting": list(game.waiting_for)}, ground

    def next_choice(self, decision: Decision, begun: Order, names: Naming) -> Json | None:
        """The picks that may follow the beginning of an order, with the drawings that they use."""
        option, looks = decision.narrow(begun), Looks(self.painter)
        if option is None or option.choice is None:
            return None
        presenter = Presenter(decision, self.rules, names)
        menu = Menu(presenter, pieces(decision.view, looks, names), looks)
        return {"picks": list(menu.targets(option)), "looks": list(looks.drawn)}

    def past(self, seen: View, events: Sequence[Event], count: int) -> tuple[Json, Json]:
        """A position with nothing hidden, as it stood after `count` of the game's events."""
        looks = Looks(self.painter)
        self.journal.follow(events)
        names = naming_of(self._config, None, events[:count], seen)
        state = self._shown(seen, events[:count], looks, names)
        return state | {"looks": list(looks.drawn)}, self.painter.ground(seen)

    def _shown(self, seen: View, events: Sequence[Event], looks: Looks, names: Naming) -> Json:
        length = self.journal.lengths[len(events)]
        start, outcome = max(0, length - LOG_TAIL), seen.outcome
        return {
            "player": seen.player,
            "turn": seen.turn,
            "phase": seen.phase,
            "cycles": [
                [self.rules.cycles[id_].name, names.word(now)] for id_, now in seen.cycles.items()
            ],
            "order": list(seen.order),
            "unrevealed": list(seen.unrevealed),
            "active": seen.active,
            "sides": dict(seen.sides),
            "scores": dict(seen.scores),
            "variables": [
                [str(Message("cell.held", variable=name, holder=holder)) if holder else name, value]
                for name, holder, value in variables(seen, names)
            ],
            "pool": [
                [looks.piece(player, piece, kind.steps), kind.name, count]
                for player, pool in seen.pools.items()
                for piece, count in pool.items()
                if player == seen.player and (kind := self.rules.piece(piece))
            ],
            "eliminated": [
                [block.owner, str(names.piece(block.name or ""))] for block in seen.eliminated
            ],
            "tray": tray(seen, self.rules),
            "cities": self.painter.cities(seen),
            "towns": {
                hex_: asdict(city) | {"name": self.rules.phrases.word(city.name)}
                for hex_, city in seen.cities.items()
            },
            "standings": standings(seen, names),
            "pieces": pieces(seen, looks, names),
            "battles": list(seen.battles),
            "battle": battle_panel(seen, events, looks, names),
            "log": {"from": start, "lines": self.journal.lines[start:length]},
            "outcome": outcome
            and {"winner": outcome.winner, "text": str(ending(outcome, self.rules))},
            "decision": None,
            "waiting": [],
            "overstacked": [],
            "crossings": [],
        }


def _held_back(presenter: Presenter, name: str) -> Json:
    """Why a piece cannot move, and how the board marks it. One that never can has no mark."""
    decision, block = presenter.decision, presenter.own.get(name)
    refusal = decision.held_back.get(name)
    if refusal is None:
        if not (block and block.hex) or name in presenter.movers:
            return {}
        near = [hex_ for hex_ in presenter.view.terrain if distance(hex_, block.hex) == 1]
        reasons = {decision.refusal(Order("move", (name, hex_))) for hex_ in near}
        only = reasons.pop() if len(reasons) == 1 else None
        reason = only.message if only else Message("retreat.nowhere", block=name)
        return {"why": presenter.names.say(reason)}
    why = presenter.names.say(refusal.message)
    if refusal.rule == "move.range":
        return {"why": why}
    return {"why": why, "mark": "pinned" if name in decision.pinned else "moved"}
