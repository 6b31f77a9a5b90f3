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
    Preference,
    Reach,
    Restriction,
    Trigger,
)
from wkrules.effects.library import add_library
from wkrules.effects.scope import Constant, Glossary, Variable
from wkrules.effects.types import ANY, FLAG, NOTHING, NUMBER, TEXT, Type, set_of
from wkrules.effects.vocabulary import Hook, Names, Parameter, Run, Vocabulary

__all__ = [
    "ANY",
    "FLAG",
    "IN_SECRET",
    "NOTHING",
    "NUMBER",
    "TEXT",
    "Body",
    "Choice",
    "Compiler",
    "Constant",
    "Declaration",
    "EffectError",
    "Glossary",
    "Hook",
    "Modifier",
    "Names",
    "Parameter",
    "Preference",
    "Reach",
    "Restriction",
    "Run",
    "Trigger",
    "Type",
    "Variable",
    "Vocabulary",
    "add_library",
    "failure",
    "set_of",
    "signature",
]
