"""A decision, arranged as the terminal and the browser both need it."""

from collections.abc import Iterator
from functools import cached_property

from wkrules.content import Ruleset
from wkrules.engine import NO_MORE, SHAPES, BlockView, Decision, Option, Order, Price, View
from wkrules.messages.phrasebook import UNTRANSLATED, Phrasebook
from wkrules.render.naming import Naming
from wkrules.render.values import Place
from wkrules.scenario.loading import LoadedScenario


def place(view: View, hex_: str, phrases: Phrasebook = UNTRANSLATED) -> str:
    city = view.cities.get(hex_)
    return str(Place(hex_, phrases.word(city.name) if city else None))


def per_target(option: Option) -> Iterator[Option]:
    """The option with each target of its next choice. Any later choices are left open."""
    if option.choice is None:
        yield option
    for target in option.targets:
        order = option.order._replace(args=(*option.order.args, target))
        goes_on = option.picks and target != NO_MORE and len(option.picked) + 1 < option.picks[-1]
        later = (f"{option.choice}...", *option.later) if goes_on else option.later
        yield option._replace(order=order, choice=None, choice_type=None, targets=(), later=later)


class Presenter:
    """Good until the next order. All that a person is shown of a decision is made from this.

    With the `loaded` scenario, its names in other languages can be typed too.
    """

    def __init__(
        self,
        decision: Decision,
        rules: Ruleset,
        names: Naming | None = None,
        loaded: LoadedScenario | None = None,
    ) -> None:
        self.names, self.loaded = names or Naming(rules, decision.view), loaded
        self.decision, self.rules = decision, rules
        self.player, self.kind, self.view = decision.player, decision.kind, decision.view
        self.verbs = list(decision.verbs)

    def place(self, hex_: str) -> str:
        return place(self.view, hex_, self.rules.phrases)

    def is_verb(self, word: str) -> bool:
        """Whether the game has such an order, whether or not it can be given now."""
        return word in SHAPES or word in self.rules.actions

    @cached_property
    def options(self) -> list[Option]:
        """Every legal order, but only the beginning of one that has `later` choices."""
        return [one for option in self.decision.options for one in per_target(option)]

    def starting(self, verb: str, *args: str) -> list[Option]:
        """The options that begin with these words, as far as the next choice after them."""
        begun = self.decision.narrow(Order(verb, args))
        if begun and begun.choice:
            return list(per_target(begun))
        found = [
            o for o in self.options if (verb, args) == (o.order.verb, o.order.args[: len(args)])
        ]
        return found or ([begun] if begun else [])

    def following(self, verb: str, *args: str) -> list[str]:
        """The words that may come next."""
        rests = (option.order.args[len(args) :] for option in self.starting(verb, *args))
        return list(dict.fromkeys(rest[0] for rest in rests if rest))

    @cached_property
    def subjects(self) -> list[str]:
        """The first word after each option's verb, which is usually a block."""
        return list(dict.fromkeys(word for one in self.options for word in one.order.args[:1]))

    @cached_property
    def words(self) -> list[str]:
        """All that the options name."""
        return list(dict.fromkeys(word for one in self.options for word in one.order.args))

    @cached_property
    def blocks(self) -> dict[str, BlockView]:
        """Those whose faces the player can see, by name."""
        view = self.view
        return {block.name: block for block in (*view.blocks, *view.waiting_blocks) if block.name}

    @cached_property
    def pieces(self) -> list[str]:
        """Those blocks, and the artifacts in sight."""
        return [*self.blocks, *(artifact.name for artifact in self.view.artifacts)]

    @cached_property
    def own(self) -> dict[str, BlockView]:
        return {name: block for name, block in self.blocks.items() if block.owner == self.player}

    @cached_property
    def movers(self) -> list[str]:
        """The player's blocks that can still move."""
        able = {name for verb in ("move", "sail", "enter") for name in self.following(verb)}
        return [name for name in self.own if name in able]

    @cached_property
    def pool_prices(self) -> dict[str, dict[str, Price]]:
        """For each piece of the pool, its price in each hex where it can stand."""
        found: dict[str, dict[str, Price]] = {piece: {} for piece in self.view.pools[self.player]}
        for price in self.decision.prices:
            if price.name is None:
                found[price.piece][price.hex] = price
        return found

    @property
    def spells(self) -> list[str]:
        """Those that the decision is about: the one to dispel, or those that can be cast."""
        if pending := self.decision.spell:
            return [pending.spell]
        return list(dict.fromkeys(option.order.args[1] for option in self.starting("cast")))
