"""Checking every open text after an edit to any, since one may load another."""

import asyncio
import logging
from collections import defaultdict
from concurrent.futures import Executor

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from wkrules import assist
from wkrules.lsp.documents import Snapshot

PAUSE = 0.02
"""Seconds. Edits that come closer together than this are checked as one."""

_TOP = types.Range(types.Position(0, 0), types.Position(0, 0))
_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}
ByFile = dict[str, list[types.Diagnostic]]


class Diagnostics:
    def __init__(self, server: LanguageServer, worker: Executor) -> None:
        self._server = server
        self._worker = worker
        self._found: dict[str, ByFile] = {}
        """By the open text whose check found them."""
        self._shown: ByFile = {}
        self._edited: dict[str, None] = {}
        """Those that are owed an answer, even if it is the same as the last."""
        self._task: asyncio.Task[None] | None = None

    def renew(self, edited: str | None = None) -> None:
        """Whatever was under way is dropped, unseen."""
        if edited:
            self._edited[edited] = None
            for found in self._found.values():
                found.pop(edited, None)  # Their places are those of an older text.
        if self._task:
            self._task.cancel()
        self._task = asyncio.create_task(self._check_all())

    async def _check_all(self) -> None:
        await asyncio.sleep(PAUSE)
        now, loop = Snapshot(self._server.workspace), asyncio.get_running_loop()
        self._found = {uri: found for uri, found in self._found.items() if uri in now.lines}
        self._edited = {uri: None for uri in self._edited if uri in now.lines}
        for uri in dict.fromkeys([*reversed(self._edited), *now.lines]):
            try:
                self._found[uri] = await loop.run_in_executor(self._worker, _check, now, uri)
            except Exception as error:  # A fault of wkrules must not pass for a sound file.
                logging.exception("could not check %s", uri)
                message = f"wkrules failed while checking this file: {error!r}"
                self._found[uri] = {uri: [types.Diagnostic(_TOP, message, source="wkrules")]}
            if uri in self._edited:
                del self._edited[uri]
                self._shown.pop(uri, None)
            self._publish(now)
        self._publish(now)

    def _publish(self, now: Snapshot) -> None:
        merged: ByFile = {uri: [] for uri in (*self._shown, *self._found)}
        for found in self._found.values():
            for uri, own in found.items():
                known = merged.setdefault(uri, [])
                known += [one for one in own if one not in known]
        for uri, diagnostics in merged.items():
            if uri not in self._edited and diagnostics != self._shown.get(uri):
                self._shown[uri] = diagnostics
                self._server.text_document_publish_diagnostics(
                    types.PublishDiagnosticsParams(uri, diagnostics, now.versions.get(uri))
                )


def _check(now: Snapshot, uri: str) -> ByFile:
    found: ByFile = defaultdict(list)
    for one in assist.problems(*now.subject(uri), now.others(uri)):
        message = f"{one.message}\nhint: {one.hint}" if one.hint else one.message
        where = now.location(one)
        if where is None:
            where = types.Location(uri, _TOP)
            message = f"{one.path}:{one.line}:{one.column}: {message}" if one.path else message
        notes = [
            types.DiagnosticRelatedInformation(location, note)
            for place, note in one.notes
            if (location := now.location(place))
        ]
        found[where.uri].append(
            types.Diagnostic(
                where.range,
                message,
                severity=_SEVERITIES[one.severity],
                source="wkrules",
                related_information=notes or None,
            )
        )
    return found
