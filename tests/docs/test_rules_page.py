"""docs/rules.md keeps up with the rule ids and the core options."""

import re
from pathlib import Path

import pytest

from wkrules import shipped
from wkrules.documents import Problems
from wkrules.engine import rule_ids
from wkrules.scenario.loading import load

PAGE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def rules():
    """The core rules at their defaults: the drill pack adds no rule or option."""
    return load(shipped.SCENARIOS / "rules" / "combat-fire.yaml", Problems()).config.rules


def test_names_every_rule_id(rules):
    assert [rule for rule in rule_ids(rules) if f"`{rule}`" not in PAGE] == []


def test_lists_every_option_with_its_default(rules):
    rows = re.findall(r"^\| `(\w+)` \| (\w+) \|", PAGE.partition("## Options")[2], re.MULTILINE)
    assert dict(rows) == {name: str(value).lower() for name, value in rules.options.items()}
