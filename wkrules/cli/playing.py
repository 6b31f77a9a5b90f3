"""A game played by its script and then by bots, as one player or the referee saw it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rich.text import Text

from wkrules.analysis.aims import AimLog, TurnAims
from wkrules.documents import InvalidFile, Place, Problem, Source, printable
from wkrules.documents.problems import refusal
from wkrules.engine import Event, Order, View, opening_view
from wkrules.errors import WkrulesError
from wkrules.messages import Message, in_english
from wkrules.render.aims import aim_lines, with_aims
from wkrules.render.briefing import briefing, epilogue
from wkrules.render.lines import line, paragraphs
from wkrules.render.naming import Naming, naming_of
from wkrules.render.narration import Narrator
from wkrules.render.players import Players
from wkrules.render.position import position
from wkrules.render.score import result, score_table
from wkrules.scenario.campaign import Sequel
from wkrules.scenario.complaints import ScriptFailure
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.runner import play_script
from wkrules.translating import shown

MAX_CHAPTERS = 100


@dataclass(frozen=True)
class Played:
    loaded: LoadedScenario
    seed: int | None
    """None for a player, who could foretell the dice from it."""
    opening: View
    events: list[Event]
    final: View | None
    """None if the rules went wrong in a way that stops the position being worked out."""
    failure: WkrulesError | None
    orders: list[tuple[str, Order]] | None = None
    """What bots ordered; None if they never took over."""
    sequel: Sequel | None = None
    """What follows, if it is a finished chapter of a campaign."""
    aims: list[TurnAims] | None = None
    """If the bots were asked to explain themselves."""

    @property
    def has_begun(self) -> bool:
        return bool(self.loaded.script.turns) or self.orders is not None

    @property
    def _names(self) -> Naming:
        return naming_of(shown(self.loaded).config, self.opening.player, self.events, self.final)

    def _told_aims(self) -> list[TurnAims]:
        if not self.aims:
            return []
        say = self._names.say
        return [one._replace(aims=[*map(say, one.aims)]) for one in self.aims]

    def account(self, width: int) -> list[Text]:
        title = str(Message("account.final" if self.has_begun else "account.opening"))
        close = None if self.failure or not self.final else (title, self.result())
        told = self.told(width, close, with_seed=self.has_begun)
        if not self.sequel or self.sequel.progress:
            return told
        story = shown(self.loaded).config.rules.phrases.word(self.sequel.text)
        return paragraphs([told, epilogue(story, width)])

    def told(self, width: int, close: tuple[str, Text] | None, *, with_seed: bool) -> list[Text]:
        """`close` has the title over the last position and the line under it, if it is shown."""
        loaded, player = shown(self.loaded), self.opening.player
        config = loaded.config
        parts = [briefing(loaded.name, loaded.text, config, width, [player] if player else [])]
        if player:
            parts.append([line(str(Message("account.seen_by", player=player)), style="dim")])
        elif with_seed:
            parts.append([line(str(Message("account.seed", seed=self.seed)), style="dim")])
        narrator = Narrator(config.rules, self.opening)
        parts.append(with_aims(narrator, self.events, self._told_aims(), Players(config.side)))
        if self.final and close:
            title, ending = close
            parts.append([line(title, style="bold underline")])
            parts.append(position(self.final, config.rules, width, self._names))
            parts += [score_table(self.final), [ending]]
        return paragraphs(parts)

    def result(self) -> Text:
        assert self.final is not None
        if not self.has_begun:
            return line(str(Message("account.no_script")))
        return result(self.final, shown(self.loaded).config.rules)

    def in_brief(self) -> list[Text]:
        return [*aim_lines(self._told_aims(), Players(self.loaded.config.side)), self.result()]

    def as_json(self) -> dict[str, Any]:
        aims = [one._asdict() | {"aims": [*map(in_english, one.aims)]} for one in self.aims or []]
        return {
            "ok": self.failure is None,
            "scenario": self.loaded.name,
            **({} if self.seed is None else {"seed": self.seed}),
            "events": [{"kind": kind, "data": data} for kind, data in self.events],
            "state": self.final and self.final.as_json(),
            "failure": self.failure and failure_as_json(self.failure),
            **({} if self.aims is None else {"aims": aims}),
        }


def play(
    loaded: LoadedScenario,
    *,
    seed: int | None,
    player: str | None,
    trace: bool,
    bots: Mapping[str, str] | None = None,
    explain: bool = False,
) -> Played:
    opening = opening_view(loaded.config, player)
    game = loaded.new_game(seed, trace=trace)
    failure: WkrulesError | None = None
    orders: list[tuple[str, Order]] | None = None
    final = sequel = None
    log = AimLog() if explain else None
    try:
        play_script(game, loaded.script)
        if bots is not None:
            from wkrules.analysis.match import finish

            orders = []
            finish(game, bots, orders.append, aims=log)
        sequel = loaded.sequel(game)
    except WkrulesError as error:
        failure = error
    events = game.events(player)
    try:
        final = game.view(player)
    except InvalidFile as error:
        failure = failure or error
    seed, aims = game.seed, log.told(player) if log else None
    if player is not None:
        seed, failure = None, failure and _fogged(failure)
    return Played(loaded, seed, opening, events, final, failure, orders, sequel, aims)


def play_through(
    loaded: LoadedScenario,
    *,
    seed: int | None,
    player: str | None = None,
    trace: bool = False,
    bots: Callable[[LoadedScenario], Mapping[str, str]] | None = None,
    explain: bool = False,
) -> list[Played]:
    """A scenario; or a campaign's chapters, for as long as each is played to its end."""
    games: list[Played] = []
    for at in range(MAX_CHAPTERS):
        if player not in (None, *loaded.config.seats):
            raise WkrulesError(printable(f"{player} is not in {loaded.name}; run it without --as"))
        own_seed = None if seed is None else seed + at
        games.append(
            play(
                loaded,
                seed=own_seed,
                player=player,
                trace=trace,
                bots=bots and bots(loaded),
                explain=explain,
            )
        )
        sequel = games[-1].sequel
        if games[-1].failure or not (sequel and sequel.progress):
            return _with_unplayed_scripts(games)
        loaded = loaded.next_chapter(sequel.progress)
    raise WkrulesError(
        f"the campaign was still going after {MAX_CHAPTERS} chapters, and was stopped"
    )


def _with_unplayed_scripts(games: list[Played]) -> list[Played]:
    """A campaign fails if it has a script for a chapter that it never came to."""
    last = games[-1]
    chapter = last.loaded.chapter
    for id_, written in (
        chapter.campaign["chapters"].items()
        if chapter and not (last.failure or last.loaded.armies)
        else ()
    ):
        if chapter and id_ not in chapter.progress.chapters and "script" in written:
            way = ", ".join(chapter.progress.chapters)
            ended = "ended" if last.sequel else "stopped undecided"
            message = f"the chapter `{id_}` never came: the campaign {ended} after {way}"
            return [
                *games[:-1],
                replace(
                    last, failure=ScriptFailure([Problem(written.key_place("script"), message)])
                ),
            ]
    return games


def _fogged(failure: WkrulesError) -> WkrulesError:
    """Its words, the quoted line and even a pack's file name could give a hidden block away."""
    hint = "run it without --as for the details, which may show hidden blocks"
    if isinstance(failure, InvalidFile):
        return refusal(None, "an effect went wrong during play", hint)
    if not isinstance(failure, ScriptFailure):
        return WkrulesError(f"the bots could not finish the game; {hint}")
    place = failure.problems[0].place
    unquoted = place and Place(Source(place.source.name, ""), place.line, place.column)
    return ScriptFailure([Problem(unquoted, "the game did not go as the script says", hint)])


def failure_as_json(failure: WkrulesError) -> dict[str, Any]:
    if not isinstance(failure, (ScriptFailure, InvalidFile)):
        return {"kind": "bots", "problems": [Problem(None, str(failure)).as_json()]}
    return {
        "kind": "script" if isinstance(failure, ScriptFailure) else "invalid",
        "problems": [problem.as_json() for problem in failure.problems],
    }
