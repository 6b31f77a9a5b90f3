"""The walk-through's files are written out, and its commands run on them."""

import re
import shlex
from pathlib import Path

import openpyxl
from click.testing import CliRunner

from wkrules import load_scenario
from wkrules.cli import main

PAGE = Path(__file__).parents[2] / "docs" / "add-a-set.md"
TEXT = PAGE.read_text(encoding="utf-8")
BLOCKS = re.findall(r"^```(\w*)\n(.*?)^```$", TEXT, re.M | re.S)
TABLES = re.findall(r"^On the \*\*(\w+)\*\* sheet.*?\n\n(.*?)\n\n", TEXT, re.M | re.S)
QUICKER = {
    "price": ["midges", "--battles", "4", "--jobs", "1"],
    "simulate": ["--games", "1", "--jobs", "1"],
}


def fill_in(name):
    book = openpyxl.load_workbook(name)
    for title, table in TABLES:
        headings, _, *rows = (
            [c.strip() for c in row.split("|")[1:-1]] for row in table.split("\n")
        )
        columns = {cell.value: cell.column for cell in book[title][1]}
        for row in rows:
            book[title].append(
                {columns[h]: cell for h, cell in zip(headings, row, strict=True) if cell}
            )
    book.save(name)


def test_the_page_works_from_top_to_bottom(tmp_path, monkeypatch, no_workers):
    monkeypatch.chdir(tmp_path)
    outputs = {}
    for language, text in BLOCKS:
        if language == "yaml":
            header = re.match(r"# file: (\S+)\n", text)
            assert header, f"this block does not name its file:\n{text}"
            Path(header[1]).write_text(text, encoding="utf-8")
            continue
        assert language == "sh"
        for command in text.splitlines():
            program, *args = shlex.split(command)
            assert program == "wkrules"
            result = CliRunner().invoke(
                main, args + QUICKER.get(args[0], []), catch_exceptions=False
            )
            assert result.exit_code == 0, f"{command}\n{result.output}"
            assert "warning:" not in result.output, command
            outputs[command] = result.output
            if "--sheet" in args:
                fill_in(f"{args[2]}.xlsx")

    assert "Roll 6 dice at firepower 2." in outputs["wkrules show midges --pack fens.xlsx"]
    assert "midges" in outputs["wkrules price --pack fens.xlsx"].lower()
    assert all(
        name in Path("fens.html").read_text("utf-8") for name in ("Gaff", "Poultice", "Yeti")
    )
    pools = load_scenario("seven-kings", packs="fens.zip").start().view(None).pools
    assert [pool["reed_lurker"] for pool in pools.values() if "gaff" in pool] == [2]
    assert "1 passed" in outputs["wkrules test trial.yaml"]
    (report,) = [text for command, text in outputs.items() if "--pack marsh-set" in command]
    assert re.search(r"bog_hag.*^Spells.*leeches.*^Artifacts.*eel_spear", report, re.M | re.S)
    pools = load_scenario("game.yaml").start().view(None).pools
    assert pools["orange"]["bog_hag"] == 1
    assert pools["orange"]["raft_raiders"] == 2
    assert "bog_hag" not in pools["green"]
    assert "requires: [./marsh.yaml]" in Path("mine.yaml").read_text(encoding="utf-8")


def test_its_links_lead_somewhere():
    links = re.findall(r"\]\(([^)#]+)", PAGE.read_text(encoding="utf-8"))
    assert links
    assert [link for link in links if not (PAGE.parent / link).exists()] == []
