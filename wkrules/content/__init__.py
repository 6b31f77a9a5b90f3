"""Packs, resolved and compiled into one immutable ruleset."""

from wkrules.content.catalogue import Catalogue, Entry
from wkrules.content.compiling import RulesetCompiler
from wkrules.content.load_order import load_packs
from wkrules.content.maps import PackLegend
from wkrules.content.merging import listed
from wkrules.content.packs import Pack, shipped_packs
from wkrules.content.resolving import resolve
from wkrules.content.ruleset import Ruleset
