"""The requests that the server answers.

One thread does all the work, so that the other goes on reading edits and cancellations.
"""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from pathlib import Path
from typing import TypeVar

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from wkrules import assist
from wkrules.lsp.diagnostics import Diagnostics
from wkrules.lsp.documents import Lines, Snapshot
from wkrules.version import __version__

T = TypeVar("T")
_ITEM_KINDS = {
    "key": types.CompletionItemKind.Field,
    "keyword": types.CompletionItemKind.Keyword,
    "function": types.CompletionItemKind.Function,
    "property": types.CompletionItemKind.Property,
    "variable": types.CompletionItemKind.Variable,
    "event": types.CompletionItemKind.Event,
    "id": types.CompletionItemKind.EnumMember,
    "pack": types.CompletionItemKind.Module,
    "file": types.CompletionItemKind.File,
}

server = LanguageServer("wkrules", __version__, types.TextDocumentSyncKind.Full)
_worker = ThreadPoolExecutor(1)
_diagnostics = Diagnostics(server, _worker)


def serve() -> None:
    protocol = sys.stdout.buffer
    with redirect_stdout(sys.stderr):
        server.start_io(sys.stdin.buffer, protocol)


@server.feature(types.INITIALIZED)
def _watch_files(params: types.InitializedParams) -> None:
    """A pack that is not open may be changed by another program."""
    workspace = server.client_capabilities.workspace
    watching = workspace and workspace.did_change_watched_files
    if watching and watching.dynamic_registration:
        watchers = [types.FileSystemWatcher("**/*.{yaml,yml,csv,tsv,xlsx,zip}")]
        options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
        wanted = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        server.client_register_capability(types.RegistrationParams([wanted]))


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def _edited(params: types.DidCloseTextDocumentParams) -> None:
    _diagnostics.renew(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _disk_changed(params: types.DidSaveTextDocumentParams) -> None:
    _diagnostics.renew()


async def _ask(
    question: Callable[[Path, str, int, dict[Path, str]], T],
    params: types.HoverParams
    | types.CompletionParams
    | types.SignatureHelpParams
    | types.DefinitionParams,
) -> tuple[T | None, Snapshot]:
    """A request that is cancelled before its turn is never worked on."""
    now, uri = Snapshot(server.workspace), params.text_document.uri
    if uri not in now.lines:
        return None, now
    offset = now.lines[uri].offset(params.position)
    work = _worker.submit(question, *now.subject(uri), offset, now.others(uri))
    return await asyncio.wrap_future(work), now


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=["."]))
async def _complete(params: types.CompletionParams) -> list[types.CompletionItem]:
    found, now = await _ask(assist.completions, params)
    if found is None:
        return []
    span = now.lines[params.text_document.uri].range(found.start, found.end)
    return [
        types.CompletionItem(
            item.label,
            kind=_ITEM_KINDS[item.kind],
            detail=item.detail or None,
            documentation=item.doc or None,
            sort_text=f"{at:05}",
            text_edit=types.TextEdit(span, item.insert),
        )
        for at, item in enumerate(found.items)
    ]


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def _hover(params: types.HoverParams) -> types.Hover | None:
    found, now = await _ask(assist.hover, params)
    if found is None:
        return None
    # As Markdown, a pack's text could bring links and pictures.
    text = types.MarkupContent(types.MarkupKind.PlainText, f"{found.title}\n\n{found.doc}".strip())
    return types.Hover(text, now.lines[params.text_document.uri].range(found.start, found.end))


@server.feature(types.TEXT_DOCUMENT_SIGNATURE_HELP, types.SignatureHelpOptions(["(", ",", " "]))
async def _signature(params: types.SignatureHelpParams) -> types.SignatureHelp | None:
    found, _ = await _ask(assist.signature, params)
    if found is None:
        return None
    # By offsets, since `merge BLOCK BLOCK` has one name twice.
    units, parameters = server.workspace.position_codec.client_num_units, []
    end = len(found.label.replace("(", " ").split()[0])
    for name in found.parameters:
        start = found.label.index(name, end)
        end = start + len(name)
        span = units(found.label[:start]), units(found.label[:end])
        parameters.append(types.ParameterInformation(span))
    active = len(parameters) if found.active is None else found.active
    return types.SignatureHelp(
        [types.SignatureInformation(found.label, found.doc, parameters)], 0, active
    )


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
async def _definition(params: types.DefinitionParams) -> types.Location | None:
    found, now = await _ask(assist.definition, params)
    return now.location(found) if found else None


@server.feature(
    types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, types.SemanticTokensLegend(list(assist.KINDS), [])
)
async def _tokens(params: types.SemanticTokensParams) -> types.SemanticTokens | None:
    now, uri = Snapshot(server.workspace), params.text_document.uri
    if uri not in now.lines:
        return None
    work = _worker.submit(assist.highlights, *now.subject(uri), now.others(uri))
    return types.SemanticTokens(_encoded(await asyncio.wrap_future(work), now.lines[uri]))


def _encoded(highlights: list[assist.Highlight], lines: Lines) -> list[int]:
    """Five numbers for each, with its place counted from the one before."""
    data, line, last = [], 0, 0
    for one in highlights:
        down = lines.line_of(one.start) - line
        across = lines.position(one.start).character if down else lines.units(last, one.start)
        data += [down, across, lines.units(one.start, one.end), assist.KINDS.index(one.kind), 0]
        line, last = line + down, one.start
    return data
