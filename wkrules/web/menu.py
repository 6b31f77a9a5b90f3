"""A seat's legal orders as a tree of clicks.

Each order is a path of picks. A pick is a button, and may also be a piece or a hex on the board.
The page walks the tree and sends the `order` at its leaf, so it need not know what any verb means.
"""

from collections.abc import Iterator, Sequence

from wkrules.board import hexside
from wkrules.content.kinds import HEX
from wkrules.content.model import Rating
from wkrules.documents.english import counted
from wkrules.effects import Choice
from wkrules.engine import Decision, Order, View
from wkrules.engine.hooks.triggers import PendingTrigger
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats, terrain
from wkrules.engine.rules import magic, setup
from wkrules.engine.rules.actions import action_for
from wkrules.engine.rules.build.buying import new_step_cost
from wkrules.web import marks
from wkrules.web.battle import place
from wkrules.web.picture import Json, Looks

_TRAVEL = {
    "move": "March",
    "sail": "Sail",
    "enter": "Enter",
    "deploy": "Deploy",
    "retreat": "Retreat",
    "regroup": "Regroup",
}
_PLAIN = {
    "pass": "Pass",
    "wield": "Wield its weapon",
    "drop": "Drop it here",
    "disband": "Disband",
    "lose": "Lose this block",
}
_DONE = {
    "setup": "End set-up",
    "move": "End movement",
    "build": "End building",
    "regroup": "End regrouping",
    "dispel": "Let it work",
    "arm": "Begin the round",
}


def _pick(key: str, label: str, **more: object) -> Json:
    return {"key": key, "label": label} | {k: v for k, v in more.items() if v not in (None, "")}


class Menu:
    """`world` must hold only what the player may know."""

    def __init__(
        self, world: World, view: View, decision: Decision, pieces: Sequence[Json], looks: Looks
    ) -> None:
        self.world, self.view, self.looks = world, view, looks
        self.player, self.kind = decision.player, decision.kind
        self.pieces = {piece["id"]: piece for piece in pieces}
        self._warnings: dict[tuple[str, str], str] = {}

    def tree(self, orders: Sequence[Order]) -> list[Json]:
        top: dict[str, Json] = {}
        for order in orders:
            level, node = top, {}
            for pick in self._path(order):
                node = level.setdefault(pick["key"], pick)
                if not pick.get("minor"):  # A piece is listed small only if all its orders are.
                    node.pop("minor", None)
                level = node.setdefault("next", {})
            node["order"] = str(order)
        return _listed(top)

    def _path(self, order: Order) -> Iterator[Json]:
        verb, args = order.verb, order.args
        if verb in _TRAVEL:
            yield from self._travel(order)
        elif verb in ("raise", "recruit"):
            yield from self._purchase(order)
        elif verb == "done":
            warning = marks.before_ending(self.world, self.player, self.kind)
            done = _pick(verb, _DONE.get(self.kind, "Done"), role="done", ask=warning)
            yield done
            if warning:
                yield _pick("sure", "End it all the same", role="danger")
        elif verb == "join":
            yield _pick(args[1], f"Side with the {args[1]}s")
        elif verb == "fight":
            yield self._hex(args[0])
        elif verb == "choose":
            trigger = self.world.rules.triggers[self.world.top(PendingTrigger).trigger]
            yield from self._choices(trigger.choices, args)
        elif verb == "hit":
            is_last = self.world.block(args[0]).steps == 1
            yield self._piece(args[0]) | ({"cost": "its last step"} if is_last else {})
        elif verb in self.world.rules.actions:
            yield from self._action(order)
        else:
            yield self._piece(args[0]) | {"minor": verb in ("merge", "disband")}
            yield from self._deed(order)

    def _deed(self, order: Order) -> Iterator[Json]:
        world, (verb, (name, *rest), *_) = self.world, order
        block = world.state.blocks.get(name)
        if verb == "fire" and block:
            dice = stats.dice(world, block)
            rating = next(b.rating for b in self.view.blocks if b.name == name) or ""
            needed = Rating.parse(rating).firepower
            odds = f"{dice} {'die' if dice == 1 else 'dice'}, hitting on {needed}"
            odds += " or less" * (needed > 1)
            yield _pick(verb, "Fire", note=odds, role="main")
        elif verb == "cast" and block:
            spell = world.rules.spells[rest[0]]
            price = magic.spell_cost(world, block, spell)
            label, about = f"Cast {spell.name}", " ".join(spell.text.split())
            is_last = magic.payer(world, block, spell) is block and price == block.steps
            cost = "all its steps" if is_last else counted(price, "step")
            about += f" {name} would be eliminated." * is_last
            yield _pick(f"cast {spell.id}", label, cost=cost, note=about.strip(), role="spell")
            yield from self._choices(spell.choices, rest[1:])
        elif verb == "dispel" and block:
            needed = magic.dispel_target(world, block, world.top(magic.Casting).spell)
            odds = f"One die, needing {needed}{' or more' * (needed != 6)}."
            odds += f" {name} would be eliminated." * (block.steps == 1)
            yield _pick(verb, "Try to dispel it", cost="1 step", note=odds, role="spell")
        elif verb == "build":
            kind = world.state.artifacts[name].kind if block is None else ""
            each = stats.step_cost(world, block) if block else world.rules.artifacts[kind].cost
            steps = int(rest[0])
            label, cost = f"Add {counted(steps, 'step')}", f"{steps * each} gold"
            yield _pick(f"build {steps}", label, cost=cost, quick="+1" if steps == 1 else None)
        elif verb == "merge":
            yield _pick(verb, "Merge into another block", ask="Merge it into which block?")
            yield self._piece(rest[0]) | {"ask": "How many steps?"}
            yield _pick(rest[1], f"Hand over {counted(int(rest[1]), 'step')}")
        elif verb == "give":
            yield _pick(verb, "Give it to a block", ask="Who is to carry it?")
            yield self._piece(rest[0])
        else:
            role = "danger" if verb in ("disband", "lose") else None
            yield _pick(verb, _PLAIN.get(verb, verb.capitalize()), role=role)
            yield from (_pick(word, word) for word in rest)

    def _piece(self, name: str) -> Json:
        piece = self.pieces.get(name)
        if piece is None:  # One of a mixed stack of hidden blocks, or one that is off the map.
            return _pick(f"piece {name}", name)
        label = piece["title"] if piece["cards"] else f"Hidden block {name}"
        at = piece["hex"] or "off"
        about = piece.get("about")
        return _pick(f"piece {name}", label, piece=name, look=piece["look"], at=at, about=about)

    def _hex(self, hex_: str, **more: object) -> Json:
        return _pick(f"hex {hex_}", place(self.view, hex_), hex=hex_, **more)

    def _travel(self, order: Order) -> Iterator[Json]:
        world, verb, (name, *route) = self.world, order.verb, order.args
        goal, origin = route[-1], world.block(name).hex
        yield self._piece(name) | {"probe": f"{'move' if verb == 'sail' else verb} {name}"}
        if verb == "retreat" and self.kind == "battle_turn":
            yield _pick(verb, "Retreat", ask="Retreat to which hex?", probe=f"{verb} {name}")
        attack = verb == "move" and world.has_enemy(goal, self.player)
        if (name, goal) not in self._warnings:
            self._warnings[name, goal] = marks.overstacking(world, world.block(name), goal)
        warning = self._warnings[name, goal]
        tone = "attack" if attack else "crowded" if warning else verb
        where = self._hex(goal, tone=tone, warning=warning, ask="Which way?")
        yield where | {"label": f"Sail to {where['label']}"} if verb == "sail" else where
        label, note = _TRAVEL[verb] + (f" by {', '.join(route[:-1])}" if route[1:] else ""), ""
        if attack:
            before = (origin, *route)[-2]
            used = world.state.this_turn.attacks.get((self.player, hexside(before, goal)), 0)
            limit = terrain.hexside_limit(world, before, goal, self.player)
            label, note = f"Attack from {before}", f"{used} of {limit} have crossed that hexside"
        elif verb == "sail":
            note = "by sea"
        way = [origin, *route] if origin else None
        yield _pick(str(order), label, note=note, route=way, implied=True)

    def _purchase(self, order: Order) -> Iterator[Json]:
        world, (piece, hex_, *steps) = self.world, order.args
        kind, verb = world.rules.piece(piece), order.verb.capitalize()
        what = f"{verb} what at {place(self.view, hex_)}?"
        yield _pick(f"new {hex_}", f"{verb} a new block", hex=hex_, at=hex_, ask=what, role="new")
        each = new_step_cost(world, piece, self.player, hex_)
        card = f"{'unit' if piece in world.rules.units else 'artifact'} {piece}"
        left = world.state.pools[self.player].count(piece)
        unit = world.rules.units.get(piece)
        facts = f"{unit.rating}, move {unit.move}; " if unit else ""
        yield _pick(
            piece,
            kind.name,
            cost=f"{each} gold" + " a step" * bool(steps),
            note=f"{facts}{left} in the pool",
            look=self.looks.piece(self.player, piece, kind.steps if steps else 1),
            card=card,
            ask="At what strength?",
        )
        for count in map(int, steps):
            cost = f"{setup.price(world, piece, self.player, hex_, count)} gold"
            look = self.looks.piece(self.player, piece, count)
            yield _pick(str(count), counted(count, "step"), cost=cost, look=look)

    def _action(self, order: Order) -> Iterator[Json]:
        action, subject = action_for(self.world, self.player, order), order.args[0]
        assert action is not None
        pick = _pick(order.verb, action.name, note=" ".join(action.text.split()))
        if subject in self.view.terrain:
            pick |= {"key": f"{order.verb} {subject}", "at": subject, "hex": subject, "sure": True}
        elif subject != self.player:
            yield self._piece(subject)
        yield pick
        yield from self._choices(action.choices, order.args[1:])

    def _choices(self, choices: Sequence[Choice], words: Sequence[str]) -> Iterator[Json]:
        rules = self.world.rules
        for choice, word in zip(choices, words, strict=True):
            if choice.type == HEX:
                pick = self._hex(word, tone="spell")
            elif word in self.pieces and choice.type in marks.PIECE_TYPES:
                pick = self._piece(word)
            elif word in rules.units:
                look = self.looks.piece(self.player, word, rules.units[word].steps)
                pick = _pick(word, rules.units[word].name, look=look, card=f"unit {word}")
            else:
                label = word.replace("_", " ").strip() or "Nothing"
                pick = _pick(word, {"true": "Yes", "false": "No"}.get(word, label))
            yield pick | {"asked": f"Choose the {choice.name.replace('_', ' ')}."}


def _listed(level: dict[str, Json]) -> list[Json]:
    """Where there is only one way to a hex, picking the hex gives the order."""
    for node in level.values():
        following = _listed(node.pop("next"))
        if len(following) == 1 and following[0].get("implied"):
            only = following[0]
            node |= {key: only[key] for key in ("order", "route", "note") if key in only}
            del node["ask"]
        elif following:
            node["next"] = following
    return list(level.values())
