"""`wkrules lsp`, as an editor meets it: a process, over standard input and output."""

import asyncio
import random
import re
import sys
from contextlib import contextmanager

import pytest
from assist.mangling import FILES, mangled
from lsprotocol import types
from pygls.lsp.client import LanguageClient

PACK = """\
format: 1
pack: {id: marsh}
units:
  newt: {name: 🐸蛙, steps: 3, combat: B2, move: 2, cost: 2}
"""
GAME = """\
format: 1
packs: [marsh]
map: {grid: . .}
players:
  red: {blocks: {ned: {unit: newt, at: A1}}}
  blue: {}
"""
# Before the effect stand a line separator, and characters of two, three and four bytes.
WIDE = "\ufeff" + (
    GAME + "text: 'a\u2028b'\nspecial_rules:\n"
    "  own: {name: é蛙🐸🐸, effects: 'on hit { say(\"🐸\"); heal(block, block.stesp) }'}\n"
).replace("\n", "\r\n")


class Editor:
    def __init__(self, loop, folder, encoding):
        self.loop, self.folder, self.encoding = loop, folder, encoding
        self.client = LanguageClient("tests", "1")
        self.texts, self.versions, self.published, self.shown = {}, {}, [], {}
        self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda one: self._show(one))

    def _show(self, params):
        self.published.append(params)
        self.shown[params.uri] = params

    def run(self, work):
        return self.loop.run_until_complete(asyncio.wait_for(work, 60))

    def ask(self, method, params):
        async def asked():
            return await self.client.protocol.send_request_async(method, params)

        return self.run(asked())

    def uri(self, name):
        return name if ":" in name else (self.folder / name).as_uri()

    def write(self, name, text):
        uri = self.uri(name)
        version = self.versions[uri] = self.versions.get(uri, 0) + 1
        if uri in self.texts:
            change = types.TextDocumentContentChangeWholeDocument(text)
            document = types.VersionedTextDocumentIdentifier(version=version, uri=uri)
            params = types.DidChangeTextDocumentParams(document, [change])
            self.client.text_document_did_change(params)
        else:
            item = types.TextDocumentItem(uri, "yaml", version, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        self.texts[uri] = text

    def close(self, uri):
        del self.texts[uri]
        document = types.TextDocumentIdentifier(uri)
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(document))

    def diagnostics(self, name, *words):
        """Waits until there is one for each of the words, and no other; if given `...`, for any."""
        uri = self.uri(name)

        def have_come():
            shown = self.shown.get(uri)
            if not shown or (uri in self.texts and shown.version != self.versions[uri]):
                return False
            messages = [one.message for one in shown.diagnostics]
            return words == (...,) or (
                len(messages) == len(words) and all(map(str.__contains__, messages, words))
            )

        async def wait():
            while not have_come():
                await asyncio.sleep(0.01)

        self.run(wait())
        return self.shown[uri].diagnostics

    def _codec(self):
        return ("utf-8", 1) if self.encoding == "utf-8" else ("utf-16-le", 2)

    def position(self, text, offset):
        (codec, size), lines = self._codec(), re.split("\r\n|\r|\n", text[:offset])
        return types.Position(len(lines) - 1, len(lines[-1].encode(codec, "surrogatepass")) // size)

    def cut(self, text, line, start, end):
        codec, size = self._codec()
        return re.split("\r?\n", text)[line].encode(codec)[start * size : end * size].decode(codec)

    def within(self, text, span):
        return self.cut(text, span.start.line, span.start.character, span.end.character)

    def at(self, method, name, offset):
        uri = self.uri(name)
        position = self.position(self.texts[uri], offset)
        method = f"textDocument/{method}"
        params = types.METHOD_TO_TYPES[method][2](types.TextDocumentIdentifier(uri), position)
        return self.ask(method, params)

    def tokens(self, name):
        params = types.SemanticTokensParams(types.TextDocumentIdentifier(self.uri(name)))
        return self.ask(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, params).data


@contextmanager
def started(folder, encoding):
    (folder / "marsh").mkdir()
    (folder / "marsh" / "pack.yaml").write_text(PACK, "utf-8")
    with asyncio.Runner() as runner:
        editor = Editor(runner.get_loop(), folder, encoding)
        client = editor.client
        editor.run(client.start_io(sys.executable, "-m", "wkrules", "lsp", "--stdio"))
        try:
            general = types.GeneralClientCapabilities(position_encodings=[encoding])
            able = types.ClientCapabilities(general=general)
            hello = types.InitializeParams(able, root_uri=folder.as_uri())
            editor.capabilities = editor.ask(types.INITIALIZE, hello).capabilities
            yield editor
            editor.ask(types.SHUTDOWN, None)
        finally:
            client.exit(None)
            editor.run(client.stop())
        assert editor.run(client._server.stderr.read()).decode() == ""
        assert client._server.returncode == 0


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with started(tmp_path_factory.mktemp("work é #1"), "utf-16") as editor:
        yield editor


@pytest.fixture
def editor(running):
    yield running
    for uri in list(running.texts):
        running.close(uri)


def check_positions(editor):
    assert editor.capabilities.position_encoding == editor.encoding
    editor.write("game.yaml", WIDE)
    (mistake,) = editor.diagnostics("game.yaml", "a block has no `stesp`\nhint: did you mean")
    assert editor.within(WIDE, mistake.range) == "stesp"

    items = editor.at("completion", "game.yaml", WIDE.index("esp"))
    steps = next(item for item in items if item.label == "steps")
    assert editor.within(WIDE, steps.text_edit.range) == "st"

    hover = editor.at("hover", "game.yaml", WIDE.index("heal"))
    assert (editor.within(WIDE, hover.range), hover.contents.value[:5]) == ("heal", "heal(")

    help_ = editor.at("signatureHelp", "game.yaml", WIDE.index("block.st"))
    start, end = help_.signatures[0].parameters[help_.active_parameter].label
    assert editor.cut(help_.signatures[0].label, 0, start, end) == "steps: number"

    home = editor.at("definition", "game.yaml", WIDE.index("newt"))
    assert (home.uri, editor.within(PACK, home.range)) == (editor.uri("marsh/pack.yaml"), "newt")

    data, line, start, words = editor.tokens("game.yaml"), 0, 0, {}
    for down, across, length, kind, _ in zip(*[iter(data)] * 5, strict=True):
        line, start = line + down, across + (0 if down else start)
        legend = editor.capabilities.semantic_tokens_provider.legend.token_types
        words[editor.cut(WIDE, line, start, start + length)] = legend[kind]
    assert words == {
        **{"on": "keyword", "hit": "event", "say": "function", '"🐸"': "string"},
        **{"heal": "function", "block": "variable", "stesp": "property"},
    }

    editor.write("game.yaml", first := "\ufeff{name: 🐸, fromat: 1, extends: duel}")
    assert editor.within(first, editor.diagnostics("game.yaml", ...)[0].range) == "fromat"


def test_positions_in_utf_16(editor):
    check_positions(editor)


def test_positions_in_utf_8(tmp_path):
    with started(tmp_path, "utf-8") as editor:
        check_positions(editor)


def test_a_scenario_follows_the_unsaved_pack_that_it_uses(editor):
    editor.write("game.yaml", GAME)
    editor.diagnostics("game.yaml")
    editor.write("marsh/pack.yaml", PACK.replace("newt", "eft"))
    editor.diagnostics("game.yaml", "no unit is called `newt`")
    editor.write("marsh/pack.yaml", PACK.replace("cost: 2", "cost: 2, traits: [flier]"))
    editor.diagnostics("marsh/pack.yaml", "did you mean `flyer`")  # Once, though both find it.
    editor.close(editor.uri("marsh/pack.yaml"))
    editor.diagnostics("marsh/pack.yaml")
    editor.diagnostics("game.yaml")


def test_a_new_file_of_a_packs_folder_is_part_of_it(editor):
    editor.write("marsh/more.yaml", "units:\n  eft: {extends: newt}\n  toad: {extends: nwet}\n")
    editor.diagnostics("marsh/more.yaml", "did you mean `newt`")


def test_a_mistake_in_a_file_that_is_not_open_is_shown_there(editor):
    (broken := editor.folder / "fen.yaml").write_text("format: 1\npack: {id: fen, nmae: x}\n")
    editor.write("game.yaml", GAME.replace("[marsh]", "[marsh, fen.yaml]"))
    editor.diagnostics("fen.yaml", "unknown key `nmae`")
    broken.write_text("format: 1\npack: {id: fen}\n")
    editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([]))
    editor.diagnostics("fen.yaml")


def test_an_untitled_text_is_checked_as_if_in_the_workspace(editor):
    editor.write("untitled:Untitled-1", GAME.replace("A1", "A9"))
    editor.diagnostics("untitled:Untitled-1", "A9 is not on the map")


def test_texts_that_were_typed_past_are_not_checked(editor):
    for number in range(3, 60):
        editor.write("fast.yaml", GAME.replace("A1", f"A{number}"))
    editor.diagnostics("fast.yaml", "A59 is not on the map")
    assert sum(one.uri == editor.uri("fast.yaml") for one in editor.published) < 20


def test_mangled_texts_are_all_answered(editor):
    rng = random.Random(2)
    for _ in range(5):
        text, offset = mangled(rng.choice(FILES[1:]).read_text("utf-8"), rng)
        editor.write("own.yaml", text)
        for method in ("completion", "hover", "signatureHelp", "definition"):
            editor.at(method, "own.yaml", offset)  # An error in reply would be raised.
        assert len(editor.tokens("own.yaml")) % 5 == 0
        found = editor.diagnostics("own.yaml", ...)
        assert not any("wkrules failed" in one.message for one in found)
