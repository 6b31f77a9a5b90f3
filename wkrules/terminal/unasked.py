"""What a person may do though they are not being asked: standing orders, resigning, passing on."""

from collections.abc import Callable, Sequence

from rich.text import Text

from wkrules.engine import MalformedOrder
from wkrules.messages import Message
from wkrules.render.lines import line, quoted, wrapped
from wkrules.render.words import beside
from wkrules.scenario.by_file import ByFile
from wkrules.scenario.saves import SavedGame
from wkrules.scenario.standing import NoSuchRule, StandingOrders
from wkrules.terminal import commands, console, shorthand, standing
from wkrules.terminal.keyboard import WordByWord
from wkrules.terminal.screen import Screen


def errand(by_file: ByFile) -> list[Text]:
    """Whom to send the file to, and what they are to type."""
    file, seat = map(console.for_shell, (by_file.path.name, by_file.next_recipient()))
    command = Message("by_file.command", command=f"wkrules play {file} --as {seat}")
    return [*wrapped(str(by_file.errand()), console.width(), style="bold"), line(str(command))]


class Unasked:
    """`people` are those at this screen. Each method gives whether the game has changed."""

    def __init__(
        self,
        saved: SavedGame,
        screen: Screen,
        people: Sequence[str],
        interrupt: Callable[[str | None], bool],
    ) -> None:
        self._saved, self._screen, self._people, self._interrupt = saved, screen, people, interrupt

    def obey(self, player: str, command: str, word: str | None) -> bool:
        if command == "standing":
            orders = StandingOrders(self._saved)
            self._screen.show([*standing.obey(orders, player, word, console.width()), line()])
            return orders.give_one()
        return self._resign(player, word) if command == "resign" else self._interrupt(word)

    def _resign(self, asked: str, word: str | None) -> bool:
        game = self._saved.game
        named = shorthand.matches(word, self._people) if word else [asked]
        if len(named) != 1:
            raise MalformedOrder(Message("resigning.whose", players=self._people))
        if (warning := game.resignation_warning(named[0])) is None:
            raise MalformedOrder(Message("game.already_out", player=named[0]))
        self._warn(warning)
        if not self._screen.confirm(str(Message("resigning.confirm"))):
            return False
        self._saved.apply(named[0], game.resignation(named[0]))
        return True

    def before_sending(self, player: str) -> bool:
        """A last prompt, since standing orders must be in the file when it goes."""
        rules = self._saved.loaded.config.rules
        usable = [*commands.LATE_COMMANDS]
        usable += ["interrupt"] if self._saved.game.opportunity(player) else []
        spelt = [
            Message("name.quoted", words="/" * (one in rules.actions) + beside(one))
            for one in usable
        ]
        while True:
            asked = Message("by_file.last_words", commands=spelt)
            self._screen.show(wrapped(str(asked), console.width()))
            try:
                completer = WordByWord(lambda before: [] if before else [*map(beside, usable)])
                words = self._screen.read(player, completer).split()
            except (EOFError, KeyboardInterrupt):
                return False
            command = commands.command_in(words, rules) if words else None
            if command is None or command not in usable:
                return False
            try:
                if self.obey(player, command, " ".join(words[1:]) or None):
                    return True
            except (MalformedOrder, NoSuchRule) as refusal:
                self._warn(refusal)

    def _warn(self, words: object) -> None:
        if isinstance(words, MalformedOrder):
            why, *hint = words.messages
            words = Message("note.hinted", why=why, hint=hint[0]) if hint else why
        self._screen.show([*wrapped(quoted(str(words)), console.width(), style="yellow"), line()])
