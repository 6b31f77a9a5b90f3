"""A card says all there is to know of one entry or pack: as plain data, and for a terminal."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.text import Text

from wkrules.board import DIRECTIONS
from wkrules.content import Entry, Pack
from wkrules.content.kinds import PIECES, SECTIONS
from wkrules.render.columns import fitted, glossary
from wkrules.render.language import call_of, result_of
from wkrules.render.library import Library, place_data, place_words
from wkrules.render.lines import line, paragraphs, value_words, wrapped
from wkrules.render.origins import Value, values_of
from wkrules.render.patterns import drawn_pattern, pattern_card, pattern_tables

Card = dict[str, Any]

_USERS = {"spell": "Known by", "trait": "Had by", "unit": "In", "artifact": "In", "card": "In"}


def entry_card(library: Library, entry: Entry) -> Card:
    card: Card = {
        "kind": entry.kind,
        "id": entry.full_id,
        "pack": entry.pack.id,
        **place_data(entry.key.place),
    }
    if entry.removed:
        card |= {"stand_in": entry.in_game.full_id} if entry.stand_in else {}
        return card | {
            "name": str(entry.key),
            "text": "",
            "removed": place_data(entry.removed.place),
        }
    if entry.takes_over:
        card["stand_ins"] = {old.full_id: new.id for old, new in entry.takes_over.items()}
    values = [value for value in values_of(entry) if not _is_a_patterns_workings(value)]
    if entry.kind == "option":
        values += _chosen(library, entry)
    if function := getattr(library.compiled(entry), "function", None):
        card |= {"written": call_of(function), "gives": result_of(function), "acts": function.acts}
    actions = getattr(library.compiled(entry), "actions", {}).values()
    return card | {
        "name": library.name(entry),
        "text": library.text(entry),
        "extends": [parent.full_id for parent in entry.ancestors],
        "patterns": [parent.full_id for parent in entry.ancestors if parent.is_pattern],
        "values": [_value(entry, value) for value in values],
        "actions": [{"id": action.id, "text": action.text} for action in actions],
        "traits": _related(library, entry, "trait"),
        "spells": _related(library, entry, "spell"),
        "used_by": library.users(entry),
    }


def _is_a_patterns_workings(value: Value) -> bool:
    is_a_patterns = value.layer is not None and value.layer.entry.is_pattern
    return is_a_patterns and value.key.partition(".")[0] not in ("figures", "level", "phase")


def pack_card(library: Library, pack: Pack) -> Card:
    entries = library.catalogue.entries
    defined = {
        section: [str(e.key) for e in entries if e.pack is pack and e.kind == kind]
        for section, kind in SECTIONS.items()
    }
    removed = [
        e for e in entries if e.removed and library.catalogue.pack_at(e.removed.place) is pack
    ]
    orders = [
        {"id": action.id, "text": action.text}
        for action in library.rules.all_actions
        if library.catalogue.pack_at(action.place) is pack
    ]
    return {
        "kind": "pack",
        "id": pack.id,
        **place_data(pack.place),
        "name": library.rules.phrases.word(pack.name),
        "text": library.rules.phrases.word(pack.text).strip(),
        "version": pack.version,
        "needs": pack.needs,
        "requires": [str(wanted) for wanted in pack.wanted],
        "defines": {section: ids for section, ids in defined.items() if ids},
        "orders": list({order["id"]: order for order in orders}.values()),
        "patches": [e.full_id for e in entries if any(by is pack for by, _ in e.patches)],
        "removes": [entry.full_id for entry in removed],
        "patterns": [
            pattern_card(one) for one in library.rules.patterns if one.id.startswith(f"{pack.id}.")
        ],
    }


def _value(entry: Entry, value: Value) -> dict[str, Any]:
    layer = value.layer
    return {
        "key": value.key,
        "value": value.value,
        "published": value.published,
        **place_data(value.place),
        "inherited_from": layer.entry.full_id if layer and layer.entry is not entry else None,
        "patched_by": layer.patcher.id if layer and layer.patcher else None,
    }


def _chosen(library: Library, option: Entry) -> list[Value]:
    """An option's value, if a scenario has set it."""
    place = library.rules.option_places[option.key]
    if option.table is None or place == option.table.place_of("default"):
        return []
    value = library.compiled(option)
    return [Value("value", list(value) if isinstance(value, tuple) else value, place, None, False)]


def _related(library: Library, entry: Entry, kind: str) -> list[dict[str, Any]]:
    compiled = library.compiled(entry)
    if kind == "spell":
        spells = [library.rules.spells[id_] for id_ in getattr(compiled, "spells", ())]
        return [{"id": s.id, "text": s.text, "level": s.level, "phase": s.phase} for s in spells]
    own = getattr(compiled, "traits", getattr(compiled, "includes", ()))
    traits = [library.rules.traits[id_] for id_ in library.rules.with_included(own)]
    return [{"id": trait.id, "text": trait.text} for trait in traits]


def drawn(card: Card, width: int, picture: Sequence[Text] = ()) -> list[Text]:
    """A card for a terminal. `picture` is a tile's map, which stands for its grid and hexsides."""
    if card["kind"] == "pattern":
        return drawn_pattern(card, width)
    title = line(line(card["name"], style="bold"), f"  {card['kind']} {card['id']}")
    parts = [[title, line(place_words(card), style="dim")], _prose(card["text"], width), [*picture]]
    if "stand_in" in card:
        parts.append([line(f"Replaced by {card['stand_in']}, at {place_words(card['removed'])}")])
    elif "removed" in card:
        parts.append([line(f"Removed at {place_words(card['removed'])}")])
    elif card["kind"] == "pack":
        facts = {key: card[key] for key in ("version", "needs", "requires")} | card["defines"]
        facts |= {key: card[key] for key in ("patches", "removes")}
        parts.append(glossary([(key, value_words(v)) for key, v in facts.items() if v], width))
        if orders := [(order["id"], order["text"]) for order in card["orders"]]:
            parts.append([line("Orders", style="bold"), *glossary(orders, width)])
        parts.append(pattern_tables(card["patterns"], width))
    else:
        parts += _entry_parts(card, width, has_map=bool(picture))
    return paragraphs(parts)


def _entry_parts(card: Card, width: int, *, has_map: bool) -> Iterator[list[Text]]:
    def is_shown_elsewhere(value: dict[str, Any]) -> bool:
        first, last = value["key"].partition(".")[0], value["key"].rpartition(".")[2]
        if value["inherited_from"] in card["patterns"] and not value["patched_by"]:
            return bool(first == "figures")
        if value["inherited_from"] or value["patched_by"]:
            return False
        if has_map and first in ("grid", "hexsides"):
            return not last.lower().endswith(DIRECTIONS)  # The map ends at the tile's edge.
        return last in ("name", "text") and first in (last, "actions")

    if "written" in card:
        gives = f" gives {card['gives']}" if card["gives"] else ""
        where = "Only a body can call it." if card["acts"] else "Any effect can call it."
        yield _prose(f"{card['written']}{gives}. {where}", width)
    yield _values(card, [v for v in card["values"] if not is_shown_elsewhere(v)], width)
    if card["patterns"]:
        command = f"`wkrules show {card['patterns'][0]}`"
        yield _prose(f"Any other figure has the default that {command} lists.", width)
    if card["kind"] in PIECES:
        keys = list(dict.fromkeys(value["key"] for value in card["values"] if value["published"]))
        published = f"Published: {value_words(keys)}. Other" if keys else "All"
        yield _prose(f"{published} figures are the pack's own design.", width)
    if "stand_ins" in card:
        rows = [(new, f"for {old}") for old, new in card["stand_ins"].items()]
        yield [line("Stand-ins", style="bold"), *glossary(rows, width)]
    yield from related_parts(card, width)
    if card["used_by"]:
        yield _prose(f"{_USERS[card['kind']]}: {value_words(card['used_by'])}.", width)


def related_parts(card: Card, width: int) -> Iterator[list[Text]]:
    for heading in ("actions", "traits", "spells"):
        if rows := [(_label(item), item["text"]) for item in card[heading]]:
            yield [line(heading.capitalize(), style="bold"), *glossary(rows, width)]


def _label(item: dict[str, Any]) -> str:
    return f"{item['id']} ({item['level']}, {item['phase']})" if "level" in item else item["id"]


def _values(card: Card, values: list[dict[str, Any]], width: int) -> list[Text]:
    rows = [("extends", value_words(card["extends"]), "")] if card["extends"] else []
    for before, value in zip([None, *values], values, strict=False):
        within = f"cell {value['cell']}" if "cell" in value else f"line {value['line']}"
        origin = within if value["file"] == card["file"] else place_words(value)
        if value["inherited_from"] in card["patterns"] and not value["patched_by"]:
            origin = f"from {value['inherited_from']}"
        elif value["inherited_from"]:
            origin += f", from {value['inherited_from']}"
        if value["patched_by"]:
            origin += f", patched by {value['patched_by']}"
        key = "" if before and before["key"] == value["key"] else value["key"]
        rows.append((key, value_words(value["value"]), origin))
    return fitted(rows, width, ("cyan", "", "dim"), indent="  ")


def _prose(text: str, width: int) -> list[Text]:
    return wrapped(text, width) if text else []
