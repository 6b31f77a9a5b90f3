"""Rules that may take blocks where the map, as the game begins, shows no way."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass

from wkrules import shipped
from wkrules.content import Ruleset
from wkrules.content.model import Holder, Spell
from wkrules.documents import Place, Problems
from wkrules.documents.names import parts_of
from wkrules.effects import Body, Declaration, Modifier, Reach, Trigger
from wkrules.engine import Sandbox

LEAPS = frozenset({"teleport", "place", "summon", "conjure"})
WATERS = frozenset(
    {"set_terrain", "set_hexside", "add_hexside", "remove_hexside", "add_site", "remove_site"}
    | {"set_city", "navigable"}
)
WAYS = LEAPS | WATERS | {"enters", "crosses", "stands", "stops", "move_cost", "move", "sails"}
WAYS |= {"transform", "convert", "add_to_pool", "embark", "set_home", "join_side"}


@dataclass(frozen=True)
class Openings:
    """The functions that may be called in a game, and the questions whose answers may change."""

    own: Set[str]
    shipped: Set[str]

    @classmethod
    def of(cls, game: Sandbox) -> "Openings":
        found = list(_Search(game.rules).of_game(game))
        is_shipped = {at: at.source.path.is_relative_to(shipped.CONTENT) for _, at in found}
        return cls(
            {word for word, place in found if not is_shipped[place]},
            {word for word, place in found if is_shipped[place]},
        )

    def warn(
        self, problems: Problems, unless: Set[str], place: Place, message: str, hint: str
    ) -> None:
        """An author's own rule may be the way that is meant. A shipped one comes on any map."""
        if self.shipped & unless:
            message += ", unless a spell or an ability makes a way"
        if not self.own & unless:
            problems.warn(place, message, hint)


Found = Iterator[tuple[str, Place]]


class _Search:
    """Follows effects to whatever they can bring into play.

    With `given_at`, a thing comes in play by the effect there, so even its plain answers are new.
    """

    def __init__(self, rules: Ruleset) -> None:
        self.rules, self._seen = rules, set[tuple[int, Place | None]]()

    def of_game(self, game: Sandbox) -> Found:
        rules, board = self.rules, game.board
        ids = {piece for pool in game.pools.values() for piece in pool}
        ids |= {block.unit for block in (*game.blocks.values(), *game.off_map.values())}
        ids |= {artifact.kind for artifact in game.artifacts.values()}
        yield from self._pieces(ids)
        holders: list[Holder] = [*rules.general_holders]
        holders += [
            one for id_ in set(board.terrain.values()) for one in rules.terrain_holders[id_]
        ]
        holders += [rules.hexsides[f] for on in set(board.hexsides.values()) for f in parts_of(on)]
        holders += [rules.sites[id_] for here in board.sites.values() for id_ in here]
        for holder in holders:
            yield from self._holder(holder, None)
        for card in rules.cards.values():
            yield from self._holder(card, card.place)
            yield from self._effects([card.played], None)

    def _is_new(self, thing: object, given_at: Place | None) -> bool:
        is_new = (id(thing), given_at) not in self._seen
        self._seen.add((id(thing), given_at))
        return is_new

    def _pieces(self, ids: Iterable[str]) -> Found:
        for id_ in ids:
            piece = self.rules.piece(id_)
            given_at = None if id_ in self.rules.units else piece.place  # It may change hands.
            yield from self._holder(piece, given_at)
            yield from self._traits(piece.traits, given_at)
            yield from self._spells(self.rules.spells[spell] for spell in piece.spells)

    def _traits(self, ids: Iterable[str], given_at: Place | None) -> Found:
        for id_ in self.rules.with_included(ids):
            yield from self._holder(self.rules.traits[id_], given_at)

    def _spells(self, spells: Iterable[Spell]) -> Found:
        for spell in spells:
            yield from self._body(spell.effect, spell.place)

    def _holder(self, holder: Holder, given_at: Place | None) -> Found:
        if self._is_new(holder, given_at):
            yield from self._effects(holder.effects, given_at)
            for action in holder.actions.values():
                yield from self._body(action.effect, given_at or action.place)

    def _effects(self, effects: Iterable[Declaration], given_at: Place | None) -> Found:
        for one in effects:
            if isinstance(one, Trigger):
                yield from self._body(one.effect, given_at or one.place)
            elif isinstance(one, Modifier):
                if given_at or not one.reads.stable or one.reach is not Reach.OWN:
                    yield one.hook, given_at or one.place
                if one.hook == "spells":
                    yield from self._spells(self.rules.spells.values())

    def _body(self, body: Body, place: Place) -> Found:
        if not self._is_new(body, place):
            return
        rules = self.rules
        yield from ((name, place) for name in body.reads.calls)
        for gift in body.reads.grants:
            if gift is not None and gift in rules.granted:
                yield from self._effects(rules.granted[gift], place)
            else:
                yield from self._traits([gift] if gift else rules.traits, place)
        if "create_artifact" in body.reads.calls:
            yield from self._pieces(rules.artifacts)
