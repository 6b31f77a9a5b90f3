"""Which words of the registry are used in play."""

from collections import deque
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from wkrules.content.compiling import RulesetCompiler
from wkrules.effects import Modifier, Preference, Restriction, Trigger, compiler
from wkrules.engine import VOCABULARY

_ASKED_BY_BOTS = "question worth"


def words():
    """Everything in the registry, by a name such as `event hit`."""
    tables = {
        "function": VOCABULARY.functions,
        "value": VOCABULARY.values,
        "property": {f"{owner}.{name}": p for (owner, name), p in VOCABULARY.properties.items()},
        "question": VOCABULARY.questions,
        "order": VOCABULARY.orders,
        "event": VOCABULARY.events,
    }
    return {f"{kind} {name}": w for kind, table in tables.items() for name, w in table.items()}


class Reach:
    """A function is reached when it is called, and a hook when an effect on it is at work."""

    def __init__(self):
        self.reached = set()
        self._is_counting = False

    @contextmanager
    def probing(self):
        """Within it every word has a probe, as has every effect that is compiled."""
        compile_rules = RulesetCompiler.compile

        def compile_and_probe(*arguments, **more):
            rules = compile_rules(*arguments, **more)
            for effect in rules.declarations:
                self._probe_hook(effect)
            return rules

        with ExitStack() as undo:
            undo.enter_context(patch.object(RulesetCompiler, "compile", compile_and_probe))
            # Effects with probes are not to be shared with other loads.
            undo.enter_context(patch.object(compiler, "versions_of", lambda request: deque()))
            for name, word in words().items():
                for attribute in ("call", "get"):
                    if hasattr(word, attribute):
                        undo.callback(object.__setattr__, word, attribute, getattr(word, attribute))
                        self._probe(name, word, attribute)
            yield

    @contextmanager
    def counting(self):
        """For the game itself, and not the checks, nor the games that bots imagine."""
        self._is_counting = True
        try:
            yield
        finally:
            self._is_counting = False

    def _probe_hook(self, effect):
        name = effect.hook.split()[-1]
        if isinstance(effect, Trigger):
            self._probe(f"event {name}", effect.effect, "run")
        elif isinstance(effect, Modifier):
            self._probe(f"question {name}", effect, "amount")
        elif isinstance(effect, Restriction):
            self._probe(f"order {name}", effect, "reason")
        elif isinstance(effect, Preference):
            self._probe(f"order {name}", effect, "score")

    def _probe(self, name, holder, attribute):
        run = getattr(holder, attribute)

        def probe(*arguments):
            if self._is_counting or name == _ASKED_BY_BOTS:
                self.reached.add(name)
            return run(*arguments)

        object.__setattr__(holder, attribute, probe)
