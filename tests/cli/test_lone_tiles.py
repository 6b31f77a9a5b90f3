"""`map` of a tile, and what `show` says of a pack and of a spell made from a pattern."""

import pytest
from inputs.command import wkrules

PACK = """\
format: 1
pack: {id: moors, requires: [patterns]}
spells: {hop: {extends: patterns.teleport, figures: {range: 2}}}
sites:
  well: {actions: {drink: {text: Heals a step., phase: move, effect: 'heal(here.blocks, 1)'}}}
tiles:
  moor: {grid: ". .", cities: {A1: {name: Peel}}, hexsides: {A1-B1-e: road}}
"""


@pytest.fixture(autouse=True)
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "moors.yaml").write_text(PACK)


def test_a_tile_by_its_id_or_its_pack(tmp_path):
    drawn = wkrules("map", "moors.yaml").stdout
    assert "Peel" in drawn
    assert "Off its edge: B1-e road." in drawn
    assert wkrules("map", "moor", "--pack", "moors.yaml", "-o", "moor.svg").exit_code == 0
    assert "Peel" in (tmp_path / "moor.svg").read_text("utf-8")
    assert "wkrules map weald --pack tiles" in wkrules("map", "tiles", "-o", "all.svg").stderr
    assert "did you mean `weald`?" in wkrules("map", "wealld").stderr


def test_show_gives_a_packs_orders_and_leaves_out_a_patterns_defaults():
    assert "drink  Heals a step." in wkrules("show", "moors", "--pack", "moors.yaml").stdout
    card = wkrules("show", "hop", "--pack", "moors.yaml").stdout
    assert (card.count("figures."), "spells.yaml" in card) == (1, False)
