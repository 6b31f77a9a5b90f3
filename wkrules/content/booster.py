"""Drawing a new set from a booster's lots, and writing it as a pack."""

import json
import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from wkrules.content.catalogue import Catalogue
from wkrules.content.kinds import PIECES
from wkrules.content.model import ArtifactKind, Booster, Lot, Piece, Unit
from wkrules.content.packs import Pack, shipped_packs
from wkrules.content.requirements import path_from
from wkrules.content.ruleset import Ruleset
from wkrules.documents import Problems, printable, real_path
from wkrules.documents.english import counted

CATALOGUE_PACK = "catalogue"
"""The shipped pack that is always there to draw from."""

_WIDTH = 100
_NEEDS_NO_QUOTES = re.compile(r"(?!(?i:null)$)(?:\w|\.\.?/)[\w./-]*")


class Drawn(NamedTuple):
    piece: str
    lot: str | None
    """The shared lot that it came from; None for its army's own."""


Hands = dict[str, list[Drawn]]
"""A set's blocks, by army."""


def draw(booster: Booster, seed: int) -> Hands:
    """Raises InvalidFile if a lot holds too few blocks."""
    _check(booster)
    hands = {
        army: [Drawn(piece, None) for piece in _take(lot, f"{seed} army {army}")]
        for army, lot in booster.armies.items()
    }
    shared = [
        Drawn(piece, name)
        for name, lot in sorted(booster.shared.items())
        for piece in _take(lot, f"{seed} shared {name}")
    ]
    armies = _shuffled(list(hands), f"{seed} deal")
    for at, drawn in enumerate(shared):
        hands[armies[at % len(armies)]].append(drawn)
    return hands


def _check(booster: Booster) -> None:
    problems = Problems()
    if not booster.armies:
        problems.error(booster.place, f"the booster `{booster.id}` has no army under `blocks`")
    for name, lot in (*booster.armies.items(), *booster.shared.items()):
        if len(lot.blocks) < lot.draw:
            message = f"cannot draw {lot.draw} from the lot `{name}`, which holds {len(lot.blocks)}"
            problems.error(lot.place, message, "add blocks to it, or lower `draw`")
    problems.check()


def _take(lot: Lot, salt: str) -> list[str]:
    return sorted(_shuffled(lot.blocks, salt)[: lot.draw])


def _shuffled(ids: Sequence[str], salt: str) -> list[str]:
    """Sorted by a hash, so neither the platform nor the order of packs changes the result."""
    tickets = [
        (sha256(f"{salt} {id_} {copy}".encode()).digest(), id_)
        for id_, copies in Counter(ids).items()
        for copy in range(copies)
    ]
    return [id_ for _, id_ in sorted(tickets)]


def packs_needed(hands: Hands, catalogue: Catalogue) -> list[Pack]:
    """The fewest packs that bring in every army and block of the set."""
    pieces = {drawn.piece for hand in hands.values() for drawn in hand}
    owners = {
        entry.pack
        for entry in catalogue.entries
        if (entry.kind in PIECES and entry.id in pieces)
        or (entry.kind == "army" and entry.id in hands)
    }
    implied = {pack for owner in owners for pack in owner.requires}
    return [pack for pack in catalogue.packs if pack in owners - implied]


def as_pack(hands: Hands, seed: int, rules: Ruleset, requires: Sequence[Pack], folder: Path) -> str:
    """The text of a pack that is to be saved in `folder`."""
    set_id, name = f"booster_{seed}", f"Booster {seed}"
    needed = ", ".join(_scalar(word) for word in requirements(requires, folder))
    lines = [
        f"# {sum(map(len, hands.values()))} blocks, drawn by `wkrules booster --seed {seed}`.",
        "# To play with them, list this file under `packs:` in a scenario, or give it to `--pack`.",
        "# Each block joins the pool of every player who fields the army that it is listed under.",
        "format: 1",
        "pack:",
        f"  id: {set_id}",
        f"  name: {name}",
        f"  requires: [{needed}]",
        "",
        "sets:",
        f"  {set_id}:",
        f"    name: {name}",
        "    blocks:",
    ]
    for army, hand in hands.items():
        lines.append(f"      {_scalar(army)}:{'' if hand else ' {}'}")
        # One block may come from two lots, and a key can be written only once.
        lots = {drawn.piece: drawn.lot for drawn in hand}
        for piece, count in Counter(drawn.piece for drawn in hand).items():
            lines += _comment(_about(rules.piece(piece), lots[piece]), indent=8)
            lines.append(f"        {_scalar(piece)}: {count}")
    return "\n".join(lines) + "\n"


def requirements(packs: Sequence[Pack], folder: Path) -> list[str]:
    """Shipped packs by id and others by path, as are any others that those require by id alone."""
    shipped = {real_path(path) for path in shipped_packs().values()}
    words = []
    for pack in packs:
        own = [p for p in (*pack.requires, pack) if p.path and real_path(p.path) not in shipped]
        own.sort(key=lambda p: (len(p.requires), p.id))
        words += [path_from(folder, p.path) for p in own if p.path]
        if pack not in own:
            words.append(pack.id)
    return list(dict.fromkeys(words))


def _about(piece: Piece, lot: str | None) -> str:
    facts = [counted(piece.steps, "step"), f"cost {piece.cost}"]
    if isinstance(piece, Unit):
        facts = [str(piece.rating), f"move {piece.move}", *facts]
    elif isinstance(piece, ArtifactKind) and piece.rating:
        facts = [str(piece.rating), *facts]
    return f"{piece.name}{f' ({lot})' if lot else ''}: {', '.join(facts)}. {piece.text}"


def _comment(text: str, indent: int) -> list[str]:
    margin, plain = " " * indent + "# ", printable(" ".join(text.split()))
    return textwrap.wrap(plain, _WIDTH, initial_indent=margin, subsequent_indent=margin)


def _scalar(text: str) -> str:
    if _NEEDS_NO_QUOTES.fullmatch(text):
        return text
    return printable(json.dumps(text, ensure_ascii=False))
