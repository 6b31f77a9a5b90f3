import pytest
import yaml

from wkrules import shipped
from wkrules.documents import Problems
from wkrules.scenario.loading import load


@pytest.fixture
def scenario(tmp_path):
    """Loads a small scenario, with any of its keys replaced."""

    def make(**keys):
        table = {
            "format": 1,
            "packs": ["core", str(shipped.SCENARIOS / "rules" / "drill.yaml")],
            "map": {"grid": ". . f", "cities": {"A1": {"name": "Ash", "value": 2, "home": "red"}}},
            "players": {
                "red": {"blocks": {"pike": {"unit": "spearman", "at": "A1"}}},
                "blue": {"blocks": {"archer": {"unit": "bowman", "at": "C1"}}},
            },
        }
        path = tmp_path / "case.yaml"
        path.write_text(yaml.safe_dump(table | keys, sort_keys=False, allow_unicode=True), "utf-8")
        return load(path, Problems())

    return make
