"""One game being served: the orders of its people and bots, and the state that follows each."""

import sys
import threading
from collections.abc import Callable, Collection, Hashable, Sequence
from functools import lru_cache
from itertools import product

from wkrules.bots.seating import SHIPPED, BotError
from wkrules.documents import printable
from wkrules.effects import EffectError
from wkrules.engine import IllegalOrder, MalformedOrder, Order
from wkrules.errors import WkrulesError
from wkrules.messages import Message, spoken
from wkrules.render.lines import quoted
from wkrules.scenario.saves import SavedGame
from wkrules.scenario.seats import PERSON
from wkrules.scenario.standing import NoSuchRule, StandingOrders
from wkrules.web import reference, standing
from wkrules.web.bot_thread import PACES, PAUSE, STEP, BotThread
from wkrules.web.links import LINKS, links_in, new_links
from wkrules.web.picture import Json, digest
from wkrules.web.table_reader import Refused, TableReader
from wkrules.web.together import Stacks, who_stayed

__all__ = ["Refused", "Table"]

BROWSER_RULES = {"hits": "cheapest"}
"""The standing orders of a person who has chosen none."""


class Table(TableReader):
    """Safe to use from any thread. `pace` is the seconds between a bot's open orders.

    A save may name only the shipped bots and those in `trusted`, since a bot is code.
    Bots alone wait until their watcher, the player `None`, sets a pace.
    """

    def __init__(
        self,
        saved: SavedGame,
        *,
        pace: float = 0,
        trusted: Collection[str] = (),
        people: list[str] | None = None,
    ) -> None:
        super().__init__(saved, people)
        for player, who in saved.seats.items():
            if who != PERSON and who not in SHIPPED and who not in trusted:
                how = f"to run it, serve the game with --bot {player}={who}"
                raise BotError(printable(f"{player} is played by `{who}`; {how}"))
        self._closed = threading.Event()
        self._bot_thread = BotThread(
            saved,
            self.people,
            pace,
            lock=self._lock,
            closed=self._closed,
            moved=self._moved,
            tell=self._tell,
            report=self._report,
        )
        self.bots = self._bot_thread.bots
        self.links = self._links()
        self.listeners: set[Callable[[], None]] = set()
        """Called after every change, which a seat may or may not be able to see."""
        self.fault = ""
        """What last went wrong in a rule or a bot. It may name hidden blocks."""
        self._answers = lru_cache(256)(lambda _language, aid, *asked: aid(self, *asked))
        self._stacks = Stacks(saved)
        self._standing = StandingOrders(saved)
        for player, (topic, rule) in product(self.people, BROWSER_RULES.items()):
            if not self._standing.has_chosen(player, topic):
                self._standing.set(player, topic, rule)
        self._standing.follow()

    def _links(self) -> dict[str, list[str]]:
        kept = links_in(self.saved.notes)
        by_seats = {tuple(seats): link for link, seats in kept.items()}
        links = {by_seats.get(tuple(s), link): s for link, s in new_links(self.people).items()}
        if links != kept:
            self.saved.notes[LINKS] = links
            self.saved.write()
        return links

    @property
    def closed(self) -> bool:
        return self._closed.is_set()

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            self.saved.close()
        self._tell()

    def remembered(self, aid: Callable[..., Json], *asked: Hashable) -> Json:
        """Calls an aid once for the same arguments. Kept here, the answers go with the table."""
        answer: Json = self._answers(spoken(), aid, *asked)
        return answer

    def note(self, key: str, value: str) -> None:
        with self._lock:
            self.saved.notes[key] = value
            self.saved.write()

    def about(self, seats: list[str]) -> Json:
        loaded = self.shown
        cards = reference.cards(loaded.config.rules)
        with self._lock:
            self._bot_thread.failed.clear()  # Reloading the page gives a stopped bot another try.
            self.wake()
            seating = {"game": self.saved.loaded.name, "seats": seats, "due": self._due(seats)}
        return reference.briefing(loaded, self._painter, seats) | seating | {"cards": cards}

    def _due(self, seats: Collection[str]) -> list[str]:
        return [seat for seat in self.saved.game.waiting_for if seat in seats]

    def state(self, player: str | None, seats: Collection[str] = (), ground: str = "") -> Json:
        """What the player's page shows. `seats` share its screen; `ground` is the one it has.

        `token` changes only with what the player knows, and `stamp` with anything that is sent.
        """
        with self._lock:
            state, under = self._known(player)
            why_no_undo = self.saved.why_no_undo(player) if player else ""
            extra: Json = {
                "undo": why_no_undo is None,
                "why_no_undo": str(why_no_undo or ""),
                "due": self._due(seats),
                "stuck": sorted(self._bot_thread.failed),
            }
            if player is None:
                extra |= {"pace": self._bot_thread.watching, "fault": self.fault}
            else:
                extra |= standing.controls(self.saved, player)
            if sequel := self.saved.loaded.sequel(self.saved.game):
                extra["campaign"] = {
                    "text": quoted(self.shown.config.rules.phrases.word(sequel.text)),
                    "goes_on": sequel.progress is not None,
                }
            extra["stamp"] = digest(f"{state['token']}{extra}")
            return state | extra | ({} if ground == under["id"] else {"ground": under})

    def answer(
        self, player: str, order: str, token: str, seats: Collection[str] = (), ground: str = ""
    ) -> Json:
        """Apply an order, save the game, and return the player's new state."""
        with self._lock:
            self._expect(player, token)
            self._give(player, order)
            return self._reply(player, seats, ground)

    def _give(self, player: str, *orders: Order | str) -> int:
        try:
            return self.saved.apply_all(player, orders)
        except (IllegalOrder, MalformedOrder) as error:
            raise Refused(422, self.names(player).refusal(error)) from None
        except EffectError as error:
            self._report(str(error))
            raise

    def answer_together(
        self,
        player: str,
        blocks: Sequence[str],
        goal: str,
        token: str,
        seats: Collection[str] = (),
        ground: str = "",
    ) -> Json:
        """Send blocks to one hex. The new state comes with a `notice` of any that stayed."""
        with self._lock:
            self._expect(player, token)
            names, before = self.names(player), len(self.saved.orders)
            self._states.clear()
            try:
                notice = who_stayed(self._stacks.send(player, blocks, goal, self._give), names)
            except WkrulesError as error:
                if len(self.saved.orders) == before:
                    raise
                print(printable(str(error)), file=sys.stderr)
                notice = [str(Message("together.cut_short"))]
            if len(self.saved.orders) == before:
                raise Refused(422, " ".join(notice) or str(Message("together.nobody")))
            return self._reply(player, seats, ground) | {"notice": notice}

    def resign(self, player: str, seats: Collection[str] = (), ground: str = "") -> Json:
        with self._lock:
            self._give(player, self.saved.game.resignation(player))
            return self._reply(player, seats, ground)

    def set_standing(
        self,
        player: str,
        topic: str,
        rule: str,
        token: str | None = None,
        seats: Collection[str] = (),
        ground: str = "",
    ) -> Json:
        """With a token, it is refused if the game has moved on."""
        with self._lock:
            if token is not None:
                self._expect(player, token)
            try:
                self._standing.set(player, topic, rule)
            except NoSuchRule as error:
                raise Refused(422, quoted(str(error))) from None
            return self._reply(player, seats, ground)

    def answer_all(
        self, player: str, orders: Sequence[str], token: str, seats: Collection[str], ground: str
    ) -> Json:
        """As `SavedGame.apply_all`. The new state says how many were `given`."""
        with self._lock:
            self._expect(player, token)
            given = self._give(player, *orders)
            return self._reply(player, seats, ground) | {"given": given}

    def set_pace(self, pace: str) -> None:
        """For the watcher. After `step`, the game pauses again once one order is given."""
        if self.people:
            raise Refused(403, "only a game of bots alone can be paced")
        if pace not in (PAUSE, STEP, *PACES):
            raise Refused(400, f"`pace` must be one of {', '.join((PAUSE, STEP, *PACES))}")
        with self._lock:
            self._bot_thread.watching = pace
            self.wake()
        self._tell()

    def undo(self, player: str, token: str, seats: Collection[str] = (), ground: str = "") -> Json:
        with self._lock:
            self._expect(player, token)
            if why := self.saved.why_no_undo(player):
                raise Refused(422, str(why))
            self._states.clear()
            self._stacks.undo(player)
            return self._reply(player, seats, ground)

    def _reply(self, player: str, seats: Collection[str], ground: str) -> Json:
        self._moved()
        self._bot_thread.failed.clear()
        state = self.state(player, seats, ground)
        self._tell()
        self.wake()
        return state

    def _moved(self) -> None:
        self._standing.follow()
        self._states.clear()

    def _report(self, fault: str) -> None:
        self.fault = fault

    def _tell(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    def wake(self) -> None:
        """Set the bots thinking, if one has a decision."""
        self._bot_thread.wake()
