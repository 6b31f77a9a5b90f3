"""Random statements, and the lines of `effects`."""

from dataclasses import replace

from generated.expressions import ITEMS, Expressions

from wkrules.content.kinds import BLOCK, CARD, HEX, PLAYER, SITE, TRAIT, UNIT
from wkrules.effects import FLAG, NUMBER, TEXT, set_of
from wkrules.effects.types import NOTHING
from wkrules.engine import VOCABULARY

FUEL = "fuel"
"""A variable that counts triggers, so that few of them set each other off for ever."""
DIVISOR = "divisor"
"""A hidden variable that is 0 only at the start, which an imagined game must respect."""
_PICKED = (BLOCK, BLOCK, BLOCK, HEX, HEX, NUMBER, FLAG, PLAYER, UNIT, SITE, TEXT, CARD)
_LIMITS = (
    "or none",
    "or none",
    "exactly 2",
    "at most 2",
    "at least 1 at most 2",
    "exactly 2 or none",
)
_FREE = ("give", "drop", "merge")
_FELT_BY_ENEMIES = ("pins", "blocks_voyages")
"""Questions about one block whose answers change what another player may do."""
_ASKED_OF_THE_OPENING = ("stands", "stacking", "stacks")
"""Questions whose answers could make a scenario's opening position illegal."""


def _provided(tests):
    return f" if {' and '.join(tests)}" if tests else ""


def braces(lines):
    return "{\n" + "".join(f"  {part}\n" for line in lines for part in line.split("\n")) + "}"


class Effects(Expressions):
    """In a `discreet` pack, nothing hidden from a player bears on what they are offered."""

    discreet = False

    def deciding(self, scope):
        """For what decides which orders are legal, or what a player is shown."""
        return replace(scope, acts=False, public=self.discreet)

    # Statements. To add a form, write its method and list it in `statement`.

    def body(self, scope, depth=2):
        scope, lines = replace(scope, acts=True, public=False, question=None), []
        if self.chance(0.2):
            name, type_ = self.new_name(), self.rng.choice(ITEMS)
            lines.append(f"let {name} = {self.of(type_, scope)}")
            scope = scope.binding(name, type_)
        return lines + [self.statement(scope, depth) for _ in range(self.rng.choice([1, 1, 2]))]

    def statement(self, scope, depth):
        forms = [self.deed] * 8 + [self.assignment] * 2
        if depth > 0:
            forms += [self.grant] * 3 + [self.branch, self.loop, self.then]
        while True:
            if text := self.rng.choice(forms)(scope, depth - 1):
                return text

    def deed(self, scope, depth):
        found = [f for f in self.functions if f.acts and scope.can_call(f)]
        # What can be used only here would otherwise be rare.
        weights = [12 if f.immediate else 2 if f.in_battle else 1 for f in found]
        return self.call(self.rng.choices(found, weights)[0], scope)

    def assignment(self, scope, depth):
        variable = self.rng.choice([v for v in self.variables if not v.fixed])
        holder = f"{self.of(variable.per, scope, 1)}." if variable.per else ""
        if holder.startswith("("):  # A statement cannot begin so.
            return None
        adds = variable.type == NUMBER or variable.type.item
        symbol = self.rng.choice(["=", "+=", "+=", "-="]) if adds else "="
        value = self.argument(variable.type, replace(scope, public=variable.type == TEXT))
        if variable.type == NUMBER and self.chance(0.2):
            value = f"6 / {DIVISOR}"
        return f"{holder}{variable.name} {symbol} {value}"

    def grant(self, scope, depth):
        what = self.of(TRAIT, scope, 0)
        if self.chance(0.5):
            kept = {name: type_ for name, type_ in scope.names.items() if name.startswith("x_")}
            inner = replace(scope, names={**kept, "self": BLOCK}, immediate=False)
            what = braces([self.line(inner, depth)])
        blocks = self.argument(set_of(BLOCK), scope, 1)
        return f"grant {what} to {blocks} for {self.of(VOCABULARY.duration, scope, 1)}"

    def branch(self, scope, depth):
        text = f"if {self.of(FLAG, scope)} {braces(self.body(scope, depth))}"
        return f"{text} else {braces(self.body(scope, 0))}" if self.chance(0.3) else text

    def loop(self, scope, depth):
        name, item = self.new_name(), self.rng.choice(ITEMS)
        body = self.body(scope.binding(name, item), 0)
        return f"for {name} in take({self.of(set_of(item), scope)}, 3) {braces(body)}"

    def then(self, scope, depth):
        return f"then {braces(self.body(replace(scope, immediate=False), depth))}"

    def use(self, word, scope):
        """A statement that is sure to use a function, property or value of the registry."""
        scope = replace(scope, acts=True)
        if word in VOCABULARY.functions.values():
            text = self.call(word, scope)
            if word.returns == NOTHING:
                return text
        elif hasattr(word, "owner"):
            name, owners = self.new_name(), self.of(set_of(word.owner), scope, 1)
            line = f"let {self.new_name()} = {name}.{word.name}"
            return owners and f"for {name} in take({owners}, 2) {braces([line])}"
        else:
            text = word.name
        return text and f"let {self.new_name()} = {text}"

    def choices(self, scope):
        """Each name with the set that it is picked from, and the scope that has them."""
        picks = {}
        for _ in range(self.rng.choice([1, 1, 1, 2])):
            name, item = self.new_name(), self.rng.choice(_PICKED)
            if item == BLOCK and (self.discreet or self.chance(0.5)):
                near = ["friends", "enemies", "here.blocks"] * (scope.names.get("self") == BLOCK)
                picks[name] = self.rng.choice([*near, "blocks"])
            elif item in (FLAG, TEXT):
                picks[name] = "[true, false]" if item == FLAG else '["yea", "nay"]'
            else:
                picks[name] = f"take({self.of(set_of(item), self.deciding(scope))}, 3)"
            if item not in (FLAG, TEXT) and self.chance(0.35):
                limit = self.rng.choice(_LIMITS[2:] if item == NUMBER else _LIMITS)
                picks[name] = f"{picks[name]} {limit}"
                item = item if limit == "or none" else set_of(item)
            scope = scope.binding(name, item)
        return picks, scope

    # Lines of `effects`. To add a form, write its method and list it in `line`.

    def line(self, scope, depth=2):
        forms = [self.modifier] * 4 + [self.trigger] * 4 + [self.restriction] * 2
        return self.rng.choice([*forms, self.preference])(scope, depth)

    def _hook(self, table, scope, suits=lambda hook: True):
        hooks = [hook for hook in table.values() if suits(hook) and hook.name != "any_army"]
        if "here" in scope.names:
            hooks = [hook for hook in hooks if "hex" in hook.given or table is VOCABULARY.events]
        return self.rng.choice(hooks)

    def _inside(self, scope, hook):
        names = {**scope.names, **hook.given}
        return replace(scope, names=names, acts=False, immediate=hook.immediate)

    def _reach(self, scope, *, deciding=True):
        if scope.names.get("self") != BLOCK or (deciding and self.discreet):
            return ""
        return self.rng.choice(["", "", "", "nearby ", "nearby ", "anywhere "])

    def modifier(self, scope, depth=0, hook=None):
        def suits(hook):
            is_own = "block" in hook.given and hook.name not in _FELT_BY_ENEMIES
            return is_own or not (self.discreet and "self" in scope.names)

        conditional = 0.2 if hook else 0.6
        hook = hook or self._hook(VOCABULARY.questions, scope, suits)
        inner = replace(self.deciding(self._inside(scope, hook)), question=hook.name)
        symbols = ["=", "+=", "-="] if hook.type.item else ["="]
        if hook.type == NUMBER:
            symbols = ["=", "+=", "+=", "+=", "-=", "*=", "at least", "at most"]
        value = self.of(hook.type, inner, 1)
        text = f"{self._reach(scope)}{hook.name} {self.rng.choice(symbols)} {value}"
        tests = [self.of(FLAG, inner)] * self.chance(conditional)
        if hook.name in _ASKED_OF_THE_OPENING:
            tests.insert(0, self.rng.choice(["turn > 0", "turn > 0", "terrain == moor"]))
        return text + _provided(tests)

    def restriction(self, scope, depth=0, hook=None):
        if hook is None and self.chance(0.25):  # It bars some routes to a hex, and not others.
            hook = VOCABULARY.orders[self.rng.choice(["move", "move", "retreat", "sail"])]
            barred = self.of(HEX, self.deciding(scope), 1)
            test = self.rng.choice([f"{barred} in path - hex", "count(path) == 1"])
        else:
            hook = hook or self._hook(VOCABULARY.orders, scope, lambda hook: not hook.forced)
            test = self.of(FLAG, self.deciding(self._inside(scope, hook)))
        reason = self.sentence(self._inside(scope, hook))
        return f"{self._reach(scope)}forbid {hook.name} as made.up {reason} if {test}"

    def preference(self, scope, depth=0, hook=None):
        # An order that costs nothing could be preferred for ever.
        hook = hook or self._hook(VOCABULARY.orders, scope, lambda h: h.name not in _FREE)
        inner = self._inside(scope, hook)
        return f"{self._reach(scope)}prefer {hook.name} by {self.of(NUMBER, inner)}"

    def trigger(self, scope, depth=2, hook=None, last=None):
        """`last`, given the scope, writes one more statement."""
        conditional = 0 if hook else 0.3
        hook = hook or self._hook(VOCABULARY.events, scope)
        inner, once = self._inside(scope, hook), "once " * self.chance(0.2)
        text = f"{self._reach(scope, deciding=False)}{once}on {hook.name}"
        is_fuelled = bool(hook.given.keys() - {"player"}) and self.chance(0.98)
        tests = [f"{FUEL} < 6"] * is_fuelled + [self.of(FLAG, inner)] * self.chance(conditional)
        text += _provided(tests)
        if not hook.immediate and not last and self.chance(0.06):
            return text + self._sealed(inner, [f"{FUEL} += 1"] * is_fuelled)
        if not hook.immediate and not last and self.chance(0.2):
            chooser = self.of(PLAYER, inner, 1)
            is_named = {BLOCK, PLAYER} & {t for n, t in inner.names.items() if n[:2] != "x_"}
            # The chooser may not be able to see the block that has the effect.
            names = {k: v for k, v in inner.names.items() if not (self.discreet and k == "self")}
            picks, chosen = self.choices(replace(inner, names=names))
            text += " choose " + ", ".join(f"{name} from {set_}" for name, set_ in picks.items())
            text += ' "Which?"' * self.chance(0.3)
            text += f" by {chooser}" if not is_named or self.chance(0.3) else ""
            inner = replace(inner, names={**inner.names, **chosen.names})
        lines = [f"{FUEL} += 1"] * is_fuelled
        lines += filter(None, last(inner)) if last else self.body(inner, depth)
        if hook.name == "approach" and self.chance(0.5):  # Few blocks picked at random would halt.
            stops = ["halt(block)", "reinforce(take(blocks where it.owner != block.owner, 1), hex)"]
            lines += self.rng.sample(stops, self.rng.randint(1, 2))
        return f"{text} {braces(lines)}"

    def _sealed(self, scope, lines):
        """The rest of a trigger whose choices several players make at once."""
        names = {k: v for k, v in scope.names.items() if not (self.discreet and k == "self")}
        picks, chosen = self.choices(replace(scope, names={**names, "player": PLAYER}))
        who = self.new_name()
        answers = {self.new_name(): name for name in picks}
        known = {alias: chosen.names[name] for alias, name in answers.items()}
        each = [f"let {alias} = {who}.{name}" for alias, name in answers.items()]
        each += self.body(replace(scope, names={**scope.names, **known, who: PLAYER}), 0)
        offers = ", ".join(f"{name} from {set_}" for name, set_ in picks.items())
        body = braces([*lines, f"for {who} in players {braces(each)}"])
        return f" choose {offers} by take(players, {self.rng.randint(2, 3)}) {body}"
