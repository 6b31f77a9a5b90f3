"""The reference page and the guide keep up with the language."""

import re

import pytest
import yaml
from effects.stage import play

from wkrules.render.reference import PAGE, reference

GUIDE = PAGE.with_name("effects.md").read_text(encoding="utf-8")


def test_the_reference_is_fresh():
    page = PAGE.read_text(encoding="utf-8")
    assert page == reference(), "run `python -m wkrules.render.reference`"


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL))
def test_the_guide_examples_load(example):
    assert play(content=yaml.safe_load(example)).state.turn == 1
