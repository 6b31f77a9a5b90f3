"""Runs every YAML block in the README and the docs.

A block is one of these, or it fails:

- a scenario, which is loaded and its script played;
- a pack, or some of a pack's sections, which is loaded;
- either of those after `# file: NAME`, which the page's other blocks can then refer to;
- a quotation after `# from: PATH`, whose lines must stand together in that file.
"""

import re
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import pytest
import yaml

from wkrules.content.kinds import SECTIONS
from wkrules.documents import InvalidFile, Problems
from wkrules.scenario.checking import find_targets, load_pack
from wkrules.scenario.complaints import ScriptFailure
from wkrules.scenario.loading import load
from wkrules.scenario.runner import play_script

ROOT = Path(__file__).parents[2]
FENCE = re.compile(r"^( *)(```+|~~~+) *ya?ml\b.*\n((?s:.*?))^ *\2", re.MULTILINE | re.IGNORECASE)
PACK_SECTIONS = {*SECTIONS, "patch", "remove"}


class Block(NamedTuple):
    line: int
    text: str

    def marked(self, word):
        found = re.match(rf"# {word}: *(\S+)", self.text)
        return found and found[1]


def blocks_of(page):
    return [
        Block(page.count("\n", 0, found.start()) + 1, dedent(found[3]))
        for found in FENCE.finditer(page)
    ]


def check_quotation(block):
    quoted = dedent(block.text.partition("\n")[2]).strip("\n")
    source = (ROOT / block.marked("from")).read_text("utf-8").splitlines()
    size = len(quoted.splitlines())
    passages = (dedent("\n".join(source[at : at + size])) for at in range(len(source)))
    assert quoted and quoted in passages, f"this is not in {block.marked('from')}:\n{quoted}"


def run(block, page, folder):
    if block.marked("from"):
        return check_quotation(block)
    # A file that the page gives twice is as it was last given before this block.
    later = [other for other in page if other.line > block.line]
    for other in [*reversed(later), *(other for other in page if other not in later)]:
        if name := other.marked("file"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(other.text, "utf-8")
    document = yaml.load(block.text, yaml.BaseLoader)
    keys = set(document) - {"format"} if isinstance(document, dict) else set()
    is_scenario = {"map", "players"} <= keys or "extends" in keys
    is_fragment = keys and keys <= PACK_SECTIONS
    assert is_scenario or is_fragment or "pack" in keys, "not a scenario, a pack or a quotation"

    path, text = folder / (block.marked("file") or "example.yaml"), block.text
    path.write_text(text, "utf-8")
    if is_scenario:
        loaded = load(path, Problems())
        play_script(loaded.new_game(), loaded.script)
        return
    (target,), _ = find_targets([str(path)])
    if is_fragment and not (block.marked("file") and target.path.is_dir()):
        header = "pack: {id: example, requires: [catalogue, tiles]}\n"
        path.write_text(text + header + "format: 1\n" * ("format" not in document), "utf-8")
    load_pack(target.path if block.marked("file") else path, Problems())


PAGES = {
    path.relative_to(ROOT).as_posix(): blocks_of(path.read_text("utf-8"))
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}
EXAMPLES = [
    pytest.param(block, page, id=f"{name}:{block.line}")
    for name, page in PAGES.items()
    for block in page
]


@pytest.mark.parametrize(("block", "page"), EXAMPLES)
def test_example(block, page, tmp_path):
    run(block, page, tmp_path)


def test_every_form_of_fence_is_found():
    page = "```yaml\na: 1\n```\n```sh\nls\n```\n- item\n  ```yml title\n  b: 2\n  ```\n"
    assert blocks_of(page) == [Block(1, "a: 1\n"), Block(8, "b: 2\n")]
    assert PAGES["docs/scenarios.md"]


@pytest.mark.parametrize(
    ("text", "failure"),
    [
        ("script: []\n", AssertionError),
        ("- move a B1\n", AssertionError),
        ("# from: content/core/terrain.yaml\nsymbol: nowhere\n", AssertionError),
        ("# from: content/core/terrain.yaml\n", AssertionError),
        ("units: {a: {steps: 9}}\n", InvalidFile),
        ("# file: a.yaml\nformat: 1\npack: {id: a, requires: [b.yaml]}\n", InvalidFile),
        ("format: 1\nextends: duel\nscript: [{turn: 1, expect: turn == 9}]\n", ScriptFailure),
    ],
)
def test_a_bad_example_fails(text, failure, tmp_path):
    block = Block(1, text)
    with pytest.raises(failure):
        run(block, [block], tmp_path)
