"""A whole position: the map, then tables of what the map has no room for."""

from rich.text import Text

from wkrules.content import Ruleset
from wkrules.engine import BlockView, View
from wkrules.messages import Message
from wkrules.render.hands import card_table
from wkrules.render.hexmap import text_map
from wkrules.render.lines import Piece, paragraphs, table, with_commas
from wkrules.render.naming import Naming
from wkrules.render.players import Players


def position(view: View, rules: Ruleset, width: int, names: Naming | None = None) -> list[Text]:
    names = names or Naming(rules, view)
    places = [text_map(view, rules, width), city_table(view, rules), site_table(view, rules)]
    pieces = [block_table(view, names), artifact_table(view, names), card_table(view, rules)]
    return paragraphs([*places, *pieces, variable_table(view, names)])


def heads(*columns: str) -> list[str]:
    """The titles of a table's columns, by their keys in the messages."""
    return [column and str(Message(f"column.{column}")) for column in columns]


def city_table(view: View, rules: Ruleset) -> list[Text]:
    players = Players(view.sides)
    rows = [
        (
            hex_,
            rules.phrases.word(city.name),
            str(city.value),
            str(Message("cell.port")) if city.port else "",
            players.name(city.controller) if city.controller else str(Message("cell.nobody")),
            players.name(city.home or ""),
            str(city.gold),
        )
        for hex_, city in view.cities.items()
    ]
    return table(rows, heads("hex", "city", "value", "port", "held_by", "home_of", "gold"))


def site_table(view: View, rules: Ruleset) -> list[Text]:
    rows = [(hex_, rules.sites[site].name) for hex_, here in view.sites.items() for site in here]
    return table(rows, heads("hex", "site"))


def whereabouts(block: BlockView, names: Naming | None = None) -> str:
    """Its hex, and its remarks."""
    where = block.hex or str(Message("cell.to_come"))
    return " ".join(filter(None, [where, remarks(block, names)]))


def remarks(block: BlockView, names: Naming | None = None) -> str:
    """How it is out of the fight, and whom it is borrowed from. Empty for most blocks."""
    lent = block.borrowed_from and str(Message("remark.borrowed", player=block.borrowed_from))
    return with_commas([standing(block, names), lent])


def standing(block: BlockView, names: Naming | None = None) -> str:
    carrier = names.called(block.carrier) if names and block.carrier else block.carrier
    return str(Message(f"status.{block.aside}", carrier=carrier)) if block.aside else ""


def block_table(view: View, names: Naming) -> list[Text]:
    """A row for each block that can be seen, and one for a player's hidden blocks in a hex."""
    players = Players(view.sides)
    rows: list[tuple[Piece, ...]] = []
    blocks = (*view.blocks, *view.waiting_blocks)
    for block in dict.fromkeys(blocks):
        where = (whereabouts(block, names), players.name(block.owner))
        if block.name:
            traits = with_commas(names.rules.traits[trait].name for trait in block.traits or ())
            piece, figures = names.piece(block.name), (str(block.steps), block.rating or "")
            rows.append((*where, piece.name, piece.other_kind, *figures, traits))
        else:
            hidden = Message("cell.hidden", count=blocks.count(block))
            rows.append((*where, str(hidden), "", "", "", ""))
    return table(rows, heads("hex", "player", "block", "unit", "steps", "combat", "traits"))


def artifact_table(view: View, names: Naming) -> list[Text]:
    rows = []
    for one in view.artifacts:
        piece = names.piece(one.name)
        carrier = names.called(one.carrier) if one.carrier else str(Message("cell.nobody"))
        rows.append((one.hex, piece.name, piece.other_kind, str(one.steps), carrier))
    return table(rows, heads("hex", "artifact", "kind", "steps", "carrier"))


def variables(view: View, names: Naming) -> list[tuple[str, str, str]]:
    """Each one's name, its holder if it has one, and its value."""
    rows, declared = [], names.rules.variables
    for key, value in view.variables.items():
        id_ = max((id_ for id_ in declared if f".{key}".endswith(f".{id_}")), key=len)
        holder = key.removesuffix(id_).removesuffix(".")
        rows.append((declared[id_].name, str(names.thing(holder)), str(names.thing(value))))
    return rows


def variable_table(view: View, names: Naming) -> list[Text]:
    return table(variables(view, names), heads("variable", "holder", "value"))
