"""A draft as the army screen shows it: its pieces, the pool, the gold, and what is amiss."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import get_type_hints

from wkrules.engine import DONE, ArtifactView, BlockView, MalformedOrder, Order, View
from wkrules.messages import Message
from wkrules.render import labels
from wkrules.render.naming import Naming
from wkrules.web.draft import DEPLOY, RAISE, Draft, Entry, suggestion, waits_for_a_city
from wkrules.web.picture import Json, Looks, pieces
from wkrules.web.table import Refused, Table


def army_screen(table: Table, player: str, token: str, asked: Json) -> Json:
    """`asked` has a `draft`, or `suggest` and a number: each number gives another army."""
    decision, imagined, looks = table.imagined(player, token)
    if decision is None or decision.kind != "setup":
        raise Refused(422, Message("request.no_army"))
    if isinstance(number := asked.get("suggest"), int):
        entries = suggestion(imagined, player, table.saved.seed + number)
    elif isinstance(sent := asked.get("draft"), list):
        waiting = {one.name for one in decision.view.waiting_blocks if one.owner == player}
        kinds = {*looks.rules.units, *looks.rules.artifacts}
        entries = [_entry(one) for one in sent]
        # A page may keep a draft from before a block was given its place.
        entries = [e for e in entries if e.what in (kinds if e.verb == RAISE else waiting)]
    else:
        raise Refused(400, "the request needs `draft`, as a list, or `suggest`, as a number")
    try:
        return _Screen(Draft(decision, imagined, entries), looks).as_json()
    except MalformedOrder as error:
        raise Refused(422, str(error)) from None


def _entry(sent: object) -> Entry:
    fields: Json = Entry._field_defaults | sent if isinstance(sent, dict) else {}
    if {name: type(value) for name, value in fields.items()} == get_type_hints(Entry):
        if fields["verb"] in (RAISE, DEPLOY) and fields["steps"] >= 0:
            return Entry(**fields)
    raise Refused(400, "each entry of `draft` has `verb`, `what`, and perhaps `hex` and `steps`")


class _Screen:
    def __init__(self, draft: Draft, looks: Looks) -> None:
        self._draft, self._looks, self._rules = draft, looks, looks.rules
        self._view, self._player = draft.decision.view, draft.player
        self._outcome, self._names = draft.outcome, Naming(self._rules, self._view)
        self._has_budget = draft.decision.gold_left is not None

    def as_json(self) -> Json:
        draft, view, left = self._draft, self._view, self._draft.gold_left
        drafted = self._with_the_draft()
        names = Naming(self._rules, drafted)
        standing = {piece["id"]: piece for piece in pieces(drafted, self._looks, names)}
        rows = [self._row(at, standing[self._id(at)]) for at in range(len(draft.entries))]
        problems = list(dict.fromkeys(map(self._names.say, self._problems(rows))))
        ending = next((one for one in self._outcome.options if one.order == DONE), None)
        gold = Message("army.left", gold=left) if left >= 0 else Message("army.over", gold=-left)
        shown = {
            *(hex_ for hex_ in draft.decision.cities if hex_ in view.cities),
            *(entry.hex for entry in draft.entries),
            *(block.hex for block in view.blocks if block.owner == self._player),
        }
        return {
            "title": str(Message("army.raise" if self._has_budget else "army.deploy")),
            "gold": str(gold) if self._has_budget else "",
            "rows": rows,
            "pool": list(self._pool()) if self._has_budget else [],
            "places": {hex_: self._place(hex_) for hex_ in view.terrain if hex_ in shown},
            "names": {hex_: self._place(hex_) for row in rows for hex_ in row["hexes"]},
            "ground": draft.decision.cities if self._has_budget else [],
            "problems": problems,
            "warnings": [] if problems or not ending else [*map(names.say, ending.warnings)],
            "done": str(labels.done("setup")),
            "unspent": str(Message("army.unspent", gold=left)) if left > 0 else "",
            "sequence": list(draft.paid),
            "orders": [str(order) for order in self._orders()],
            "pieces": list(standing.values()),
            "looks": list(self._looks.drawn),
        }

    def _orders(self) -> list[Order]:
        return [*(self._draft.entries[at].order for at in self._draft.paid), DONE]

    def _place(self, hex_: str) -> str:
        return str(self._names.place(hex_))

    def _id(self, at: int) -> str:
        return f"draft {at}"

    def _with_the_draft(self) -> View:
        view = self._view
        blocks, artifacts = list(view.blocks), list(view.artifacts)
        waiting = {block.name: block for block in view.waiting_blocks}
        for at, (verb, what, hex_, steps) in enumerate(self._draft.entries):
            if hex_ not in view.terrain:
                raise Refused(422, f"there is no hex `{hex_}` for {what}")
            steps = min(steps, self._most(at) or 1)
            if verb == DEPLOY:
                blocks.append(replace(waiting[what], name=self._id(at), hex=hex_))
            elif unit := self._rules.units.get(what):
                rating = str(unit.rating)
                blocks.append(BlockView(self._player, hex_, self._id(at), what, steps, rating, ()))
            else:
                artifacts.append(ArtifactView(self._id(at), what, hex_, steps, None))
        return replace(view, blocks=tuple(blocks), artifacts=tuple(artifacts), waiting_blocks=())

    def _most(self, at: int) -> int:
        entry = self._draft.entries[at]
        price = self._draft.price(entry)
        return max(price.max_steps if price else 0, entry.steps if at in self._draft.paid else 0)

    def _row(self, at: int, piece: Json) -> Json:
        draft, entry = self._draft, self._draft.entries[at]
        kind, steps = entry.what, entry.steps
        if entry.verb == DEPLOY:
            block = next(one for one in self._view.waiting_blocks if one.name == entry.what)
            kind, steps = block.unit or "", block.steps or 0
        about = Message("army.artifact", count=steps)
        if unit := self._rules.units.get(kind):
            about = Message("army.block", rating=unit.rating, count=steps)
        if entry.verb == RAISE:
            about = Message("army.priced", about=about, gold=draft.cost(at))
        title = self._names.piece(entry.what) if entry.verb == DEPLOY else self._names.unit(kind)
        piece |= {"title": str(title), "about": str(about)}
        refusal = draft.refused.get(at)
        return {
            "entry": entry._asdict(),
            "piece": piece,
            "most": self._most(at),
            "hexes": draft.hexes(entry),
            "bought": entry.verb == RAISE,
            # A fault of the whole army is not blamed on one piece.
            "refused": bool(refusal)
            and not waits_for_a_city(refusal)
            and not (refusal and refusal.rule == "setup.budget" and draft.gold_left < 0),
        }

    def _problems(self, rows: list[Json]) -> Iterator[Message]:
        draft = self._draft
        if draft.gold_left < 0:
            yield Message("army.too_dear", gold=-draft.gold_left)
        for at, refusal in draft.refused.items():
            if rows[at]["refused"]:
                name, where = rows[at]["piece"]["title"], self._place(draft.entries[at].hex)
                yield Message("army.refused", name=name, place=where, why=refusal.message)
        if any(map(waits_for_a_city, draft.refused.values())):
            empty = [self._place(hex_) for hex_ in self._outcome.unfilled]
            yield Message("army.unfilled", places=empty, count=len(empty))
        if not draft.refused and (why := draft.why_not_done()):
            yield why.message

    def _pool(self) -> Iterator[Json]:
        draft, pool = self._draft, self._outcome.view.pools[self._player]
        unpaid = Counter(draft.entries[at].what for at in draft.refused)
        for what, prices in draft.prices.items():
            kind, each = self._rules.piece(what), min(one.step_cost for one in prices.values())
            yield {
                "what": what,
                "name": kind.name,
                "look": self._looks.piece(self._player, what, kind.steps),
                "card": f"{'unit' if what in self._rules.units else 'artifact'} {what}",
                "cost": str(Message("cost.gold_a_step", gold=each)),
                "left": max(0, pool.get(what, 0) - unpaid[what]),
            }
