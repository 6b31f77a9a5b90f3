"""What a form says of a pack, and of the options that it declares."""

import re

from wkrules.content import Catalogue, Entry, Pack
from wkrules.content.card_text import name_of
from wkrules.content.glossary import PackGlossary
from wkrules.content.kinds import PLAYER, SECTIONS
from wkrules.content.values import declared_type, read_value
from wkrules.documents import Table
from wkrules.effects import FLAG
from wkrules.engine import VOCABULARY
from wkrules.messages import Message
from wkrules.messages.phrasebook import UNTRANSLATED, Phrasebook
from wkrules.render.lines import prose
from wkrules.web.picture import Json


def explanation(pack: Pack, words: Phrasebook = UNTRANSLATED) -> str:
    """What its rules tell players, and its own words. Failing both, those of its first entries."""

    def texts(*sections: str) -> list[str]:
        tables = (part.get(section, {}) for section in sections for part in pack.documents)
        return [_text(one, words) for table in tables for one in table.values() if "text" in one]

    found = [*texts("special_rules", "objectives"), *filter(None, [words.word(pack.text)])]
    return prose(str(Message("note.all", notes=found or texts(*SECTIONS)[:2])))


def _text(entry: Table, words: Phrasebook) -> str:
    """With its plain figures. The rest need the pack to be loaded, and a scenario to suit it."""
    figures, text = entry.get("figures", {}), words.word(entry["text"]).strip()
    return re.sub(r"\{(\w+)\}", lambda mark: words.word(str(figures.get(mark[1], mark[0]))), text)


def choices_of(catalogue: Catalogue, kind: str) -> list[tuple[str, str]]:
    return [(entry.id, name_of(entry.key, table)) for entry, table in catalogue.of_kind(kind)]


def option_row(
    catalogue: Catalogue,
    entry: Entry,
    declared: Table,
    scenario: Table,
    words: Phrasebook = UNTRANSLATED,
) -> Json:
    """Its type, its choices unless they are hexes, and what the scenario sets it to."""
    glossary = PackGlossary(catalogue, {})
    whole = declared_type(glossary, VOCABULARY, entry.key, declared, "default")
    type_, rules = whole.item or whole, scenario.get("rules", {})
    key = next((key for key in rules if entry.is_called(key)), entry.id)
    value, usual = rules.get(key), declared.get("default")
    written = declared.get("name", entry.key)
    name = words.word(written) if words.word(written) != written else name_of(entry.key, declared)
    found: Json = {"id": key, "name": name}
    found["text"] = prose(words.word(declared.get("text", "")))
    if whole == FLAG:
        value, usual = (
            None if one is None else read_value(glossary, declared, FLAG, one, declared.place)
            for one in (value, usual or "false")
        )
    elif type_.words:
        found["choices"] = [(word, words.word(word.replace("_", " "))) for word in type_.words]
    elif type_ == PLAYER:
        found["choices"] = [(name, name) for name in scenario.get("players", ())]
    elif type_.name in SECTIONS.values():
        found["choices"] = [
            (id_, words.word(one)) for id_, one in choices_of(catalogue, type_.name)
        ]
    found |= {key: declared.get(key) for key in ("minimum", "maximum", "optional")}
    found |= {"type": type_.name, "many": whole.item is not None, "value": value, "usual": usual}
    return found | {"pack": words.word(entry.pack.name) or "this scenario"}
