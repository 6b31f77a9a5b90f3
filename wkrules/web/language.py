"""Each request is answered in its own language, and a page is sent its words."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from wkrules.documents import CopiedFiles
from wkrules.errors import WkrulesError
from wkrules.messages import ENGLISH, LIST_FORMS, Language, english, speaking, spoken
from wkrules.translating.languages import language_called, languages, name_of, usual_code
from wkrules.web.lobby import Lobby
from wkrules.web.picture import Json


def nearest(wanted: Iterable[str], known: Sequence[str]) -> str:
    """For the first wish that can be met: itself, or its script, or any form of its language."""
    for code in map(usual_code, wanted):
        first = code.partition("-")[0]
        if kin := [one for one in known if one.partition("-")[0] == first]:
            return min(kin, key=lambda one: (one != code, _script(one) != _script(code), len(one)))
    return ENGLISH.code


def _script(code: str) -> str | None:
    from babel.core import get_global

    first, *rest = code.split("-")
    likely = get_global("likely_subtags")
    whole = likely.get("_".join([first, *rest])) or likely.get(first, "")
    return next((part for part in [*rest, *whole.split("_")] if len(part) == 4), None)


def files_behind(lobby: Lobby, path: str) -> CopiedFiles | None:
    """Of the game that a seat's path leads to, since its packs may have languages of their own."""
    with suppress(WkrulesError):  # The route says what is wrong with the link.
        if path.startswith("/play/"):
            return lobby.seat(path.split("/")[2])[0].saved.loaded.files
    return None


class Speaking:
    """A request's `lang` comes first, then the server's own, and then the browser's."""

    def __init__(self, app: ASGIApp, lobby: Lobby, lang: str | None) -> None:
        self.app, self.lobby, self.lang = app, lobby, lang

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, language = Request(scope), ENGLISH
        accepted = (
            one.partition(";")[0] for one in request.headers.get("accept-language", "").split(",")
        )
        wanted = [code for code in (request.query_params.get("lang"), self.lang, *accepted) if code]
        if wanted and wanted[0].partition("-")[0] != ENGLISH.code:
            language = await run_in_threadpool(self._language, wanted, scope["path"])
        with speaking(language):
            await self.app(scope, receive, send)

    def _language(self, wanted: list[str], path: str) -> Language:
        files = None if wanted[0] in languages() else files_behind(self.lobby, path)
        return language_called(nearest(wanted, languages(files)), files)


def page_words(files: CopiedFiles | None) -> Json:
    """What `words.js` needs, in the language that is being spoken."""
    language = spoken()
    return {
        "code": language.code,
        "languages": [[code, name_of(language_called(code, files))] for code in languages(files)],
        "plurals": language.plurals,
        "lists": LIST_FORMS,
        "translated": language.sentences,
        "english": {id_: one for id_, one in english().items() if id_ not in language.sentences},
    }
