"""The effect language: grammar, type checker and compiler to closures. It knows no game."""

from wkrules.effects.calls import signature
from wkrules.effects.compiler import Compiler
from wkrules.effects.errors import EffectError, failure
from wkrules.effects.forms import (
    IN_SECRET,
    Body,
    Choice,
    Declaration,
    Modifier,
    Moment,
    Preference,
    Reach,
    Restriction,
    Trigger,
)
from wkrules.effects.library import add_library
from wkrules.effects.scope import Constant, Fact, Glossary, Reads, Variable
from wkrules.effects.types import ANY, FLAG, NOTHING, NUMBER, TEXT, Type, set_of
from wkrules.effects.vocabulary import (
    Function,
    Hook,
    Names,
    Parameter,
    Property,
    Run,
    Secret,
    Value,
    Vocabulary,
)
