"""A decision's options as a tree of clicks.

Each order is a path of picks. A pick is a button, and may also be a piece or a hex on the board.
The page walks the tree and sends the `order` at its leaf, so it need not know what any verb means.
A leaf with `begun` instead has another choice after it, whose picks the page asks for.
"""

from collections.abc import Iterator, Sequence

from wkrules.content.kinds import ARTIFACT, BLOCK, CARD, HEX
from wkrules.engine import NO_MORE, Option, number_range
from wkrules.messages import Message
from wkrules.render import labels
from wkrules.render.lines import prose
from wkrules.render.presenter import Presenter, per_target
from wkrules.web.picture import Json, Looks
from wkrules.web.together import TRAVEL

_WITH_ANOTHER = {"give": Message("ask.give"), "merge": Message("ask.merge")}
_CARRYING = ("give", "drop")
_ROLES = {"fire": "main", "cast": "spell", "dispel": "spell", "disband": "danger", "lose": "danger"}


def _pick(key: str, label: Message | str, **more: object) -> Json:
    given = {name: value for name, value in more.items() if value not in (None, "")}
    pick = {"key": key, "label": label} | given
    return {name: str(v) if isinstance(v, Message) else v for name, v in pick.items()}


class Menu:
    def __init__(self, presenter: Presenter, pieces: Sequence[Json], looks: Looks) -> None:
        self._presenter, self._looks = presenter, looks
        self._view, self._rules, self._player = presenter.view, presenter.rules, presenter.player
        self._names, self._phrases = presenter.names, presenter.rules.phrases
        self._pieces = {piece["id"]: piece for piece in pieces}

    def tree(self) -> list[Json]:
        top: dict[str, Json] = {}
        options = self._presenter.decision.options
        paths = [(option, self._path(option)) for option in options]
        paths += [(one, self._by_block(one)) for one in options if one.order.verb in _CARRYING]
        for option, path in paths:
            level, node = top, {}
            for pick in path:
                node = level.setdefault(pick["key"], pick)
                if not pick.get("minor"):  # A piece is listed small only if all its orders are.
                    node.pop("minor", None)
                level = node.setdefault("next", {})
            if option.choice:
                level |= {pick["key"]: pick for pick in self.targets(option)}
            else:
                node["order"] = str(option.order)
        return _listed(top)

    def targets(self, option: Option) -> Iterator[Json]:
        """The picks for the option's next choice."""
        asked = str(labels.next_pick(option, self._phrases))
        is_number = number_range(option.targets) is not None
        for one in per_target(option):
            word = one.order.args[-1]
            pick = self._target(word, option.choice_type)
            if word == NO_MORE:
                pick = _pick(word, Message("label.no_more" if option.picked else "label.none"))
            if is_number:  # The page has one field for them all.
                pick["number"] = int(word)
            yield pick | {"asked": asked, "begun" if one.later else "order": str(one.order)}

    def _label(self, option: Option) -> Message:
        return labels.label(option, self._phrases)

    def _note(self, option: Option) -> str:
        return self._names.say(labels.note(option, self._phrases))

    def _target(self, word: str, type_: str | None) -> Json:
        if type_ == HEX.name:
            return self._hex(word, tone="spell")
        if word in self._pieces and type_ in (BLOCK.name, ARTIFACT.name):
            return self._piece(word)
        if type_ == CARD.name and (card := self._rules.cards.get(word)):
            return _pick(word, card.name, note=prose(card.text), held=word, card=f"card {word}")
        if unit := self._rules.units.get(word):
            look = self._looks.piece(self._player, word, unit.steps)
            return _pick(word, unit.name, look=look, card=f"unit {word}")
        if word in ("true", "false"):
            return _pick(word, Message("label.true" if word == "true" else "label.false"))
        return _pick(word, str(self._names.thing(word)).strip() or Message("label.nothing"))

    def _path(self, option: Option) -> Iterator[Json]:
        verb, args = option.order.verb, option.order.args
        if verb in TRAVEL:
            yield from self._travel(option)
        elif verb in ("raise", "recruit"):
            yield from self._purchase(option)
        elif verb == "done":
            warning = self._names.say(labels.sentences(option.warnings))
            yield _pick(verb, labels.done(self._presenter.kind), role="done", ask=warning)
            if warning:
                yield _pick("sure", Message("done.anyway"), role="danger")
        elif verb == "join":
            yield _pick(args[1], self._label(option))
        elif verb == "fight":
            yield self._hex(args[0])
        elif verb == "hit":
            yield self._piece(args[0], cost=labels.cost(option))
        elif verb in self._rules.actions:
            yield from self._action(option)
        elif verb != "choose":
            yield self._piece(args[0], minor=verb in ("merge", "disband"))
            yield from self._deed(option)

    def _deed(self, option: Option) -> Iterator[Json]:
        """What is done with the piece that has been picked."""
        verb, rest = option.order.verb, option.order.args[1:]
        question = _WITH_ANOTHER.get(verb)
        yield _pick(
            verb if question else " ".join((verb, *rest)),
            self._label(option),
            cost=labels.cost(option),
            note=self._note(option),
            role=_ROLES.get(verb),
            ask=question,
            quick="+1" if (verb, *rest) == ("build", "1") else None,
        )
        if verb == "give":
            yield self._piece(rest[0])
        elif verb == "merge":
            yield self._piece(rest[0], ask=Message("ask.steps"))
            yield _pick(rest[1], Message("label.hand_over", count=int(rest[1])))

    def _by_block(self, option: Option) -> Iterator[Json]:
        """An artifact's order `again`, under the block that would take it or drop it."""
        name, *taker = option.order.args
        artifact = self._pieces[name]
        title, carrier = artifact["title"], artifact["carrier"]
        if not taker:
            label = Message("carrying.drop", artifact=title)
        elif carrier:
            label = Message("carrying.take", artifact=title, block=self._pieces[carrier]["title"])
        else:
            label = Message("carrying.pick_up", artifact=title)
        yield self._piece(taker[0] if taker else carrier)
        card = artifact["cards"][0]
        yield _pick(str(option.order), label, look=artifact["look"], card=card, again=True)

    def _piece(self, name: str, **more: object) -> Json:
        piece = self._pieces.get(name)
        if piece is None:  # One of a mixed stack of hidden blocks, or one that is off the map.
            return _pick(f"piece {name}", str(self._names.thing(name)), **more)
        label = piece["title"] if piece["cards"] else Message("label.hidden", name=name)
        more |= {"look": piece["look"], "at": piece["hex"] or "off", "about": piece.get("about")}
        return _pick(f"piece {name}", label, piece=name, **more)

    def _hex(self, hex_: str, label: Message | None = None, **more: object) -> Json:
        return _pick(f"hex {hex_}", label or self._presenter.place(hex_), hex=hex_, **more)

    def _travel(self, option: Option) -> Iterator[Json]:
        verb, (name, *route) = option.order.verb, option.order.args
        goal, origin = route[-1], self._presenter.blocks[name].hex
        yield self._piece(name, probe=f"{'move' if verb == 'sail' else verb} {name}")
        is_a_choice = not {"retreat", "lose"}.issuperset(self._presenter.verbs)
        if verb == "retreat" and self._presenter.kind == "battle_turn" and is_a_choice:
            ask = Message("ask.retreat")
            yield _pick(verb, Message("verb.retreat"), ask=ask, probe=f"{verb} {name}")
        warning = self._names.say(labels.sentences(option.warnings))
        tone = "attack" if option.crossing else "crowded" if warning else verb
        voyage = Message("label.sail_to", place=self._presenter.place(goal))
        label = voyage if verb == "sail" else None
        yield self._hex(goal, label, tone=tone, warning=warning, ask=Message("ask.route"))
        way, note = [origin, *route] if origin else route, self._note(option)
        yield _pick(str(option.order), self._label(option), note=note, route=way, way=verb)

    def _purchase(self, option: Option) -> Iterator[Json]:
        verb, (piece, hex_, *steps) = option.order.verb, option.order.args
        id_ = "ask.raise" if verb == "raise" else "ask.recruit"
        what = Message(id_, place=self._presenter.place(hex_))
        yield _pick(f"new {hex_}", self._label(option), hex=hex_, at=hex_, ask=what, role="new")
        kind, unit = self._rules.piece(piece), self._rules.units.get(piece)
        left = self._view.pools[self._player][piece]
        note = (
            Message("note.unit", rating=unit.rating, move=unit.move, left=left)
            if unit
            else Message("note.artifact", left=left)
        )
        each = self._presenter.pool_prices[piece][hex_].step_cost
        yield _pick(
            piece,
            kind.name,
            cost=Message("cost.gold_a_step", gold=each) if steps else labels.cost(option),
            note=note,
            look=self._looks.piece(self._player, piece, kind.steps if steps else 1),
            card=f"{'unit' if unit else 'artifact'} {piece}",
            ask=Message("ask.strength"),
        )
        for count in map(int, steps):
            look, cost = self._looks.piece(self._player, piece, count), labels.cost(option)
            yield _pick(str(count), Message("cost.steps", count=count), cost=cost, look=look)

    def _action(self, option: Option) -> Iterator[Json]:
        verb, subject = option.order.verb, option.order.args[0]
        pick = _pick(verb, self._phrases.word(option.name or ""), note=self._note(option))
        if subject in self._view.terrain:
            pick |= {"key": f"{verb} {subject}", "at": subject, "hex": subject, "sure": True}
        elif subject != self._player:
            yield self._piece(subject)
        yield pick


def _listed(level: dict[str, Json]) -> list[Json]:
    """Where there is only one way to a hex, picking the hex gives the order."""
    for node in level.values():
        following = _listed(node.pop("next", {}))
        if len(following) == 1 and following[0].get("way"):
            only = following[0]
            node |= {key: only[key] for key in ("order", "route", "note") if key in only}
            del node["ask"]
        elif following:
            node["next"] = following
    return list(level.values())
