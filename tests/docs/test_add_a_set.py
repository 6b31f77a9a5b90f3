"""The walk-through's files are written out, and its commands run on them."""

import re
import shlex
from pathlib import Path

from click.testing import CliRunner

from wkrules import load_scenario
from wkrules.cli import main

PAGE = Path(__file__).parents[2] / "docs" / "add-a-set.md"
BLOCKS = re.findall(r"^```(\w*)\n(.*?)^```$", PAGE.read_text(encoding="utf-8"), re.M | re.S)


def test_the_page_works_from_top_to_bottom(tmp_path, monkeypatch):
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
            result = CliRunner().invoke(main, args, catch_exceptions=False)
            assert result.exit_code == 0, f"{command}\n{result.output}"
            assert "warning:" not in result.output, command
            outputs[command] = result.output

    assert "1 passed" in outputs["wkrules test trial.yaml"]
    (report,) = [text for command, text in outputs.items() if "simulate" in command]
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
