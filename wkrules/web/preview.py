"""What the start page shows of the game that it is about to start."""

from collections.abc import Iterable, Iterator

from wkrules.content import Entry
from wkrules.content.card_text import name_of
from wkrules.engine import GameConfig, opening_view
from wkrules.messages import Message
from wkrules.scenario.loading import LoadedScenario
from wkrules.translating import shown
from wkrules.web import custom
from wkrules.web.picture import Json, Painter


def preview(loaded: LoadedScenario, *, is_custom: bool) -> Json:
    """Its map, without its blocks."""
    read = shown(loaded)
    painter, opening = Painter(read.config), opening_view(loaded.config, None)
    ground = painter.ground(opening)
    drawn = {"box": ground["box"], "svg": ground["svg"] + painter.cities(opening)}
    drawn["notes"] = list(map(str, _roles_taken(read)))
    drawn["armies"] = {seat: _armies(read.config, seat) for seat in read.config.played}
    return drawn | (custom.rules_of(loaded, opening) if is_custom else {})


def _armies(config: GameConfig, seat: str) -> str:
    """Those that it names, or else those that its blocks are from."""
    armies, blocks = config.rules.armies, config.opening.blocks.values()
    units = {block.unit for block in blocks if block.owner == seat}
    ids = config.seats[seat].armies or [id_ for id_ in armies if units & {*armies[id_].blocks}]
    names = [armies[id_].name for id_ in ids]
    return str(Message("lobby.own_army", armies=names) if ids else Message("lobby.own_blocks"))


def _roles_taken(loaded: LoadedScenario) -> Iterator[Message]:
    """As the command line's notes, with names for ids."""
    word = loaded.config.rules.phrases.word

    def name(entry: Entry) -> str:
        return word(name_of(entry.key, entry.table or {}))

    def named(pairs: Iterable[tuple[Entry, Entry]]) -> list[Message]:
        return [Message("by_role.pair", new=name(new), old=name(old)) for old, new in pairs]

    for one in (loaded, *loaded.other_chapters):
        chapter = one.chapter and word(one.table.get("name", one.chapter.id))
        for seat, pairs in one.stand_ins.taken.items():
            if pairs:
                id_ = "by_role.blocks_in" if chapter else "by_role.blocks"
                yield Message(id_, seat=seat, chapter=chapter, pairs=named(pairs))
        if read_as := one.catalogue.read_as:
            id_ = "by_role.rules_in" if chapter else "by_role.rules"
            yield Message(id_, chapter=chapter, pairs=named(read_as.items()))
