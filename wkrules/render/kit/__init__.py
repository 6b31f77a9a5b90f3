"""A scenario or a pack as one HTML file to print, on A4 or Letter. It needs no other file."""

from pathlib import Path

from wkrules.analysis.trial_ground import TrialGround
from wkrules.content import Catalogue, Pack, Ruleset
from wkrules.engine import GameConfig
from wkrules.messages import Message
from wkrules.render.kit import contents, sheets
from wkrules.render.kit.cards import army_cards, deck_cards, small_cards
from wkrules.render.kit.chart import terrain_chart
from wkrules.render.kit.contents import Contents
from wkrules.render.kit.html import Html, element, joined
from wkrules.render.kit.labels import label_sheets
from wkrules.scenario.loading import LoadedScenario

__all__ = ["pack_kit", "scenario_kit"]

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def scenario_kit(loaded: LoadedScenario, label_size: float) -> str:
    """`label_size` is in millimetres."""
    front = [sheets.scenario_sheet(loaded), sheets.map_page(loaded)]
    return _document(contents.of_scenario(loaded), loaded.config, front, label_size)


def pack_kit(catalogue: Catalogue, rules: Ruleset, pack: Pack, label_size: float) -> str:
    found = contents.of_pack(catalogue, rules, pack)
    return _document(found, rules, sheets.pack_sheets(found, pack.text), label_size)


def _document(found: Contents, game: GameConfig | Ruleset, front: list[Html], size: float) -> str:
    """What is read comes first, and then what is cut out."""
    ground = TrialGround(game, found.pieces)
    reference = joined(terrain_chart(found, ground), army_cards(found, ground))
    parts = [
        *front,
        element("section", reference, class_="page"),
        small_cards(found),
        *deck_cards(found),
        *label_sheets(found, ground, size),
    ]
    style = Path(__file__).with_name("kit.css").read_text(encoding="utf-8")
    lines = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        element("title", found.name),
        f"<style>\n{style}</style>",
        element("p", Message("kit.advice"), class_="advice"),
        *filter(None, parts),
        "</html>\n",
    ]
    return "\n".join(lines)
