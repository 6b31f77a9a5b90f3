"""A random pack, and a small, crowded scenario that uses it.

A new function, property, value, question, order or event needs nothing here. For a new section, add
a method to `Generator` and name it in `SECTIONS`. For a new type, give its constants in `IDS`.
"""

from dataclasses import replace
from pathlib import Path
from random import Random

import yaml
from generated.effects import DIVISOR, FUEL, Effects, braces
from generated.expressions import ITEMS, NamedFunction, Scope, Variable
from generated.reach import words
from generated.scenarios import Layout

from wkrules.content import kinds
from wkrules.content.kinds import ARTIFACT, BLOCK, HEX, PLAYER
from wkrules.effects import FLAG, NUMBER, Hook, Parameter, Type, set_of
from wkrules.effects.types import NOTHING
from wkrules.engine import VOCABULARY

SECTIONS = (
    "options",
    "cycles",
    "variables",
    "functions",
    "events",
    "phases",
    "terrain",
    "hexsides",
    "sites",
    "traits",
    "spells",
    "units",
    "artifacts",
    "cards",
    "decks",
    "armies",
    "special_rules",
    "patch",
)
IDS = {
    kinds.TERRAIN: ["moor", "clear", "forest", "coast", "sea", "mountain"],
    kinds.HEXSIDE: ["ditch", "road", "river"],
    kinds.SITE: ["shrine", "pit"],
    kinds.TRAIT: ["bold", "sly", "grim", "flyer", "aquatic", "wizard", "hero", "castle", "chaos"],
    kinds.SPELL: ["bolt", "charm", "gale"],
    kinds.UNIT: ["mage", "pike", "rider", "beast"],
    kinds.ARTIFACT_KIND: ["blade", "rod", "hoard"],
    kinds.ARMY: ["host"],
    kinds.CARD: ["coin", "omen", "trick"],
    kinds.DECK: ["fate"],
    kinds.SUIT: ["high"],
}
WANTED_IN_A_PACK = 5
_BRAWL = """once on turn_start {
  for p in players { for h in take(cities, 2) { conjure(pike, h, p, steps=2) } }
}"""
_WIZARDS = f"dispels = true\nspells += bolt\n{_BRAWL}"
_ARMED = "on game_start { for b in blocks { create_artifact(blade, b.hex, carrier=b) } }"
_DEALT = "on turn_start { play(draw(players, fate)); discard(top(fate)) }"
PREPARING = {
    "event commit": f"in_reserve = round == 1 and block.steps > 2\n{_BRAWL}",
    "event side_change": """on move_start { join_side(player, random(players)) }
on combat_start { leave_side(random(players)) }""",
    **dict.fromkeys(["event draw", "event play", "event discard"], _DEALT),
    "question movable": "once on round_start { rout(first(hex.blocks)) }",
    "order choose": "on move_start choose who from blocks { heal(who, 1) }",
    **dict.fromkeys(["question stacks", "order lose"], "stacking at most 1 if turn > 0"),
    **dict.fromkeys(["order fight", "order hit", "order join"], _BRAWL),
    **dict.fromkeys(["order wield", "event wield"], _ARMED),
    **dict.fromkeys(["question dispel_target", "question dispel_cost"], _WIZARDS),
    **dict.fromkeys(["order dispel", "event dispel", "question spell_proof"], _WIZARDS),
}
"""For a word that chance would seldom reach: lines of a special rule that bring it about."""
_TIDE = Type("tide", words=("ebb", "flow"))
_MOOD = Type("mood", words=("calm", "wild"))


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):
    def ignore_aliases(self, data):
        return True


_Dumper.add_representer(
    str, lambda d, text: d.represent_scalar("tag:yaml.org,2002:str", text, "|" * ("\n" in text))
)


def write_pack(seed, folder, wanted=None):
    """Writes `pack.yaml` and `scenario.yaml`. Gives the path of the latter.

    `wanted` are words that it is sure to use. By default, each word has its turn.
    """
    generator = Generator(seed, wanted)
    files = {"pack.yaml": generator.pack(), "scenario.yaml": generator.scenario()}
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, keys in files.items():
        text = yaml.dump(keys, Dumper=_Dumper, sort_keys=False, width=1000)
        (Path(folder) / name).write_text(text, encoding="utf-8")
    return Path(folder) / "scenario.yaml"


def is_discreet(seed):
    """Whether the pack's rules keep what is hidden from bearing on what a player is offered."""
    return seed % 3 == 0


class Generator:
    def __init__(self, seed, wanted=None):
        self.rng = rng = Random(f"pack {seed}")
        self.seed = seed
        if wanted is None:
            every, first = list(words()), seed * WANTED_IN_A_PACK
            Random("words").shuffle(every)
            wanted = [every[(first + at) % len(every)] for at in range(WANTED_IN_A_PACK)]
        self.wanted, self.layout = wanted, Layout(rng, IDS, wanted)
        self.own_variables = self._variables()
        fixed = [Variable("tide", _TIDE, fixed=True), Variable("rules.pace", NUMBER, fixed=True)]
        self.write = Effects(rng, IDS, self.layout.names(), [*self.own_variables, *fixed])
        self.write.discreet = is_discreet(seed)
        self.chance = self.write.chance
        self.sequence = None
        self.own_events = []
        self.own_phases = ["council"] * self.chance(0.25)

    def pack(self):
        sections = {name: getattr(self, name)() for name in SECTIONS}
        sections = {name: section for name, section in sections.items() if section}
        return {"format": 1, "pack": {"id": "made_up"}, **sections}

    def scenario(self):
        scope = Scope(local=True)
        lines = [self.write.line(scope) for _ in range(self.rng.randint(1, 3))]
        keys = {"format": 1, "name": f"Pack {self.seed}", "packs": ["core", "./pack.yaml"]}
        keys |= self.layout.keys()
        keys["special_rules"] = {"local_custom": {"effects": "\n".join(lines)}}
        if self.chance(0.3):
            keys["objectives"] = {"quest": self._objective(scope.binding("player", PLAYER))}
        return keys

    # The sections.

    def options(self):
        return {"pace": {"default": self.rng.randint(0, 3)}}

    def cycles(self):
        return {"tide": {"phases": list(_TIDE.words)}}

    def variables(self):
        declared = {FUEL: {"start": 0}, DIVISOR: {"start": 0, "hidden": True}}
        for variable in self.own_variables:
            type_ = variable.type
            keys = {"values": list(type_.words)} if type_.words else {"type": str(type_)}
            per = str(variable.per or "game")
            declared[variable.name] = {**keys, "per": per, "hidden": variable.hidden}
            declared[variable.name]["quiet"] = self.chance(0.2)
        return declared

    def functions(self):
        rng, write = self.rng, self.write
        # Modifiers may call these, so they ask no question that could make a circle.
        plain = Scope(question=next(iter(VOCABULARY.questions)))
        lore = replace(plain, names={"hex": HEX, "player": PLAYER}, public=True)
        guess = replace(plain, names={"x_who": BLOCK, "x_what": rng.choice(ITEMS)})
        deed = Scope({"x_who": BLOCK, "x_where": HEX}, acts=True)
        functions = {}
        for name, scope in {"lore": lore, "guess": guess, "deed": deed}.items():
            keys = {"parameters": {key: str(type_) for key, type_ in scope.names.items()}}
            if scope.acts:
                returns, keys["effect"] = NOTHING, "\n".join([*write.body(scope), f"{FUEL} += 1"])
            else:
                returns = rng.choice([NUMBER, FLAG, set_of(HEX)])
                keys |= {"value": write.of(returns, scope), "returns": str(returns)}
            parameters = tuple(Parameter(*pair) for pair in scope.names.items())
            write.functions += [NamedFunction(name, parameters, returns, scope.acts)] * 3
            functions[name] = keys
        return functions

    def events(self):
        if not self.chance(0.4):
            return {}
        given = dict(self.rng.sample([("block", BLOCK), ("hex", HEX), ("player", PLAYER)], 1))
        given["x_news"] = self.rng.choice(ITEMS)
        parameters = tuple(Parameter(*pair) for pair in given.items())
        self.write.functions += [NamedFunction("tidings", parameters, NOTHING, acts=True)] * 6
        self.own_events = [Hook("tidings", "", given)]
        return {"tidings": {"parameters": {name: str(type_) for name, type_ in given.items()}}}

    def phases(self):
        rng, phases = self.rng, {}
        for name in self.own_phases:
            played = rng.choice(["in_turn", "at_once", "at_once", "by_nobody"])
            place = {rng.choice(["before", "after"]): rng.choice(["move", "combat", "build"])}
            phases[name] = {"played": played, **place, **self._repetition()}
        self.own_phases = [name for name in phases if phases[name]["played"] != "by_nobody"]
        parts = rng.sample(["move", "combat", "build"], 3)
        if self.chance(0.15):
            phases["go"] = {"sequence": parts[:2], "each": "player"}
            self.sequence = ["initiative", "start", "go", parts[2], "end"]
        elif self.chance(0.1):
            self.sequence = ["start", *rng.sample(["initiative", *parts], 4), "end"]
        return phases

    def patch(self):
        phases = {"turn": {"sequence": self.sequence}} if self.sequence else {}
        if self.chance(0.15) and (keys := self._repetition()):
            phases[self.rng.choice(["move", "combat", "build"])] = keys
        return phases and {"phases": phases}

    def terrain(self):
        figures = {"limit": self.rng.randint(1, 2), "stacking": self.rng.randint(2, 4)}
        holder = self._holder(Scope({"here": HEX}))
        if self.chance(0.3):
            figures["counts_as"] = self.rng.sample(["forest", "swamp", "desert", "coast"], 2)
        return {"moor": {"symbol": "o", "allows_port": True, **figures, **holder}}

    def hexsides(self):
        hooks = [hook for hook in VOCABULARY.questions.values() if "hexside" in hook.given]
        return {"ditch": {"effects": self.write.modifier(Scope(), hook=self.rng.choice(hooks))}}

    def sites(self):
        return {site: self._holder(Scope({"here": HEX})) for site in IDS[kinds.SITE]}

    def traits(self):
        traits = {trait: self._of_block(2) for trait in IDS[kinds.TRAIT][:3]}
        if self.chance(0.3):
            traits["bold"]["includes"] = [self.rng.choice(IDS[kinds.TRAIT][1:4])]
        return traits

    def spells(self):
        phases = ("combat", self.rng.choice(["combat", "move"]), "move")
        spells = {
            spell: {"level": self.rng.randint(0, 2), "phase": phase, **self._ability(BLOCK)}
            for spell, phase in zip(IDS[kinds.SPELL], phases, strict=True)
        }
        spells["bolt"]["effect"] += "\ndeal_hits(1, enemies)" * self.chance(0.5)
        return spells

    def units(self):
        rng, units = self.rng, {}
        for unit in IDS[kinds.UNIT]:
            traits = rng.sample(IDS[kinds.TRAIT][:3], rng.randint(0, 2))
            traits += [rng.choice(["flyer", "hero", "castle", "chaos", "haven"])] * self.chance(0.2)
            units[unit] = {
                "steps": rng.randint(2, 4),
                "combat": rng.choice(["A", "A+", "B", "B", "C"]) + str(rng.randint(2, 4)),
                "move": rng.choice([1, 2, 2, 3]),
                "cost": rng.randint(1, 2),
                "traits": traits,
                **(self._of_block(1) if self.chance(0.2) else {}),
            }
        units["mage"]["traits"].append("wizard")
        units["mage"]["spells"] = IDS[kinds.SPELL]
        return units

    def artifacts(self):
        uses = {
            "blade": {"kind": "weapon", "combat": "B3"},
            "rod": {"kind": "item", "spells": [self.rng.choice(IDS[kinds.SPELL])]},
            "hoard": {"kind": "treasure", "traits": [self.rng.choice(IDS[kinds.TRAIT][:4])]},
        }
        for keys in uses.values():
            keys["steps"] = self.rng.randint(1, 3)
            keys["lost"] = self.rng.choice(["destroyed", "captured"])
            keys |= self._of_block(1) if self.chance(0.4) else {}
        return uses

    def cards(self):
        scope = Scope({"player": PLAYER, "this_card": kinds.CARD})
        trick = {"phase": self.rng.sample(["move", "combat", "regroup", "build"], 2)}
        if self.chance(0.5):
            trick["choose"], scope = self.write.choices(scope)
        omen = self._holder(Scope({"holder": PLAYER, "this_card": kinds.CARD}))
        return {
            "coin": {"suit": "high", "figures": {"worth": 2}},
            "omen": {"phase": "move", "lasts": self.rng.choice(["turn", "good"]), **omen},
            "trick": trick | {"effect": "\n".join(self.write.body(scope))},
        }

    def decks(self):
        flags = {key: self.chance(0.5) for key in ("reshuffle", "hidden_discards")}
        return {"fate": {"cards": dict.fromkeys(IDS[kinds.CARD], 2), **flags}}

    def armies(self):
        return {"host": {"blocks": {"mage": 1, "pike": 2, "blade": 1, "rod": 1, "hoard": 1}}}

    def special_rules(self):
        lines = [f"on setup_start {{ {DIVISOR} = 1d3 }}", f"on turn_start {{ {FUEL} = 0 }}"]
        lines += ["on turn_start { draw(players, fate) }"] * self.chance(0.3)
        lines += [self.write.trigger(Scope(), hook=hook) for hook in self.own_events * 2]
        if self.layout.has_automatic_seat:
            lines.append("prefer move by (if hostile(hex, player) then 2 else 0)")
        rules = {"upkeep": {"effects": "\n".join(lines)}, "custom": self._holder(Scope(), 2)}
        if self.chance(0.5):
            subject = self.rng.choice([BLOCK, HEX, PLAYER])
            rules["custom"]["actions"] = self._action(subject, subject=str(subject))
        wanted = [*dict.fromkeys(map(PREPARING.get, self.wanted)), *map(self._using, self.wanted)]
        if wanted := wanted + ["any_army = true"] * self.layout.is_custom:
            rules["wanted"] = {"effects": "\n".join(filter(None, wanted))}
        return rules

    # Their parts.

    def _variables(self):
        rng, plain = self.rng, [t for t in VOCABULARY.types.values() if t != kinds.ARTIFACT_KIND]
        sets = [set_of(type_) for type_ in (HEX, BLOCK, PLAYER, kinds.UNIT, NUMBER)]
        usable = [t for t in plain if t in IDS or t in VOCABULARY.keepers or t.empty is not None]
        types = [NUMBER, NUMBER, rng.choice([FLAG, _MOOD]), rng.choice(usable), rng.choice(sets)]
        variables = []
        for at, type_ in enumerate(types):
            name = "mood" if type_ == _MOOD else f"tally_{at}"
            per = rng.choice([None, None, *VOCABULARY.keepers])
            is_hidden = rng.random() < 0.35 or (type_.item or type_) in (BLOCK, ARTIFACT)
            variables.append(Variable(name, type_, per, is_hidden))
        return variables

    def _repetition(self):
        test = self.write.of(FLAG, Scope({"player": PLAYER}, public=True))
        until = f"{FUEL} > 2 or {test}"
        return self.rng.choice([{}, {"when": test}, {"times": 2}, {"times": 2, "until": until}])

    def _holder(self, scope, most=1):
        lines = [self.write.line(scope) for _ in range(self.rng.randint(1, most))]
        return {"effects": "\n".join(lines)}

    def _of_block(self, most):
        keys = self._holder(Scope({"self": BLOCK}), most)
        return keys | ({"actions": self._action(BLOCK)} if self.chance(0.25) else {})

    def _ability(self, subject):
        scope, keys = Scope({"self": subject, "player": PLAYER}), {}
        if subject == HEX:
            keys["when"] = "self.controller == player"
        elif self.chance(0.2):
            keys["when"] = self.write.of(FLAG, self.write.deciding(scope))
        if self.chance(0.6):
            keys["choose"], scope = self.write.choices(scope)
        return {**keys, "effect": "\n".join(self.write.body(scope))}

    def _action(self, doer, **keys):
        rng = self.rng
        if self.chance(0.3):
            events = [hook for hook in VOCABULARY.events.values() if not hook.immediate]
            moments = {"moments": [hook.name for hook in rng.sample(events, 2)]}
            keys |= rng.choice([moments, {"out_of_turn": True}, {"out_of_turn": True, **moments}])
        else:
            phases = rng.sample(["move", "combat", "regroup", "build"], rng.randint(1, 2))
            keys |= {"phase": phases + self.own_phases, "uses": rng.choice(["turn", "nothing"])}
            keys |= {"limit": 1, "limit_per": "phase"} if self.chance(0.2) else {}
        return {f"do_{self.write.new_name()}": keys | self._ability(doer)}

    def _objective(self, scope):
        test = f"turn > 1 and {self.write.of(FLAG, scope)}"
        check = self.rng.choice(["at_once", "turn_end", "game_end"])
        return {"text": "A quest.", self.rng.choice(["win", "lose"]): test, "check": check}

    def _using(self, name):
        """A line of a special rule that uses the word, and that is likely to be heard."""
        write, word, kind = self.write, words()[name], name.split()[0]
        forms = {"question": write.modifier, "event": write.trigger}
        if kind == "order":
            return (write.preference if word.forced else write.restriction)(Scope(), hook=word)
        if kind in forms:
            return forms[kind](Scope(), hook=word)
        event = "fire" if getattr(word, "in_battle", False) else "move_start"
        event = "before_hit" if getattr(word, "immediate", False) else event
        event = "approach" if name == "function halt" else event
        is_own = getattr(word, "needs_self", None)
        line = write.trigger(
            Scope({"self": BLOCK} if is_own else {}),
            hook=VOCABULARY.events[event],
            last=lambda scope: [write.use(word, scope)],
        )
        return f"on game_start {{ grant {braces([line])} to blocks for good }}" if is_own else line
