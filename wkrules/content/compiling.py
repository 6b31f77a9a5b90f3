"""Turns a resolved catalogue into a ruleset."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from wkrules.content import cards, model
from wkrules.content.card_text import filled, written_name
from wkrules.content.catalogue import Catalogue, Entry
from wkrules.content.figures import read_figures
from wkrules.content.functions import read_event, read_function
from wkrules.content.glossary import PackGlossary, is_particular
from wkrules.content.kinds import ARTIFACT, BLOCK, HEX, PLAYER
from wkrules.content.maps import PackLegend
from wkrules.content.merging import listed
from wkrules.content.patterns import pattern_of
from wkrules.content.precedence import in_hearing_order, warn_of_rivals
from wkrules.content.ruleset import Ruleset
from wkrules.content.sequence import SequenceCompiler
from wkrules.content.terrain import counted_as, lenders
from wkrules.content.values import check_engine_option, declared_type, read_value
from wkrules.documents import Place, Problems, Table, Text, did_you_mean, fold, plain_code
from wkrules.effects import FLAG, Choice, Compiler, Constant, Type, Variable, Vocabulary

T = TypeVar("T")
Fields = dict[str, Any]
"""Those that a base class of the model takes."""

_SPELL_PHASES = ("move", "combat")
_ACTION_PHASES = (*_SPELL_PHASES, "regroup", "build")
_OF_BLOCK = {"self": BLOCK}
_OF_HEX = {"here": HEX}
_HOLDERS = {"block": BLOCK, "hex": HEX, "player": PLAYER, "artifact": ARTIFACT}


class RulesetCompiler:
    """`local` gives the scenario's own names. Mistakes go to the catalogue's problems."""

    def __init__(
        self, legend: PackLegend, vocabulary: Vocabulary, local: Mapping[str, list[Constant]]
    ) -> None:
        self.legend = legend
        self.catalogue: Catalogue = legend.catalogue
        self.problems = self.catalogue.problems
        self.vocabulary = vocabulary
        self.glossary = PackGlossary(self.catalogue, local)
        self.effects = Compiler(vocabulary, self.glossary, self.problems)
        self.sequence = SequenceCompiler(self.catalogue, self.effects)
        self.option_places: dict[str, Place] = {}
        self.faulty: set[Entry] = {
            entry for entry in self.catalogue.entries if entry.table is None and not entry.removed
        }
        """Those with a mistake, whose effects must not be run."""

    def compile(self, chosen_options: Mapping[Text, tuple[Any, Place]]) -> Ruleset:
        # Arguments run in order: all up to the functions define names that the rest may use.
        rules = Ruleset(
            options=self._options(chosen_options),
            option_places=self.option_places,
            cycles=self._each("cycle", self._cycle),
            variables=self._each("variable", self._variable),
            events=self._each("event", self._event),
            functions=self._functions(),
            phases=self._phases(),
            terrain=self._each("terrain", self._terrain),
            hexsides=self._each("hexside", lambda e, t: model.Feature(**self._feature(e, t, {}))),
            sites=self._each("site", lambda e, t: model.Feature(**self._feature(e, t, _OF_HEX))),
            traits=in_hearing_order(self.catalogue, self._each("trait", self._trait)),
            spells=self._each("spell", self._spell),
            units=self._each("unit", self._unit),
            artifacts=self._each("artifact", self._artifact),
            cards=(card_kinds := self._each("card", self._card)),
            decks=self._each("deck", self._deck),
            card_play=None
            if cards.has_play_action(self.catalogue.entries)
            else cards.play_rule(self.effects, card_kinds),
            armies=self._each("army", self._army),
            sets=self._each("set", self._set),
            boosters=self._each("booster", self._booster),
            tiles=self._each("tile", self._tile),
            special_rules=in_hearing_order(
                self.catalogue, self._each("special rule", self._special_rule)
            ),
            objectives=self._each("objective", self._objective),
            named_hexes=tuple(self.glossary.named[HEX]),
            named_blocks=frozenset(self.glossary.named[BLOCK]),
            gates=tuple(self.effects.leanings.gates),
            bodies=self.effects.bodies,
            granted=self.effects.granted,
            spellings=self._spellings(),
            patterns=self._patterns(),
        )
        self._warn_of_rivals(rules)
        return rules

    def _warn_of_rivals(self, rules: Ruleset) -> None:
        groups: list[Iterable[model.Holder]] = [[holder] for holder in rules.holders]
        groups.append(rules.special_rules.values())
        if not self.problems.count:  # Or a unit may name a trait that could not be made.
            for traits in dict.fromkeys(unit.traits for unit in rules.units.values()):
                groups.append([rules.traits[trait] for trait in rules.with_included(traits)])
        for holders in groups:
            warn_of_rivals(self.catalogue, [e for holder in holders for e in holder.effects])

    def _each(self, kind: str, make: Callable[[Entry, Table], T]) -> dict[str, T]:
        made = {}
        for entry, table in self.catalogue.of_kind(kind):
            mistakes, placed = self.problems.count, self.glossary.placed
            self._read_figures(entry)
            made[entry.id] = make(entry, table)
            if self.glossary.placed > placed:
                self.catalogue.placed.add(entry)
            if self.problems.count > mistakes:
                self.faulty.add(entry)
        self.glossary.figures, self.catalogue.reader = {}, None
        return made

    def _about(self, entry: Entry, table: Table) -> Fields:
        return {"id": entry.id, **self._words(entry.key, table, table.get("text"))}

    def _words(self, key: Text, table: Table, text: Text | None) -> Fields:
        name, figures = written_name(key, table), self.glossary.figures
        return {
            "name": str(name),
            "text": filled(self.catalogue, text, figures) if text else "",
            "place": key.place,
            "written": model.Written(name, text, figures),
        }

    def _patterns(self) -> tuple[model.Pattern, ...]:
        """Those of the last pack, which is the one being written, are checked. Any other's
        mistakes show where it is used: this game may lack an id that it has as a default."""
        kept, made = self.effects, []
        self.effects = Compiler(self.vocabulary, self.glossary, self.problems)
        for entry in self.catalogue.patterns:
            if (table := entry.table) is not None:
                is_checked = entry.pack is self.catalogue.packs[-1]
                self.catalogue.problems = self.problems if is_checked else Problems()
                self._read_figures(entry)
                if is_checked:
                    (self._spell if entry.kind == "spell" else self._trait)(entry, table)
                made.append(pattern_of(self.catalogue, entry, table, self.glossary.figures))
        self.effects, self.catalogue.problems, self.glossary.figures = kept, self.problems, {}
        self.catalogue.reader = None
        return tuple(made)

    def _read_figures(self, entry: Entry) -> None:
        self.catalogue.reader = entry
        self.glossary.figures = {}  # Or a figure's value could be taken for another's name.
        self.glossary.figures = read_figures(self.glossary, self.vocabulary, entry)

    def _spellings(self) -> dict[tuple[str, str], tuple[str, ...]]:
        found: dict[tuple[str, str], tuple[str, ...]] = {}
        for entry in self.catalogue.entries:
            meant = entry.in_game if entry.kind == "army" else entry
            for word in (entry.key, entry.full_id) if not meant.removed else ():
                key = (entry.kind, fold(word))
                found[key] = tuple(dict.fromkeys((*found.get(key, ()), meant.id)))
        return found

    def _options(self, chosen: Mapping[Text, tuple[Any, Place]]) -> dict[str, Any]:
        written = {self.catalogue.find("option", key): value for key, value in chosen.items()}
        options: dict[str, Any] = {}
        for entry, table in self.catalogue.of_kind("option"):
            type_ = declared_type(self.glossary, self.vocabulary, entry.key, table, "default")
            text, place = written.get(entry, (table.get("default"), table.place_of("default")))
            mistakes, self.catalogue.reader = self.problems.count, entry
            is_first = str(entry.key) not in options
            if is_first and not self.catalogue.old_save:
                check_engine_option(entry.key, table, type_, self.problems)
            value = options[entry.id] = read_value(self.glossary, table, type_, text, place)
            if self.problems.count > mistakes:
                self.faulty.add(entry)
            options.setdefault(str(entry.key), value)  # The engine asks by bare id.
            self.option_places.setdefault(str(entry.key), place)
            self.glossary.define(entry, Constant(type_, type_.empty if value is None else value))
        return options

    def _cycle(self, entry: Entry, table: Table) -> model.Cycle:
        phases = tuple(map(str, listed(table["phases"])))
        if not phases:
            self.problems.error(table.place_of("phases"), "a cycle needs at least one phase")
        type_ = Type(str(entry.key), words=tuple(dict.fromkeys(phases)))
        self.glossary.define(entry, Variable(f"cycle {entry.id}", type_, fixed=True))
        return model.Cycle(**self._about(entry, table), phases=phases)

    def _phases(self) -> dict[str, model.Phase]:
        sequence = self.sequence
        phases = self._each(
            "phase", lambda e, t: model.Phase(**self._about(e, t), **sequence.phase(e, t))
        )
        sequence.check(phases)
        return phases

    def _variable(self, entry: Entry, table: Table) -> model.Counter:
        type_ = declared_type(self.glossary, self.vocabulary, entry.key, table, "start")
        per = _HOLDERS.get(table.get("per", ""))
        start = read_value(self.glossary, table, type_, table.get("start"), table.place_of("start"))
        hidden = table.get("hidden", False)
        made = model.Counter(
            **self._about(entry, table),
            type=type_,
            per=per,
            start=start,
            hidden=hidden,
            quiet=table.get("quiet", False),
        )
        self.glossary.define(
            entry, Variable(entry.id, type_, per, secret=hidden or made.names_pieces)
        )
        if is_particular(type_, start):
            self.glossary.preset.add(entry.id)
        return made

    def _event(self, entry: Entry, table: Table) -> model.NamedFunction:
        event = read_event(self.glossary, self.vocabulary, entry, table)
        self.glossary.events[entry] = event
        return model.NamedFunction(**self._about(entry, table), function=event.announce)

    def _functions(self) -> dict[str, model.NamedFunction]:
        """All are declared first, since one may call another that is written after it."""
        self._each("function", self._declare_function)
        return self._each("function", self._function)

    def _declare_function(self, entry: Entry, table: Table) -> None:
        placed = self.glossary.placed
        definition = read_function(self.glossary, self.vocabulary, entry, table)
        self.glossary.define_function(entry, definition, particular=self.glossary.placed > placed)
        if not definition.is_sound:
            self.faulty.add(entry)

    def _function(self, entry: Entry, table: Table) -> model.NamedFunction:
        definition = self.glossary.definitions[entry]
        made = definition.is_sound and self.effects.functions.compiled(definition, entry.key.place)
        return model.NamedFunction(
            **self._about(entry, table), function=made.function if made else None
        )

    def _holder(self, entry: Entry, table: Table, given: Mapping[str, Type]) -> Fields:
        owner = f"{entry.kind} {entry.full_id}"
        texts = [plain_code(text) for text in listed(table.get("effects"))]
        effects = self.effects.declarations(texts, owner, given, pruned=entry.is_from_pattern)
        actions = {
            fold(verb): self._action(f"{owner} {verb}", verb, written, table)
            for verb, written in table.get("actions", {}).items()
            if self._is_action(entry, verb, written)
        }
        return {**self._about(entry, table), "effects": effects, "actions": actions}

    def _is_action(self, entry: Entry, verb: Text, table: Table) -> bool:
        needed = ("effect",) if _is_out_of_turn(table) else ("phase", "effect")
        error, missing = self.problems.error, [key for key in needed if key not in table]
        if _is_out_of_turn(table) and table.get("uses") == "turn":
            error(table.place_of("uses"), "an action out of turn uses no turn", "leave `uses` out")
        for key in missing:
            if key not in table.dropped:
                error(verb.place, f"the action `{verb}` needs `{key}`")
        if fold(verb) in self.vocabulary.reserved:
            error(verb.place, f"`{verb}` is already an order", "pick another verb")
        if table.get("subject", "block") != "block" and entry.kind != "special rule":
            error(table.place_of("subject"), "only a special rule's action has a `subject`")
        return not missing

    def _ability(
        self,
        owner: str,
        table: Table,
        subject: Type,
        phases: tuple[str, ...],
        told: Mapping[str, Type] | None = None,
    ) -> Fields:
        given = {**(told or {}), "self": subject, "player": PLAYER}
        when = None
        if "when" in table:
            when = self.effects.gate(plain_code(table["when"]), given)
        choices, unasked = self._choices(table.get("choose", {}), given)
        # With a choice lost to a mistake, each use of its name would be reported too.
        is_whole = "choose" not in table.dropped and not (
            "choose" in table and table["choose"].dropped
        )
        effect = plain_code(table["effect"]) if is_whole else Text("", table.place)
        return {
            "phases": self.sequence.phases_of(table, phases),
            "when": when,
            "choices": choices,
            "effect": self.effects.body(effect, owner, given, choices, unasked),
        }

    def _choices(
        self, offers: Mapping[Text, Any], given: Mapping[str, Type]
    ) -> tuple[tuple[Choice, ...], tuple[Choice, ...]]:
        """Those that are asked, and those that a figure has switched off."""
        asked, unasked, figures = list[Choice](), list[Choice](), self.glossary.figures
        for name, offer in offers.items():
            text, is_off = offer, False
            if isinstance(offer, Table):
                text, switch = offer["from"], offer["if"]
                if figure := figures.get(fold(switch)):
                    is_off = not figure.value
                else:
                    message = f"`{switch}` is not one of its `figures`"
                    self.problems.error(switch.place, message, did_you_mean(switch, figures))
            choice = self.effects.choices({name: plain_code(text)}, given, asked)
            (unasked if is_off else asked).extend(choice)
        return tuple(asked), tuple(unasked)

    def _action(self, owner: str, verb: Text, table: Table, holder: Table) -> model.Action:
        subject = _HOLDERS[table.get("subject", "block")]
        uses_turn = subject == BLOCK and table.get("uses", "turn") == "turn"
        uses_turn &= not _is_out_of_turn(table)
        texts = map(plain_code, listed(table.get("moments", [])))
        moments = tuple(self.effects.moments(texts, subject))
        # The names that all of its moments give. At any other decision there would be none.
        events = [moment.given for moment in moments]
        told = {n: t for e in events[:1] for n, t in e.items() if all(n in one for one in events)}
        in_battle = [fold(word) for word in listed(table.get("phase", []))] == ["combat"]
        limit = table.get("limit", "none" if uses_turn and in_battle else 1)
        return model.Action(
            id=fold(verb),
            **self._words(verb, table, (table if "text" in table else holder).get("text")),
            **self._ability(
                owner, table, subject, _ACTION_PHASES, None if table.get("out_of_turn") else told
            ),
            at_any_decision=table.get("out_of_turn", False),
            moments=moments,
            subject=subject,
            rule=str(table.get("rule", f"action.{fold(verb)}")),
            uses_turn=uses_turn,
            limit=None if limit == "none" else limit,
            limit_per_phase=table.get("limit_per") == "phase",
        )

    def _spell(self, entry: Entry, table: Table) -> model.Spell:
        ability = self._ability(f"spell {entry.full_id}", table, BLOCK, _SPELL_PHASES)
        return model.Spell(**self._about(entry, table), **ability, level=table["level"])

    def _feature(self, entry: Entry, table: Table, given: Mapping[str, Type]) -> Fields:
        looks = {key: str(table.get(key, "")) for key in ("symbol", "colour", "look")}
        return self._holder(entry, table, given) | looks

    def _terrain(self, entry: Entry, table: Table) -> model.Terrain:
        return model.Terrain(
            **self._feature(entry, table, _OF_HEX),
            limit=table["limit"],
            stacking=table["stacking"],
            allows_port=table.get("allows_port", False),
            counts_as=tuple(other.id for other in counted_as(self.catalogue, entry)),
            lenders=tuple(other.id for other in lenders(self.catalogue, entry)),
        )

    def _trait(self, entry: Entry, table: Table) -> model.Trait:
        return model.Trait(
            **self._holder(entry, table, _OF_BLOCK), includes=_ids(table, "includes")
        )

    def _piece(self, entry: Entry, table: Table) -> Fields:
        return self._holder(entry, table, _OF_BLOCK) | {
            "steps": table["steps"],
            "cost": table.get("cost", 1),
            "spells": _ids(table, "spells"),
            "traits": _ids(table, "traits"),
        }

    def _unit(self, entry: Entry, table: Table) -> model.Unit:
        return model.Unit(
            **self._piece(entry, table),
            rating=model.Rating.parse(table["combat"]),
            move=table["move"],
            colour=str(table.get("colour", "")),
        )

    def _artifact(self, entry: Entry, table: Table) -> model.ArtifactKind:
        kind = str(table["kind"])
        needed = {"weapon": "combat", "item": "spells"}.get(kind)
        uses = (needed, "effects", "actions", "traits")
        if needed and not table.dropped and not any(key in table for key in uses):
            self.problems.error(entry.key.place, f"the {kind} `{entry.key}` needs `{needed}`")
        if kind != "weapon" and "combat" in table:
            self.problems.error(table.key_place("combat"), "only a weapon has a `combat` rating")
        return model.ArtifactKind(
            **self._piece(entry, table),
            kind=kind,
            rating=model.Rating.parse(table["combat"]) if "combat" in table else None,
            captured=table.get("lost") == "captured",
        )

    def _card(self, entry: Entry, table: Table) -> model.Card:
        return model.Card(
            **self._about(entry, table),
            **cards.card_fields(self.effects, entry, table),
            figures={name: one.value for name, one in self.glossary.figures.items()},
            phases=self.sequence.phases_of(table, _ACTION_PHASES) if "phase" in table else (),
        )

    def _deck(self, entry: Entry, table: Table) -> model.Deck:
        return model.Deck(
            **self._about(entry, table), **cards.deck_fields(self.catalogue, entry, table)
        )

    def _army(self, entry: Entry, table: Table) -> model.Army:
        colour, blocks = str(table.get("colour", "")), _counted(table["blocks"])
        return model.Army(**self._about(entry, table), colour=colour, blocks=blocks)

    def _set(self, entry: Entry, table: Table) -> model.BlockSet:
        blocks = {str(army): _counted(counts) for army, counts in table["blocks"].items()}
        return model.BlockSet(**self._about(entry, table), blocks=blocks)

    def _booster(self, entry: Entry, table: Table) -> model.Booster:
        armies = {
            str(army): model.Lot(table["draw"], _counted(counts), army.place)
            for army, counts in table["blocks"].items()
        }
        shared = {}
        for name, lot in table.get("shared", {}).items():
            missing = [key for key in ("draw", "blocks") if key not in lot]
            for key in (key for key in missing if key not in lot.dropped):
                hint = did_you_mean(name, [other for other in table["shared"] if other != name])
                self.problems.error(name.place, f"the lot `{name}` needs `{key}`", hint)
            if not missing:
                shared[str(name)] = model.Lot(lot["draw"], _counted(lot["blocks"]), name.place)
        return model.Booster(**self._about(entry, table), armies=armies, shared=shared)

    def _tile(self, entry: Entry, table: Table) -> model.Tile:
        return model.Tile(**self._about(entry, table), board=self.legend.tile(entry.id))

    def _special_rule(self, entry: Entry, table: Table) -> model.Holder:
        return model.Holder(**self._holder(entry, table, {}))

    def _objective(self, entry: Entry, table: Table) -> model.Objective:
        if ("win" in table) == ("lose" in table) and not table.dropped:
            message = f"the objective `{entry.key}` needs either `win` or `lose`"
            self.problems.error(entry.key.place, message, "give the condition that ends the game")
        text = table.get("win") or table.get("lose") or Text("false", entry.key.place)
        return model.Objective(
            **self._about(entry, table),
            wins="win" in table,
            condition=self.effects.expression(plain_code(text), {"player": PLAYER}, FLAG),
            lean=self.effects.leaning(plain_code(text), {"player": PLAYER}),
            check=str(table.get("check", "turn_end")),
            sides=tuple(listed(table.get("for"))),
        )


def _is_out_of_turn(action: Table) -> bool:
    return bool(action.get("out_of_turn") or action.get("moments"))


def _ids(table: Table, key: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(str, table.get(key, ()))))


def _counted(counts: Table) -> tuple[str, ...]:
    return tuple(str(piece) for piece, count in counts.items() for _ in range(count))
