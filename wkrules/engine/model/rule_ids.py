"""The ids of the rules, which refusals cite."""

from wkrules.content import Ruleset
from wkrules.effects import Restriction

_CHAPTERS = {
    "game": "players turn initiative fog victory resign dice",
    "setup": "map budget cities sets",
    "control": "hex city",
    "move": "once range terrain stop hexside pinning sides stacking enter",
    "sea": "port route capacity",
    "combat": "battles order fire hits pursuit aside",
    "retreat": "round hex route hexside trapped",
    "regroup": "hex",
    "magic": "cost phase move combat target last-step castle dispel when",
    "artifact": "carry give lost weapon item",
    "build": "income henge city gold steps pool merge name",
    "card": "play",
    "effect": "choose",
}


def rule_ids(rules: Ruleset) -> list[str]:
    """The engine's, and those that the packs' restrictions and actions cite; in lower case."""
    own = [f"{chapter}.{rule}" for chapter, names in _CHAPTERS.items() for rule in names.split()]
    cited = [effect.rule for effect in rules.declarations if isinstance(effect, Restriction)]
    cited += [action.rule for same_verb in rules.actions.values() for action in same_verb]
    return list(dict.fromkeys(rule.lower() for rule in own + cited))
