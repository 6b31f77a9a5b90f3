"""The reinforcement schedule: the blocks that start off the map, and when and where they come."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from wkrules.board import Board, coordinates
from wkrules.engine import WAITING, Arrival, Block, GameConfig
from wkrules.messages import Message, Named
from wkrules.render.piece_names import given_name
from wkrules.render.values import Player

_BY_EFFECT = Arrival("waiting", None)


def schedule(config: GameConfig, readers: Collection[str] = ()) -> list[Message]:
    """In order of arrival. Of an enemy's blocks, `readers` are told only how many are due."""
    groups: dict[tuple[Arrival, str], list[Block]] = {}
    for block in config.opening.off_map.values():
        if block.status == WAITING:
            arrival = config.arrivals.get(block.name, _BY_EFFECT)._replace(artifact=None)
            groups.setdefault((arrival, block.owner), []).append(block)
    told = []
    for arrival, owner in sorted(groups, key=lambda group: _when(group[0])):
        blocks = groups[arrival, owner]
        if all(reader in config.allies[owner] for reader in readers):
            listed = counted(block_words(config, block) for block in blocks)
            told.append(_entry(config.board, arrival, owner, listed))
        elif arrival.how != "waiting":
            some = Message("schedule.unseen", count=len(blocks))
            told.append(_entry(config.board, arrival, owner, [some]))
    return told


def block_words(config: GameConfig, block: Block) -> Message:
    """Its unit and strength; and its name, if the rules speak of it."""
    unit = Named("unit", block.unit, config.rules.units[block.unit].name)
    id_ = "schedule.named" if block.name in config.rules.named_blocks else "schedule.block"
    name = given_name(block.name, config.rules.phrases)
    return Message(id_, unit=unit, name=name, count=block.steps)


def counted(things: Iterable[object]) -> list[str | Message]:
    """Like ones are told once, with their number."""
    return [
        Message("schedule.several", count=count, thing=words) if count > 1 else words
        for words, count in Counter(map(str, things)).items()
    ]


def area(board: Board, hexes: Sequence[str]) -> Sequence[str | Message]:
    """The hexes; or their corners, if they fill a line or a rectangle."""
    if len(hexes) < 4:
        return hexes
    first, last = min(hexes, key=board.index.__getitem__), max(hexes, key=board.index.__getitem__)
    (left, top), (right, bottom) = coordinates(first), coordinates(last)
    places = {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}
    is_filled = places == set(map(coordinates, hexes))
    return [Message("schedule.span", first=first, last=last)] if is_filled else hexes


def _when(arrival: Arrival) -> tuple[bool, bool, int]:
    return arrival.how == "waiting", arrival.how != "deploy", arrival.turn


def _entry(board: Board, arrival: Arrival, owner: str, blocks: list[str | Message]) -> Message:
    hexes: Sequence[str | Message] = arrival.hexes or ()
    if arrival.how == "appear":  # They are tried in this order.
        how = "appear_first" if len(hexes) > 1 else "appear"
    else:
        how = "deploy_home" if arrival.how == "deploy" and not hexes else arrival.how
        hexes = area(board, arrival.hexes or ())
    player = Player(owner)
    return Message(f"arrival.{how}", turn=arrival.turn, player=player, blocks=blocks, hexes=hexes)
