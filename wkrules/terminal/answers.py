"""What a person types when asked for a decision: an order, a part of one, or a command."""

from collections.abc import Callable
from unicodedata import normalize

from rich.text import Text

from wkrules.bots.seating import HINTS_FROM, BotError, advice
from wkrules.documents import InvalidFile, fold
from wkrules.engine import IllegalOrder, MalformedOrder, Order, suggestion
from wkrules.messages import ENGLISH, Message, spoken
from wkrules.render.lines import line, quoted, wrapped
from wkrules.render.naming import Naming
from wkrules.render.piece_names import name_key
from wkrules.render.presenter import Presenter
from wkrules.render.words import played_by
from wkrules.scenario.saves import SavedGame, SaveError
from wkrules.scenario.standing import NoSuchRule
from wkrules.terminal import commands, console, layout, menus, panels, shorthand
from wkrules.terminal.cards import hex_named, show
from wkrules.terminal.faults import fogged
from wkrules.terminal.forces import forces
from wkrules.terminal.news import News
from wkrules.terminal.order_words import named, shown_args, shown_order
from wkrules.terminal.other_names import with_english_verb
from wkrules.terminal.screen import Screen
from wkrules.terminal.unasked import Unasked

_PIPED_ROWS = 20


def _in_words(refusal: IllegalOrder | MalformedOrder | NoSuchRule, names: Naming) -> Message | str:
    if isinstance(refusal, IllegalOrder):
        why = names.refusal(refusal)  # Rules' ids, and the page that they lead to, are English.
        return Message("terminal.cited", why=why, rule=refusal.rule) if spoken() is ENGLISH else why
    return names.refusal(refusal) if isinstance(refusal, MalformedOrder) else quoted(str(refusal))


class Answers:
    """`say` shows lists of lines as paragraphs."""

    def __init__(
        self,
        saved: SavedGame,
        screen: Screen,
        news: News,
        unasked: Unasked,
        *,
        say: Callable[..., None],
        briefing: Callable[[], list[Text]],
    ) -> None:
        self._saved, self._game, self._rules = saved, saved.game, saved.loaded.config.rules
        self._screen, self._news, self._unasked = screen, news, unasked
        self._say, self._briefing = say, briefing
        self.begun: Order | None = None
        """An order whose choices are being made one pick at a time."""

    def take(self, presenter: Presenter, typed: str) -> bool:
        """Whether it changed the game."""
        order, width = None, console.width()
        try:
            words = self._with_english_verb(presenter, normalize("NFKC", typed).split())
            typed = " ".join(words)
            if presenter.kind == "out_of_turn" and fold(typed) == "done":
                return True
            command = commands.command_in(words, self._rules)
            is_answer = command in commands.LATE_COMMANDS and presenter.starting("choose", typed)
            if command and not is_answer:
                return self._obey(presenter, command, " ".join(words[1:]) or None)
            order = said = Order.parse(typed)
            begun = self.begun or (Order("choose") if presenter.kind == "choose" else None)
            if begun and not presenter.is_verb(fold(order.verb)):
                order = said = Order(begun.verb, (*begun.args, words[0].rstrip(","), *order.args))
            else:
                begun = self.begun = None
            order = shorthand.finished(presenter, shorthand.in_full(presenter, order))
            if shorthand.has_picks_to_come(presenter, order, is_picking=bool(begun)):
                self.begun = order
                return False
            if not presenter.is_verb(order.verb):
                hint = suggestion(words[0], [*presenter.verbs, *commands.COMMANDS])
                raise MalformedOrder(Message("order.unknown_verb", word=words[0]), 0, hint)
            if not order.args and order.verb not in ("done", *presenter.verbs):
                raise IllegalOrder("game.turn", Message("typed.not_now", verb=order.verb))
            echo = shown_order(presenter, order)
            in_full = (order, order._replace(args=shown_args(presenter, order)))
            if name_key(str(said)) not in [name_key(str(one)) for one in in_full]:
                self._screen.show([line(Message("terminal.echo", order=echo), style="dim")])
            self._saved.apply(presenter.player, order)
            return True
        except (IllegalOrder, MalformedOrder, NoSuchRule) as refusal:
            why = _in_words(refusal, presenter.names)
            why = Message("terminal.refused", why=why) if order else why
            known = order and presenter.is_verb(order.verb)
            others = menus.near(presenter, order, width) if order and known else []
            self._say(wrapped(why, width, "", "  ", style="yellow") + others)
        except SaveError as error:
            self._say(console.diagnostic(f"error: {error}\nnote: {Message('terminal.unchanged')}"))
        except InvalidFile as error:
            fault = fogged(error, str(Message("fault.effect_undone")), self._saved.path)
            self._say(console.diagnostic(str(fault)))
        return False

    def _with_english_verb(self, presenter: Presenter, words: list[str]) -> list[str]:
        """An answer to the question comes before a translated verb that is spelt like it."""
        begun = self.begun or (Order("choose") if presenter.kind == "choose" else None)
        offered = presenter.following(begun.verb, *begun.args) if begun else []
        if not words or set(named(presenter, "CHOICE", offered, words)[0]) & set(offered):
            return words or [""]
        every = not (begun and words[0].isascii())  # It is more likely an answer cut short.
        return with_english_verb(presenter, words, [*commands.COMMANDS], every=every)

    def _obey(self, presenter: Presenter, command: str, word: str | None) -> bool:
        player, width = presenter.player, console.width()
        if word and not commands.COMMANDS[command]:
            raise MalformedOrder(Message("typed.no_more_words", command=command))
        match command:
            case "help":
                self._say(commands.help_(presenter, word, width))
            case "orders":
                self._say(commands.orders(presenter, word, width))
            case "show":
                self._say(show(presenter, self._saved.loaded.catalogue, word, width))
            case "map" if word:
                height = self._screen.room() or _PIPED_ROWS
                self._say(layout.overview(presenter, width, height, [hex_named(presenter, word)]))
            case "map":
                shown = presenter.kind in ("setup", "move")
                board = panels.board(presenter, width, whole=True)
                self._say(
                    board, [] if shown else forces(presenter, width), panels.panel(presenter, width)
                )
            case "hand":
                self._say(commands.hand(presenter, width))
            case "briefing":
                self._say(self._briefing())
            case "log":
                self._say(self._news.whole(player) or [line(Message("terminal.nothing_yet"))])
            case "hint":
                self._say(wrapped(self._hint(presenter), width))
            case "interrupt" | "standing" | "resign":
                return self._unasked.obey(player, command, word)
            case "undo":
                return self._undo(presenter)
            case "quit":
                self._saved.write()
                raise EOFError
        return False

    def _hint(self, presenter: Presenter) -> Message:
        player, bot = presenter.player, played_by(HINTS_FROM)
        try:
            order = advice(
                self._game, player, HINTS_FROM, self._saved.seed, len(self._saved.orders)
            )
            return Message("terminal.hint", bot=bot, order=shown_order(presenter, order))
        except BotError:
            return Message("terminal.no_hint", bot=bot)

    def _undo(self, presenter: Presenter) -> bool:
        player = presenter.player
        if why := self._saved.why_no_undo(player):
            self._say(wrapped(str(why), console.width()))
            return False
        order = self._saved.undo(player)
        self._news.rewind()
        self._say([line(Message("terminal.taken_back", order=shown_order(presenter, order)))])
        return True
