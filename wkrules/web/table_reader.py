"""What a page may ask about a served game without changing it."""

import json
import threading
from bisect import bisect_right
from random import Random

from wkrules.bots.situation import Situation
from wkrules.documents import printable
from wkrules.engine import Decision, Game, MalformedOrder, Order, Sandbox
from wkrules.errors import WkrulesError
from wkrules.messages import Language, Message, spoken
from wkrules.render.naming import Naming, naming_of
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.saves import SavedGame
from wkrules.scenario.seats import PERSON
from wkrules.translating import shown
from wkrules.web.picture import Json, Looks, Painter, digest
from wkrules.web.seat_state import SeatState

_Reader = tuple[str | None, Language]


class Refused(WkrulesError):
    """A request that changes nothing. `status` is its HTTP status."""

    def __init__(self, status: int, message: Message | str) -> None:
        super().__init__(str(message))
        self.status = status


class TableReader:
    """Whoever changes the game must hold the lock, and then clear `_states`."""

    def __init__(self, saved: SavedGame, people: list[str] | None) -> None:
        self.saved = saved
        self.people = people or [player for player, who in saved.seats.items() if who == PERSON]
        """Those who play here."""
        self._lock = threading.RLock()
        self._painters: dict[Language, Painter] = {}
        self._seat_states: dict[_Reader, SeatState] = {}
        self._states: dict[_Reader, tuple[Json, Json]] = {}

    @property
    def shown(self) -> LoadedScenario:
        """What is read in the language of this request. The game is played with the original."""
        return shown(self.saved.loaded)

    @property
    def _painter(self) -> Painter:
        if spoken() not in self._painters:
            self._painters[spoken()] = Painter(self.shown.config)
        return self._painters[spoken()]

    def _known(self, player: str | None) -> tuple[Json, Json]:
        if (reader := (player, spoken())) not in self._states:
            state, ground = self._seat_state(player).live(self.saved.game)
            # The player's own count tells apart two moments that look alike.
            given = sum(who == player for who, _ in self.saved.orders)
            state["token"] = digest(f"{given} {ground['id']} {json.dumps(state)}")
            self._states[reader] = state, ground
        return self._states[reader]

    def _seat_state(self, player: str | None) -> SeatState:
        if (reader := (player, spoken())) not in self._seat_states:
            self._seat_states[reader] = SeatState(self.shown.config, self._painter, player)
        return self._seat_states[reader]

    def _expect(self, player: str, token: str) -> None:
        # The page may have been sent this moment in other words, before a translation was edited.
        self._known(player)
        sent = (state["token"] for (who, _), (state, _) in self._states.items() if who == player)
        if token not in sent:
            raise Refused(409, Message("table.stale"))

    def names(self, player: str) -> Naming:
        game = self.saved.game
        return naming_of(self.shown.config, player, game.events(player), game.view(player))

    def copy_for(self, player: str, token: str) -> tuple[Game, Json]:
        """The game and the player's state, to think about without the lock."""
        with self._lock:
            self._expect(player, token)
            return self.saved.game.copy(), self._known(player)[0]

    def imagined(self, player: str, token: str) -> tuple[Decision | None, Sandbox, Looks]:
        """The player's decision, and a game to try it in that holds nothing hidden from them."""
        with self._lock:
            self._expect(player, token)
            game = self.saved.game
            made_up = Situation(game, player, Random(0)).imagine()
            return game.decision(player), made_up, Looks(self._painter)

    def next_choice(self, player: str, begun: str, token: str) -> Json:
        """The picks that may follow the beginning of an order that has several choices."""
        with self._lock:
            self._expect(player, token)
            try:
                order, game = Order.parse(begun), self.saved.game
            except MalformedOrder as error:
                raise Refused(422, self.names(player).refusal(error)) from None
            decision = game.decision(player) or game.opportunity(player)
            seat, names = self._seat_state(player), self.names(player)
            if decision and (found := seat.next_choice(decision, order, names)):
                return found
            raise Refused(422, Message("table.no_choice"))

    def why(self, player: str, order: str) -> str | None:
        """The engine's reason for refusing an order, which is not given."""
        with self._lock:
            reason, (verb, *words) = self._refusal(player, order), order.split() or [""]
            seen = self.saved.game.view(player)
            if reason and verb == "move" and len(words) == 2:
                # A click from port to port may have meant a voyage.
                ends = [block.hex for block in seen.blocks if block.name == words[0]] + words[1:]
                if sum(hex_ in ends and city.port for hex_, city in seen.cities.items()) == 2:
                    by_sea = self._refusal(player, f"sail {' '.join(words)}")
                    if by_sea and by_sea != reason:
                        return str(Message("table.by_sea_and_land", sea=by_sea, land=reason))
            return reason

    def _refusal(self, player: str, order: str) -> str | None:
        try:
            refusal = self.saved.game.check(player, order)
        except MalformedOrder as error:
            return self.names(player).refusal(error)
        return printable(self.names(player).say(refusal.message)) if refusal else None

    def orders_given(self) -> list[tuple[str, Order]]:
        with self._lock:
            return list(self.saved.orders)

    def log(self, player: str | None) -> list[Json]:
        with self._lock:
            if player is None and self.people:
                self._finished()
            journal = self._seat_state(player).journal
            journal.follow(self.saved.game.events(player))
            return list(journal.lines)

    def replay(self, step: int | None, ground: str = "") -> Json:
        """The position after so many orders, by default all, with nothing hidden."""
        with self._lock:
            saved, steps = self._finished(), len(self.saved.orders)
            step = steps if step is None else step
            if not 0 <= step <= steps:
                raise Refused(404, Message("request.no_step", last=steps))
            referee, events = self._seat_state(None), saved.game.events(None)
            state, under = referee.past(saved.position(step), events, saved.events_after(step))
            begun = [at for at, event in enumerate(events) if event.kind == "turn"]
            turns = {bisect_right(range(steps), at, key=saved.events_after) for at in begun}
            state |= {"step": step, "steps": steps, "turn_steps": sorted(turns)}
            return state | ({} if ground == under["id"] else {"ground": under})

    def _finished(self) -> SavedGame:
        if self.saved.game.outcome is None:
            raise Refused(403, Message("request.not_over"))
        return self.saved
