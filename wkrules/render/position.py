"""A whole position: the map, then tables of what the map has no room for."""

from rich.text import Text

from wkrules.content import Ruleset
from wkrules.engine import BlockView, View
from wkrules.messages import Message
from wkrules.render.hands import card_table
from wkrules.render.hexmap import text_map
from wkrules.render.lines import Piece, paragraphs, table, value_words
from wkrules.render.players import Players


def position(view: View, rules: Ruleset, width: int) -> list[Text]:
    tables = (city_table, site_table, block_table, artifact_table, card_table, variable_table)
    return paragraphs([text_map(view, rules, width), *(make(view, rules) for make in tables)])


def city_table(view: View, rules: Ruleset) -> list[Text]:
    players = Players(view.sides)
    rows = [
        (
            hex_,
            city.name,
            str(city.value),
            "port" if city.port else "",
            players.name(city.controller) if city.controller else "nobody",
            players.name(city.home or ""),
            str(city.gold),
        )
        for hex_, city in view.cities.items()
    ]
    return table(rows, ("Hex", "City", "Value", "Port", "Held by", "Home of", "Gold"))


def site_table(view: View, rules: Ruleset) -> list[Text]:
    rows = [(hex_, rules.sites[site].name) for hex_, here in view.sites.items() for site in here]
    return table(rows, ("Hex", "Site"))


def whereabouts(block: BlockView) -> str:
    """Its hex, and its remarks."""
    return " ".join(filter(None, [block.hex or "to come", remarks(block)]))


def remarks(block: BlockView) -> str:
    """How it is out of the fight, and whom it is borrowed from. Empty for most blocks."""
    lent = block.borrowed_from and str(Message("remark.borrowed", player=block.borrowed_from))
    return ", ".join(filter(None, [standing(block), lent]))


def standing(block: BlockView) -> str:
    return str(Message(f"status.{block.aside}", carrier=block.carrier or "")) if block.aside else ""


def block_table(view: View, rules: Ruleset) -> list[Text]:
    """A row for each block that can be seen, and one for a player's hidden blocks in a hex."""
    players = Players(view.sides)
    rows: list[tuple[Piece, ...]] = []
    blocks = (*view.blocks, *view.waiting_blocks)
    for block in dict.fromkeys(blocks):
        where = (whereabouts(block), players.name(block.owner))
        if block.name and block.unit:
            traits = ", ".join(rules.traits[trait].name for trait in block.traits or ())
            unit = rules.units[block.unit].name
            rows.append((*where, block.name, unit, str(block.steps), block.rating or "", traits))
        else:
            rows.append((*where, f"{blocks.count(block)} hidden", "", "", "", ""))
    return table(rows, ("Hex", "Player", "Block", "Unit", "Steps", "Combat", "Traits"))


def artifact_table(view: View, rules: Ruleset) -> list[Text]:
    rows = [
        (one.hex, one.name, rules.artifacts[one.kind].name, str(one.steps), one.carrier or "nobody")
        for one in view.artifacts
    ]
    return table(rows, ("Hex", "Artifact", "Kind", "Steps", "Carried by"))


def variable_table(view: View, rules: Ruleset) -> list[Text]:
    rows = []
    for key, value in view.variables.items():
        id_ = max((id_ for id_ in rules.variables if f".{key}".endswith(f".{id_}")), key=len)
        holder = key.removesuffix(id_).removesuffix(".")
        rows.append((rules.variables[id_].name, holder, value_words(value)))
    return table(rows, ("Variable", "Of", "Value"))
