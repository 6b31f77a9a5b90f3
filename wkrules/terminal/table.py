"""A game in the terminal: whose turn it is, and what they are shown."""

from functools import partial

from rich.text import Text

from wkrules.analysis.match import Clock
from wkrules.bots.seating import BotError, Bots
from wkrules.documents import InvalidFile, printable
from wkrules.engine import IllegalOrder, MalformedOrder
from wkrules.messages import Message
from wkrules.render.briefing import briefing, epilogue
from wkrules.render.lines import line, paragraphs, wrapped
from wkrules.render.naming import naming_of
from wkrules.render.presenter import Presenter
from wkrules.scenario.by_file import ByFile
from wkrules.scenario.progress import Progress
from wkrules.scenario.saves import SavedGame
from wkrules.scenario.seats import PERSON
from wkrules.scenario.standing import StandingOrders
from wkrules.terminal import commands, console, layout, menus, panels, shorthand
from wkrules.terminal.answers import Answers
from wkrules.terminal.faults import fogged
from wkrules.terminal.keyboard import Keyboard, WordByWord
from wkrules.terminal.news import News
from wkrules.terminal.screen import Screen
from wkrules.terminal.unasked import Unasked, errand
from wkrules.translating import shown


class TerminalGame:
    """With `by_file`, only its seats are played, and only until another person must decide."""

    def __init__(self, saved: SavedGame, by_file: ByFile | None = None) -> None:
        self._saved, self._game, self._shown = saved, saved.game, shown(saved.loaded)
        self._rules = self._shown.config.rules
        self._people = [seat for seat, who in saved.seats.items() if who == PERSON]
        self._people = by_file.seats if by_file else self._people
        self._by_file, self._standing = by_file, StandingOrders(saved)
        self._shared = len(self._people) > 1
        self._keyboard, self._news = Keyboard(), News(saved)
        self._bots = Bots.named(saved.seats, saved.seed, len(saved.orders))
        self._screen = Screen(self._keyboard, self._is_quit, watched=bool(self._people))
        self._unasked = Unasked(saved, self._screen, self._people, self._interrupt)
        self._answers = Answers(
            saved, self._screen, self._news, self._unasked, say=self._say, briefing=self._briefing
        )
        self._present: str | None = None
        """The person whose secrets may be on the screen."""
        self._last_asked: tuple[object, ...] | None = None
        """The last decision, so that one that takes many orders is introduced only once."""
        self._mapped: set[str] = set()
        self._clock = Clock(saved.game, saved.loaded.config.rules, None)

    def play(self, preface: list[Text], *, briefed: bool = False) -> Progress | None:
        """To the end of the game. Gives the way on, if a campaign has another chapter.

        Raises EOFError or KeyboardInterrupt if somebody leaves first.
        """
        title = [line(self._shown.name, style="bold underline")]
        try:
            self._say(title if briefed else self._briefing(), preface)
            if self._by_file and not any(map(self._standing.has_any, self._people)):
                self._say(wrapped(str(Message("by_file.standing_tip")), console.width()))
            if len(self._people) == 1 and not briefed and not self._game.outcome:
                self._screen.wait(Message("terminal.begin"))
            elif self._by_file and briefed and not self._shared:
                news = self._news.fresh(self._people[0])
                since = Message("by_file.since" if news else "by_file.nothing_since")
                self._say([line(str(since), style="bold"), *news])
            while self._game.outcome is None:
                self._let_bots_play()
                if due := [one for one in self._game.waiting_for if one in self._people]:
                    self._ask(self._present if self._present in due else due[0])
                elif self._game.outcome is None and not self._last_words():
                    return None
            self._finish()
            return self._go_on()
        except InvalidFile as error:
            raise (
                fogged(error, str(Message("fault.effect")), self._saved.path)
                if self._people
                else error
            ) from None
        finally:
            self._keyboard.status("")
            self._hide()

    def _say(self, *parts: list[Text]) -> None:
        if lines := paragraphs(parts):
            self._screen.show([*lines, line()])

    def _briefing(self) -> list[Text]:
        loaded = self._shown
        return briefing(loaded.name, loaded.text, loaded.config, console.width(), self._people)

    def _is_quit(self, word: str) -> bool:
        return commands.command_in([word], self._rules) == "quit"

    def _hide(self) -> None:
        if self._shared and self._present:
            self._screen.wipe()
            self._present = None

    def _let_bots_play(self) -> None:
        """And people's standing orders."""
        while (player := self._bots.next_to_play(self._game)) or self._standing.give_one():
            if player is None:
                continue
            # A person who shares the screen is told later, when it is their own again.
            if not self._shared and (lines := self._news.fresh(next(iter(self._people), None))):
                self._screen.show(lines)
            if not any(map(self._game.resignation_warning, self._people)):
                # Nobody is left to end a game that will not end.
                self._clock.count_order()
            self._keyboard.status(str(Message("terminal.thinking")))
            try:
                self._saved.apply(player, self._bots.ask(self._game, player))
            except (BotError, IllegalOrder, MalformedOrder) as error:
                id_ = "fault.bot_failed" if isinstance(error, BotError) else "fault.bot_illegal"
                what = str(Message(id_, player=player))
                if not self._people:
                    raise BotError(f"error: {printable(what)}\nnote: {error}") from None
                raise fogged(error, what, self._saved.path) from None
            self._keyboard.status("")

    def _last_words(self) -> bool:
        """Before the file is sent on. Gives whether the player had more to do."""
        assert self._by_file is not None
        player = self._people[0]
        self._hide()
        self._say(self._news.public() if self._shared else self._news.fresh(player))
        self._news.skip_public()
        self._saved.write()
        self._say(errand(self._by_file))
        is_in = self._game.resignation_warning(player) is not None
        return is_in and not self._shared and self._unasked.before_sending(player)

    def _hand_to(self, player: str) -> None:
        self._hide()
        self._say(
            self._news.public(), [line(Message("terminal.next", player=player), style="bold")]
        )
        self._screen.wait(Message("terminal.hand_over", player=player))
        self._screen.wipe()

    def _ask(self, player: str) -> None:
        """Until the game has changed."""
        arrived = player != self._present
        if arrived and self._shared:
            self._hand_to(player)
        self._present = player
        self._news.skip_public()
        decision = self._game.decision(player) or self._game.opportunity(player)
        assert decision is not None
        names = naming_of(self._shown.config, player, self._game.events(player), decision.view)
        presenter = Presenter(decision, self._rules, names, self._saved.loaded)
        self._answers.begun = None
        self._introduce(presenter, arrived=arrived)
        while not self._answers.take(presenter, self._read(presenter)):
            self._remind(presenter)

    def _remind(self, presenter: Presenter) -> None:
        if self._answers.begun:
            self._screen.show(menus.next_picks(presenter, self._answers.begun, console.width()))
            return
        piped = self._screen.height() is None
        reminder = panels.reminder(presenter, console.width()) if piped else []
        self._screen.show([*reminder, *panels.question(presenter, console.width())])

    def _introduce(self, presenter: Presenter, *, arrived: bool) -> None:
        """The news, then the map if it is time for it, then what the decision needs."""
        player, kind, width = presenter.player, presenter.kind, console.width()
        asked = (player, presenter.view.turn, kind)
        new = arrived or kind not in panels.LONG or asked != self._last_asked
        first = player not in self._mapped
        self._last_asked = asked
        self._mapped.add(player)
        self._say(self._news.fresh(player))
        if (height := self._screen.height()) is None:
            mapped = (new and kind in ("setup", "move")) or (arrived and not presenter.view.battle)
            board = panels.board(presenter, width) if first or mapped else []
            self._say(board, panels.panel(presenter, width) if new else [])
            self._remind(presenter)
            return
        self._screen.gap()
        wanted = first or (new and kind == "setup")
        if wanted and not layout.has_map(
            presenter, width, self._screen.room(alone=first) or height
        ):
            self._screen.show_together([*layout.overview(presenter, width, height - 2), line()])
        self._draw(presenter, alone=first)  # A newcomer needs the map's key.

    def _draw(self, presenter: Presenter, *, alone: bool = False) -> None:
        if (room := self._screen.room(alone=alone)) is not None:
            self._screen.show_together(layout.fitted_screen(presenter, console.width(), room))

    def _read(self, presenter: Presenter) -> str:
        sources = (commands.completions, commands.other_completions)
        completer = WordByWord(*(partial(f, presenter, begun=self._answers.begun) for f in sources))
        try:
            while True:
                typed = self._screen.read(presenter.player, completer)
                if not typed:
                    self._draw(presenter)
                elif not typed.startswith(("#", "＃")):
                    return typed
        except (EOFError, KeyboardInterrupt):
            self._saved.write()  # For what they have been told. No order is half given just here.
            raise

    def _interrupt(self, word: str | None) -> bool:
        others = [person for person in self._people if person not in self._game.waiting_for]
        named = shorthand.matches(word, others) if word else others
        if len(named) != 1:
            hint = Message("typed.name_one" if others else "typed.just_order", players=others)
            raise MalformedOrder(Message("typed.interrupt"), 1, hint)
        if self._game.opportunity(named[0]):
            self._ask(named[0])
        else:  # They are told so in private, since it could give something away.
            self._hand_to(named[0])
            self._present = named[0]
            self._say([line(Message("terminal.nothing_out_of_turn"))])
            self._screen.wait(Message("terminal.hand_back"))
        return True

    def _finish(self) -> None:
        reader = next(iter(self._people), None)
        self._hide()
        news = self._news.public() if self._shared else self._news.fresh(reader)
        self._saved.write()
        view = self._game.view(reader)  # Its map and scores show nobody's secrets.
        self._say(news)
        last = layout.last_screen(view, self._rules, console.width(), self._screen.height())
        self._screen.show_together([*last, line()])

    def _go_on(self) -> Progress | None:
        sequel = self._saved.loaded.sequel(self._game)
        if sequel and not sequel.progress:
            self._say(epilogue(self._rules.phrases.word(sequel.text), console.width()))
        if self._by_file:
            self._by_file.note_told(self._people)
            if self._by_file.errand():
                self._say(errand(self._by_file))
                return None
        if sequel and sequel.progress and self._people:
            self._screen.wait(Message("terminal.next_chapter"))
        return sequel.progress if sequel else None
