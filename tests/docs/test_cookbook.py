"""The cookbook quotes shipped files truly, and leaves out no recipe."""

import re
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "cookbook.md").read_text(encoding="utf-8")
QUOTES = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
RECIPES = re.findall(r"^### (.*?)(?=^##|\Z)", PAGE, re.DOTALL | re.MULTILINE)
PUBLISHED = range(1, 19)


def links(text):
    return {(ROOT / "docs" / to).resolve() for to in re.findall(r"\]\(([^)#]+)", text)}


@pytest.mark.parametrize("quote", QUOTES, ids=lambda quote: Path(quote.split("\n")[0]).stem)
def test_a_quote_stands_in_its_file(quote):
    head, *quoted = quote.splitlines()
    assert head.startswith("# from: ") and quoted
    lines = (ROOT / head.removeprefix("# from: ")).read_text(encoding="utf-8").splitlines()
    runs = (dedent("\n".join(lines[at : at + len(quoted)])) for at in range(len(lines)))
    assert "\n".join(quoted) in runs


@pytest.mark.parametrize("number", PUBLISHED)
def test_a_published_mechanic_has_its_credit_quote_and_test(number):
    (test,) = (ROOT / "scenarios" / "house-rules").glob(f"{number:02}-*.yaml")
    (recipe,) = (recipe for recipe in RECIPES if test.resolve() in links(recipe))
    assert re.search(r"Seen\s+in\s+\w", recipe)
    assert "```yaml" in recipe


def test_the_table_at_the_top_has_every_recipe():
    table = PAGE.partition("\n## ")[0].lower()
    assert [r for r in RECIPES if f"[{r.splitlines()[0].lower()}](#" not in table] == []


def test_every_house_rule_is_linked_and_every_link_leads_somewhere():
    assert {path.resolve() for path in ROOT.glob("*/house-rules/*.yaml")} <= links(PAGE)
    assert [path for path in links(PAGE) if not path.exists()] == []
