"""Writing a scenario's YAML as an author would lay it out."""

from typing import Any

import yaml


def plain(value: Any) -> Any:
    """Without places, and with dice and facts on one line as authors write them."""
    if isinstance(value, dict):
        table = {str(key): plain(item) for key, item in value.items()}
        nested = any(isinstance(item, (dict, list)) for item in value.values())
        return table if nested or value.keys() & {"turn", "refuse", "expect"} else FlowTable(table)
    if isinstance(value, list):
        is_dice = all(isinstance(item, int) for item in value)
        return Flow(value) if is_dice else [plain(item) for item in value]
    return str(value) if isinstance(value, str) else value


class Flow(list[Any]):
    """Written on one line."""


class FlowTable(dict[str, Any]):
    """Written on one line."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(Flow, lambda d, v: d.represent_sequence("tag:yaml.org,2002:seq", v, True))
_Dumper.add_representer(
    FlowTable, lambda d, v: d.represent_mapping("tag:yaml.org,2002:map", v, True)
)
_Dumper.add_multi_representer(str, lambda d, v: d.represent_str(str(v)))


def as_yaml(keys: dict[str, Any]) -> str:
    return yaml.dump(keys, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)
