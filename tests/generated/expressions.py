"""Random well-typed expressions, made of whatever the registry holds."""

from dataclasses import dataclass, field, replace

from wkrules.content.kinds import (
    ARTIFACT,
    BLOCK,
    CARD,
    HEX,
    PLAYER,
    SITE,
    SPELL,
    TERRAIN,
    TRAIT,
    UNIT,
)
from wkrules.effects import FLAG, NUMBER, TEXT, set_of
from wkrules.effects.types import ANY
from wkrules.effects.vocabulary import REQUIRED
from wkrules.engine import VOCABULARY

ITEMS = (
    BLOCK,
    BLOCK,
    BLOCK,
    HEX,
    HEX,
    PLAYER,
    ARTIFACT,
    NUMBER,
    UNIT,
    TRAIT,
    TERRAIN,
    SITE,
    SPELL,
    CARD,
)
"""What is compared, counted and looped over. A type that is listed twice is twice as likely."""

PUBLIC = set(
    """turn phase round battle players map cities here count any first item take min max numbers
    hexes distance spread hexside_between friendly hostile turns hex.terrain hex.sites hex.hexsides
    hex.neighbours hex.column hex.row hex.city hex.controller hex.gold hex.players hex.contested
    hex.name hex.value hex.port hex.home player.name player.cities player.allies player.enemies
    player.neutral player.out unit.steps unit.cost unit.traits spell.level
    lore""".split()  # noqa: SIM905
)
"""Words that tell nothing hidden. Any other is taken to, which is always safe."""

ASKS = {"march": "move_cost", "can_stand": "stands", "block.dice": "rank"}
"""The last question in the registry that a word asks, where the word is not named for it."""


@dataclass(frozen=True)
class Scope:
    """What an expression may use where it stands."""

    names: dict = field(default_factory=dict)
    acts: bool = False
    immediate: bool = False
    public: bool = False
    """It must read nothing that is hidden from a player."""
    local: bool = False
    """It is the scenario's own, and so may name hexes, players and pieces."""
    question: str | None = None
    """The one being answered. Only earlier ones are asked, so that modifiers make no circle."""

    def binding(self, name, type_):
        return replace(self, names={**self.names, name: type_})

    def allows(self, word):
        if self.public and word not in PUBLIC:
            return False
        asked, questions = ASKS.get(word, word.rpartition(".")[2]), list(VOCABULARY.questions)
        is_asking = self.question and asked in questions and not word.startswith("unit.")
        return not is_asking or questions.index(asked) < questions.index(self.question)

    def can_call(self, function):
        return (
            self.allows(function.name)
            and (self.acts or not function.acts)
            and (self.immediate or not function.immediate)
            and function.needs_self in (None, self.names.get("self"))
        )


@dataclass(frozen=True)
class Variable:
    name: str
    type: object
    per: object = None
    hidden: bool = False
    fixed: bool = False


@dataclass(frozen=True)
class NamedFunction:
    """One of the pack's own, which is called as the registry's are."""

    name: str
    parameters: tuple
    returns: object
    acts: bool = False
    needs_self: object = None
    immediate: bool = False
    in_battle: bool = False


class Expressions:
    """`ids` and `local_ids` give the constants of each type, the latter the scenario's own."""

    def __init__(self, rng, ids, local_ids, variables):
        self.rng, self.ids, self.local_ids, self.variables = rng, ids, local_ids, variables
        self.functions = list(VOCABULARY.functions.values())
        self._names = 0

    def chance(self, probability):
        return self.rng.random() < probability

    def new_name(self):
        self._names += 1
        return f"x_{self._names}"

    def of(self, type_, scope, depth=2):
        """An expression of the type, or None if nothing here has that type."""
        if depth > 0 and self.chance(0.9 if type_ == FLAG else 0.5):
            forms = [self._property, self._property, self._call, *self._operators(type_)]
            for _ in range(3):
                if text := self.rng.choice(forms)(type_, scope, depth - 1):
                    return text
        return self._leaf(type_, scope)

    def argument(self, type_, scope, depth=2):
        """As `of`, where the type is known, so that `none` or one thing for a set will do."""
        if type_.item and type_.item.empty is None and self.chance(0.4):
            type_ = type_.item
        if type_.empty is None and not type_.words and self.chance(0.02):
            return "none"
        return self.of(type_, scope, depth)

    def call(self, function, scope, depth=1, item=None):
        """`item` is what the sets of a general function hold."""
        item, arguments = item or self.rng.choice(ITEMS), []
        for parameter in function.parameters:
            is_needed = parameter.name == "of" and "here" not in scope.names  # It may be nowhere.
            if parameter.default is not REQUIRED and not is_needed and self.chance(0.5):
                continue
            inner = scope.binding("it", item) if parameter.each else scope
            if parameter.type in (ANY, set_of(ANY)):
                text = self.of(set_of(item) if parameter.type.item else item, inner, depth)
            elif parameter.type == TEXT:
                text = self.sentence(inner)
            else:
                text = self.argument(parameter.type, inner, depth)
            if text is None:
                return None
            is_next = len(arguments) == function.parameters.index(parameter)
            arguments.append(text if is_next else f"{parameter.name}={text}")
        return f"{function.name}({', '.join(arguments)})"

    def sentence(self, scope):
        """It may be told to anyone, so it holds nothing hidden."""
        scope = replace(scope, public=True, acts=False)
        value = self.of(self.rng.choice([NUMBER, HEX, PLAYER]), scope, 1)
        return '"so it is"' if '"' in value or self.chance(0.3) else f'"it is {{{value}}}"'

    def property_of(self, found, scope, depth):
        owner = self.of(found.owner, scope, depth)
        return owner and f"{owner}.{found.name}"

    def _plain(self, type_, scope):
        """Names that are bound here, which make an effect bear on what set it off, and the rest."""
        bound = [name for name, known in scope.names.items() if known == type_]
        if scope.public:
            bound = [name for name in bound if name in ("self", "here", "hex", "terrain", "player")]
        others = [
            value.name
            for value in VOCABULARY.values.values()
            if value.type == type_
            and value.name not in scope.names
            and value.needs_self in (None, scope.names.get("self"))
            and scope.allows(value.name)
        ]
        others += [v.name for v in self._variables(type_, scope) if v.per is None]
        return bound, others

    def _variables(self, type_, scope):
        return [
            v
            for v in self.variables
            if v.type == type_ and not (scope.public and (v.hidden or v.per in (BLOCK, ARTIFACT)))
        ]

    def _constants(self, type_, scope):
        if type_ == NUMBER:
            return ["0", "1", "1", "1", "2", "2", "3", "(-1)", *["1d3"] * scope.acts]
        known = {FLAG: ["true", "false"], TEXT: ['"yea"', '"nay"']}.get(type_, type_.words)
        local = self.local_ids.get(type_, ()) if scope.local else ()
        return [*known, *self.ids.get(type_, ()), *local]

    def _leaf(self, type_, scope, *, converting=True):
        bound, others = self._plain(type_, scope)
        constants = self._constants(type_, scope)
        groups = [group for group in (bound, bound, others, constants, constants) if group]
        if groups and (bound or others or constants) and not (type_.item and self.chance(0.2)):
            return self.rng.choice(self.rng.choice(groups))
        if not converting:
            return None
        if type_.item:
            items = [self._leaf(type_.item, scope) for _ in range(self.rng.randint(1, 3))]
            return f"[{', '.join(items)}]" if all(items) else None
        _, sets = self._plain(set_of(type_), scope)
        if not sets:
            return None
        source = self.rng.choice(sets)
        if scope.acts and not scope.public:
            return f"random({source})"
        return f"item({source}, {self.rng.randint(1, 2)})"

    def _property(self, type_, scope, depth):
        found = [
            p
            for p in VOCABULARY.properties.values()
            if p.type == type_ and scope.allows(f"{p.owner}.{p.name}")
        ]
        kept = [v for v in self._variables(type_, scope) if v.per]
        if kept and (not found or self.chance(0.25)):
            variable = self.rng.choice(kept)
            owner = self.of(variable.per, scope, depth)
            return owner and f"{owner}.{variable.name}"
        return self.property_of(self.rng.choice(found), scope, depth) if found else None

    def _call(self, type_, scope, depth):
        general = set_of(ANY) if type_.item else ANY
        suits = (type_, general) if (type_.item or type_) in ITEMS else (type_,)
        found = [f for f in self.functions if f.returns in suits]
        found = [f for f in found if scope.can_call(f)]
        if not found:
            return None
        function = self.rng.choice(found)
        item = (type_.item or type_) if function.returns == general else None
        return self.call(function, scope, depth, item)

    def _operators(self, type_):
        if (type_.item or type_).words:
            return []
        if type_ == FLAG:
            return [self._comparison, self._comparison, self._membership, self._logic]
        if type_.item:
            return [self._filter, self._comprehension, self._arithmetic]
        return [self._arithmetic, self._conditional] if type_ == NUMBER else [self._conditional]

    def _joined(self, pattern, scope, depth, *types):
        parts = [self.of(type_, scope, depth) for type_ in types]
        return pattern.format(*parts) if all(parts) else None

    def _comparison(self, _, scope, depth):
        named = [(name, type_) for name, type_ in scope.names.items() if not scope.public]
        named += [(v.name, v.type) for v in self.variables if not (v.per or v.hidden)]
        if self.chance(0.5):
            symbol = self.rng.choice(["<", "<=", ">", ">=", "!="])
            return self._joined(f"({{}} {symbol} {{}})", scope, depth, NUMBER, NUMBER)
        name, type_ = self.rng.choice(named)
        other = self.of(type_, scope, depth)
        return other and f"({name} {self.rng.choice(['==', '!=', '!='])} {other})"

    def _membership(self, _, scope, depth):
        item, word = self.rng.choice(ITEMS), self.rng.choice(["in", "not in"])
        return self._joined(f"({{}} {word} {{}})", scope, depth, item, set_of(item))

    def _logic(self, _, scope, depth):
        pattern = self.rng.choice(["({} and {})", "({} or {})", "(not {})"])
        return self._joined(pattern, scope, depth, FLAG, FLAG)

    def _conditional(self, type_, scope, depth):
        return self._joined("(if {} then {} else {})", scope, depth, FLAG, type_, type_)

    def _arithmetic(self, type_, scope, depth):
        patterns = ["({} + {})", "({} - {})"]
        if not type_.item:
            patterns += ["({} * {})", "({} / max(1, {}))", "({} % 3)"]
        return self._joined(self.rng.choice(patterns), scope, depth, type_, type_)

    def _filter(self, type_, scope, depth):
        items = self.of(type_, scope, depth)
        test = self.of(FLAG, scope.binding("it", type_.item), 1)
        return items and f"({items} where {test})"

    def _comprehension(self, type_, scope, depth):
        name, item = self.new_name(), self.rng.choice(ITEMS)
        items = self.of(set_of(item), scope, depth)
        each = self.of(type_.item, scope.binding(name, item), 1)
        return items and each and f"[{each} for {name} in {items}]"
