"""Whether a condition that holds of a set must hold of every larger one, or every smaller one.

`B1 in path` is of the first kind, and `B1 not in path` of the second. This goes by the form of the
condition, and says no when in doubt.
"""

from lark import Tree

from wkrules.documents import fold
from wkrules.effects.parser import Node
from wkrules.effects.scope import Reads


def holds_as_it_grows(condition: Node, name: str, reads: Reads) -> bool:
    """`name` is the set's."""
    return _Forms(name, {"any", "count"} & reads.calls.keys()).grows(condition)


def holds_as_it_shrinks(condition: Node, name: str, reads: Reads) -> bool:
    """Never by `count`, since a path that holds fewer hexes may hold one twice."""
    return _Forms(name, {"any"} & reads.calls.keys()).shrinks(condition)


class _Forms:
    def __init__(self, name: str, measures: set[str]) -> None:
        self.name, self.measures = name, measures

    def is_fixed(self, node: object) -> bool:
        if isinstance(node, Tree):
            return all(map(self.is_fixed, node.children))
        return self.name not in fold(str(node))

    def grows(self, node: Node) -> bool:
        """A truth, a number or a set that never gets less."""
        parts, grows, is_fixed = node.children, self.grows, self.is_fixed
        if is_fixed(node) or node.data == "name":
            return True
        match node.data:
            case "logic":
                return grows(parts[0]) and grows(parts[2])
            case "not_":
                return self.shrinks(parts[0])
            case "within":
                return is_fixed(parts[0]) and grows(parts[1])
            case "filter":
                return grows(parts[0]) and is_fixed(parts[1])
            case "compare":
                return parts[1] in (">", ">=") and grows(parts[0]) and is_fixed(parts[2])
            case "arithmetic":
                return parts[1] in ("+", "-") and grows(parts[0]) and is_fixed(parts[2])
            case "call":
                return fold(parts[0]) in self.measures and grows(parts[1])
        return False

    def shrinks(self, node: Node) -> bool:
        """A truth that never comes to hold by the set's growing."""
        parts = node.children
        match node.data:
            case "logic":
                return self.shrinks(parts[0]) and self.shrinks(parts[2])
            case "not_":
                return self.grows(parts[0])
            case "outside":
                return self.is_fixed(parts[0]) and self.grows(parts[1])
        return self.is_fixed(node)
