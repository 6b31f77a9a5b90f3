"""A scenario or a pack as one HTML file to print, on A4 or Letter. It needs no other file."""

from pathlib import Path

from wkrules.analysis.trial_ground import TrialGround
from wkrules.content import Pack, Ruleset
from wkrules.engine import GameConfig
from wkrules.messages import Message, spoken
from wkrules.render.kit import contents, sheets
from wkrules.render.kit.cards import army_cards, deck_cards, small_cards
from wkrules.render.kit.chart import terrain_chart
from wkrules.render.kit.contents import Contents
from wkrules.render.kit.html import Html, element, joined
from wkrules.render.kit.labels import label_sheets
from wkrules.render.library import Library
from wkrules.render.svg.markup import escaped, sans, serif
from wkrules.scenario.loading import LoadedScenario
from wkrules.translating import shown

__all__ = ["pack_kit", "scenario_kit"]

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def scenario_kit(loaded: LoadedScenario, label_size: float) -> str:
    """`label_size` is in millimetres."""
    told = shown(loaded)
    front = [sheets.scenario_sheet(told), sheets.map_page(told)]
    return _document(contents.of_scenario(told), loaded.config, front, label_size)


def pack_kit(library: Library, told: Ruleset, pack: Pack, label_size: float) -> str:
    """`told` is the library's rules as they are shown."""
    found = contents.of_pack(library.catalogue, told, pack)
    front = sheets.pack_sheets(found, told.phrases.word(pack.text))
    return _document(found, library.rules, front, label_size)


def _document(found: Contents, game: GameConfig | Ruleset, front: list[Html], size: float) -> str:
    """What is read comes first, and then what is cut out. `game` is in its authors' own words."""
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
        f'<!doctype html>\n<html lang="{escaped(spoken().code)}">\n<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        element("title", found.name),
        f"<style>\n:root {{ --sans: {sans()}; --serif: {serif()} }}\n{style}</style>",
        element("p", Message("kit.advice"), class_="advice"),
        *filter(None, parts),
        "</html>\n",
    ]
    return "\n".join(lines)
