"""The words that may come next in an effect, from the registry and from the packs."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from wkrules.assist.effect_scope import FAULTS, EffectSoFar, function_called
from wkrules.assist.effect_start import opening_scope
from wkrules.assist.names import entry_word, figure_words, hex_words, region_word, roster_words
from wkrules.assist.slots import Slot
from wkrules.assist.surroundings import Surroundings, part
from wkrules.assist.words import Home, Signature, Word, in_manual
from wkrules.content import Entry, listed
from wkrules.content.glossary import OPTIONS_PREFIX
from wkrules.content.packs import SCENARIO_PACK
from wkrules.documents import Text, fold
from wkrules.effects import ANY, Constant, Function, Type, Variable
from wkrules.effects.names import fits, has_self, meanings
from wkrules.effects.scope import answer_name
from wkrules.engine import VOCABULARY
from wkrules.render.language import call_of, parameter_of, result_of

KEYWORDS = {
    "and": "Both hold.",
    "anywhere": "The line answers for every block, and not only for its own.",
    "as": "The id of the rule that a refusal cites; its reason follows, in quotes.",
    "at least": "A lower bound, on a value or on how many are chosen.",
    "at most": "An upper bound, on a value or on how many are chosen.",
    "by": "Who makes a trigger's choices; after `prefer`, the order's score.",
    "choose": "choose NAME from SET: a question that is put before the body runs.",
    "else": "What is done, or given, if the condition fails.",
    "exactly": "How many are chosen.",
    "false": "",
    "for": "for NAME in SET goes through a set; after `grant`, how long it lasts.",
    "forbid": 'forbid ORDER as my.rule "the reason" if CONDITION',
    "from": "The set that a choice offers.",
    "grant": "grant TRAIT to BLOCKS for DURATION; in place of a trait, { effects }.",
    "if": "A condition.",
    "in": "Whether a set holds something; after `for`, the set to go through.",
    "let": "let NAME = VALUE names a value for the rest of the body.",
    "nearby": "The line answers for the blocks in its own block's hex.",
    "none": "No block, hex or other thing.",
    "not": "The opposite.",
    "on": "on EVENT if CONDITION { ... }: a trigger.",
    "once": "The trigger runs only the first time that it could.",
    "or": "Either holds.",
    "prefer": "prefer ORDER by SCORE: how a side that plays itself picks its orders.",
    "then": "then { ... } runs once all that the effect has set off is over.",
    "to": "The blocks that are granted something.",
    "true": "",
    "where": "Keeps the items for which a condition holds. Each is `it`, unless `for` names it.",
}
_TERMINALS = {"BOUND": ("at least", "at most"), "TRUTH": ("true", "false")}
_REFERENCE = "effect-reference.md"
Typed = tuple[Word, Type | None]


class EffectWords:
    def __init__(self, around: Surroundings, slot: Slot, typed: Text, start: int, after: str):
        self.around, self.entry = around, around.entry(slot.keys)
        scope, homes, wanted = opening_scope(around, slot, typed)
        self.so_far = EffectSoFar(scope, slot.holds[0], start, after, wanted)
        self.scope, self.homes = self.so_far.scope, homes | self.so_far.homes
        self.entries = list(around.catalogue.visible(around.place))

    def signature(self) -> Signature | None:
        for call in reversed(self.so_far.calls):
            if function := call.function:
                word, parameters = self._function(function), function.parameters
                active = parameters.index(call.parameter) if call.parameter else None
                return Signature(word.detail, (*map(parameter_of, parameters),), active, word.doc)
        return None

    def words(self) -> Iterator[Word]:
        so_far = self.so_far
        accepts, kinds = so_far.accepts, [so_far.kind(at) for at in range(len(so_far.stack))]
        last = kinds[-1] if kinds else ""
        lead = next((kind for kind in reversed(kinds) if kind not in ("NAME", "COMMA", "tree")), "")
        if "NAME" not in accepts:
            pass
        elif last == "DOT":
            yield from self._members()
        elif "NUMBER" in accepts or "_LET" in accepts:
            yield from self._values(is_statement="_LET" in accepts)
        elif "PACK_EVENT" in accepts:
            yield from self._of_packs("event")
            yield from self._hooks("events")
        elif lead in ("_FORBID", "_PREFER"):
            yield from self._hooks("orders")
        elif "_FORBID" in accepts:
            yield from self._hooks("questions")
        for terminal in sorted(accepts):
            for word in _TERMINALS.get(terminal, [terminal.strip("_").lower()]):
                if word in KEYWORDS:
                    yield Word(word, "keyword", doc=KEYWORDS[word])

    def _hooks(self, table: str) -> Iterator[Word]:
        for hook in getattr(VOCABULARY, table).values():
            detail = f"question: {hook.type}" if table == "questions" else table[:-1]
            doc = f"{hook.doc}\n\nIt gives: {', '.join(hook.given) or 'no names'}."
            home = in_manual(_REFERENCE, table.capitalize(), hook.name)
            yield Word(
                hook.name, "property" if table == "questions" else "event", detail, doc, home
            )

    def _of_packs(self, kind: str, pack: str | None = None) -> Iterator[Word]:
        for entry in reversed(self.entries):
            if entry.kind == kind and pack in (None, fold(entry.pack.id)):
                if function := function_called(self.scope, fold(entry.full_id)):
                    word = entry_word(entry, fold(entry.key))
                    yield replace(word, kind=kind, detail=_usage(function))

    def _function(self, function: Function) -> Word:
        if function is not VOCABULARY.functions.get(function.name):
            for entry in self.entries:
                if entry.id == function.name and entry.kind in ("function", "event"):
                    return replace(entry_word(entry, entry.key), detail=_usage(function))
        home = in_manual(_REFERENCE, "Functions", function.name)
        return Word(function.name, "function", _usage(function), function.doc, home)

    def _values(self, *, is_statement: bool) -> Iterator[Word]:
        """Those of the type that is wanted come first."""
        scope, wanted, so_far = self.scope, self.so_far.wanted, self.so_far
        found = [*self._names(is_statement)]
        found += [(word, None) for word in self._of_packs("function")]
        found += [(word, None) for word in self._of_packs("event") if is_statement]
        for function in VOCABULARY.functions.values():
            can_act = function.acts if is_statement else scope.acts or not function.acts
            gives = is_statement or bool(result_of(function))
            if can_act and gives and has_self(scope, function.needs_self):
                if scope.immediate or not function.immediate:
                    found.append((self._function(function), function.returns))
        if wanted and (wanted.item or wanted) != ANY:
            found.sort(key=lambda one: not (one[1] and one[1] != ANY and fits(wanted)(one[1])))
        yield from (word for word, _ in found)
        if so_far.calls and so_far.kind(len(so_far.stack) - 1) in ("LPAR", "COMMA"):
            if called := so_far.calls[-1].function:
                home = self._function(called).home
                for one in called.parameters:
                    yield Word(f"{one.name}=", "key", parameter_of(one), home=home)
        yield Word(OPTIONS_PREFIX, "pack", "the options, as in rules.turns")
        for pack in self.around.catalogue.packs:
            if pack.id != SCENARIO_PACK:
                yield Word(fold(pack.id), "pack", "pack", pack.text, pack.place)

    def _names(self, is_statement: bool) -> Iterator[Typed]:
        """In the order in which one hides another."""
        scope, wanted = self.scope, self.so_far.wanted
        for name, type_ in reversed([*scope.own.items()]):
            if "." not in name:
                yield Word(name, "variable", str(type_), home=self.homes.get(name)), type_
        fixed = wanted and (wanted.item or wanted)
        for name in fixed.words if fixed else ():
            yield Word(name, "id", str(fixed), home=self._home_of_words(name)), fixed
        for name, type_ in scope.given.items():
            home = in_manual(_REFERENCE, "Names that these give", name)
            yield Word(name, "variable", str(type_), home=home), type_
        for word, meaning in self._defined():
            owns = any(meaning.type == type_ for type_ in VOCABULARY.keepers)
            if not is_statement or owns or isinstance(meaning, Variable):
                yield word, meaning.type
        for value in VOCABULARY.values.values():
            if has_self(scope, value.needs_self):
                home = in_manual(_REFERENCE, "Values", value.name)
                yield Word(value.name, "variable", str(value.type), value.doc, home), value.type

    def _home_of_words(self, word: str) -> Home:
        for entry in self.entries:
            for key in ("values", "phases"):
                for written in listed(part(entry.table, key)):
                    if isinstance(written, Text) and written == word:
                        return written.place
        return in_manual(_REFERENCE, "Fixed words", word)

    def _defined(self) -> Iterator[tuple[Word, Constant | Variable]]:
        """What files name: figures, the scenario's own names, and ids."""
        around, glossary = self.around, self.around.glossary
        figures = {fold(word.label): word for word in figure_words(around, self.entry)}
        glossary.figures = around.figures(self.entry)
        hexes = {word.label: word for word in hex_words(around)}
        types = {type_ for _, type_ in around.roster.names.values()}
        local = {
            fold(word.label): word for word in (*roster_words(around, *types), *hexes.values())
        }
        local |= {fold(name): region_word(around, name) for name in around.board.regions}
        entries = {id(meaning): entry for entry, meaning in glossary.defined.items()}
        for name, meaning in reversed([*glossary.known(around.place)]):
            word = Word(name, "id", str(meaning.type))
            if entry := entries.get(id(meaning)):
                word = _of_entry(entry, meaning)
            elif meaning is glossary.figures.get(name):
                word = figures.get(name, word)
            elif any(meaning is one for one in glossary.local.get(name, ())):
                word = local.get(name, word)
            elif isinstance(meaning, Constant) and name in glossary.cities:
                word = replace(hexes.get(meaning.value, word), label=name.title())
            elif around.rules and name in around.rules.actions:
                action = around.rules.actions[name][0]
                word = replace(word, doc=action.text, home=action.place)
            if "." not in name and not (isinstance(meaning, Variable) and meaning.per):
                yield replace(word, label=re.sub(r"[-\s]", "_", word.label)), meaning

    def _members(self) -> Iterator[Word]:
        owner, scope, glossary = self.so_far.stack[-2], self.scope, self.around.glossary
        name, types = "", [self.so_far.type_of(owner)]
        if owner.data == "name":
            name = fold(owner.children[0])
            with suppress(*FAULTS):
                types = [one.code.type for one in meanings(scope, owner.children[0], None)]
        for type_ in types:
            for own, answer in scope.own.items() if type_ == VOCABULARY.chooser else ():
                if (bare := own.removeprefix(answer_name(""))) != own:
                    yield Word(bare, "property", str(answer), home=self.homes.get(bare))
            entries = {id(meaning): entry for entry, meaning in glossary.defined.items()}
            for word, meaning in glossary.known(self.around.place):
                if isinstance(meaning, Variable) and meaning.per == type_:
                    entry = entries.get(id(meaning))
                    yield _of_entry(entry, meaning) if entry else Word(word, "property", "figure")
            for one in VOCABULARY.properties.values():
                if one.owner == type_:
                    home = in_manual(_REFERENCE, f"Of {type_.phrase}", one.name)
                    yield Word(one.name, "property", str(one.type), one.doc, home)
        for entry in self.entries:
            prefix = OPTIONS_PREFIX if entry.kind == "option" else fold(entry.pack.id)
            if prefix == name and entry in glossary.defined:
                yield _of_entry(entry, glossary.defined[entry])
        for kind in ("function", "event"):
            yield from self._of_packs(kind, name)


def _of_entry(entry: Entry, meaning: Constant | Variable) -> Word:
    word = entry_word(entry, entry.key.replace("-", "_"))
    if entry.kind not in ("variable", "option", "cycle"):
        return word
    return replace(word, kind="variable", detail=f"{word.detail}: {meaning.type}")


def _usage(function: Function) -> str:
    result = "" if function.returns == ANY and not function.doc else result_of(function)
    return call_of(function) + (f" -> {result}" if result else "")
