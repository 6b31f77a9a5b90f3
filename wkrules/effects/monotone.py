"""Whether a condition that holds of a set must hold of every larger one, as `B1 in path` does.

It goes by the form of the condition, and says no when in doubt.
"""

from lark import Tree

from wkrules.documents import fold
from wkrules.effects.parser import Node
from wkrules.effects.scope import Reads


def holds_as_it_grows(condition: Node, name: str, reads: Reads) -> bool:
    """`name` is the set's."""

    def is_fixed(node: object) -> bool:
        if isinstance(node, Tree):
            return all(map(is_fixed, node.children))
        return name not in fold(str(node))

    def grows(node: Node) -> bool:
        """A truth, a number or a set that never gets less."""
        parts = node.children
        if is_fixed(node) or node.data == "name":
            return True
        match node.data:
            case "logic":
                return grows(parts[0]) and grows(parts[2])
            case "within":
                return is_fixed(parts[0]) and grows(parts[1])
            case "filter":
                return grows(parts[0]) and is_fixed(parts[1])
            case "compare":
                return parts[1] in (">", ">=") and grows(parts[0]) and is_fixed(parts[2])
            case "arithmetic":
                return parts[1] in ("+", "-") and grows(parts[0]) and is_fixed(parts[2])
            case "call":
                word = fold(parts[0])
                return word in ("any", "count") and word in reads.calls and grows(parts[1])
        return False

    return grows(condition)
