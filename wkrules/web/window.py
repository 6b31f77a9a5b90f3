"""All that one seat is sent. Nothing here may depend on what is hidden from that seat."""

from collections.abc import Sequence
from dataclasses import asdict

from wkrules.engine import Event, Game, View, opening_view
from wkrules.engine.pieces.screen import as_known_to
from wkrules.render.score import ending
from wkrules.scenario.loading import LoadedScenario
from wkrules.web import asking, marks
from wkrules.web.battle import battle_panel
from wkrules.web.journal import Journal
from wkrules.web.menu import Menu
from wkrules.web.picture import Json, Looks, Painter, pieces
from wkrules.web.standings import standings

LOG_TAIL = 120
"""Lines sent with each state. The page asks for the whole log only when it lacks earlier ones."""


class Window:
    """One reader's look at a game; with no player, the referee's."""

    def __init__(self, loaded: LoadedScenario, painter: Painter, player: str | None) -> None:
        self.player, self.painter, self.rules = player, painter, loaded.config.rules
        self.journal = Journal(self.rules, opening_view(loaded.config, player))

    def live(self, game: Game) -> tuple[Json, Json]:
        """The seat's state with its decision, and the ground that goes under it."""
        player, world = self.player, game._world
        assert player is not None
        seen, events, looks = game.view(player), game.events(player), Looks(self.painter)
        self.journal.follow(events)
        state = self._shown(seen, events, looks)
        decision, secret = game.decision(player), world.state.screen is not None
        known = as_known_to(world, player) if secret else world
        # Behind the screen, even who has finished is kept back: it could tell of their stacks.
        state["waiting"] = [] if secret or decision else list(game.waiting_for)
        state["overstacked"] = marks.overstacked(known, player)
        state["crossings"] = marks.crossings(known, seen)
        if decision:
            if decision.kind == "move":
                held = marks.held_back(known, player)
                for piece in state["pieces"]:
                    piece |= held.get(piece["id"], {})
            orders = game.legal_orders(player)
            known.spent = 0
            menu = Menu(known, seen, decision, state["pieces"], looks).tree(orders)
            hexes = {pick["at"] for pick in menu if "at" in pick}
            state["decision"] = asking.question(known, seen, decision) | {
                "menu": menu,
                "places": marks.places(known, seen, player, decision.kind, hexes),
            }
            if decision.kind == "battle_turn":
                free = {order.args[0] for order in orders if order.verb == "retreat"}
                for pick in (pick for pick in menu if pick.get("piece") not in (None, *free)):
                    if pick["piece"] in world.state.blocks:
                        why = asking.why_no_retreat(game, player, pick["piece"])
                        pick["barred"] = f"No retreat: {why}"
        return state | {"looks": list(looks.drawn)}, self.painter.ground(seen)

    def past(self, seen: View, events: Sequence[Event], count: int) -> tuple[Json, Json]:
        """A position of a finished game, as it stood after `count` of its events."""
        looks = Looks(self.painter)
        self.journal.follow(events)
        state = self._shown(seen, events[:count], looks)
        return state | {"looks": list(looks.drawn)}, self.painter.ground(seen)

    def _shown(self, seen: View, events: Sequence[Event], looks: Looks) -> Json:
        length = self.journal.lengths[len(events)]
        start, outcome = max(0, length - LOG_TAIL), seen.outcome
        return {
            "player": seen.player,
            "turn": seen.turn,
            "phase": seen.phase,
            "cycles": [[self.rules.cycles[id_].name, now] for id_, now in seen.cycles.items()],
            "order": list(seen.order),
            "scores": dict(seen.scores),
            "variables": [[key, value] for key, value in seen.variables.items()],
            "pool": [
                [looks.piece(player, piece, kind.steps), kind.name, count]
                for player, pool in seen.pools.items()
                for piece, count in pool.items()
                if player == seen.player and (kind := self.rules.piece(piece))
            ],
            "eliminated": [
                [block.owner, block.name, self.rules.units[block.unit or ""].name]
                for block in seen.eliminated
            ],
            "cities": self.painter.cities(seen),
            "towns": {hex_: asdict(city) for hex_, city in seen.cities.items()},
            "standings": standings(seen),
            "pieces": pieces(seen, looks),
            "battles": list(seen.battles),
            "battle": battle_panel(seen, events, looks),
            "log": {"from": start, "lines": self.journal.lines[start:length]},
            "outcome": outcome
            and {"winner": outcome.winner, "text": str(ending(outcome, self.rules))},
            "decision": None,
            "waiting": [],
            "overstacked": [],
            "crossings": [],
        }
