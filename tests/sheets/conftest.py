from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from wkrules.cli import main


@pytest.fixture
def wkrules(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(main, [*map(str, words)], catch_exceptions=False)


@pytest.fixture
def imported(wkrules):
    """The pack that a file makes. Text is first saved as `mine.csv`."""

    def run(sheet):
        result = wkrules("import", saved(sheet))
        assert result.exit_code == 0, result.output
        return yaml.safe_load(result.stdout)

    return run


@pytest.fixture
def refused(wkrules):
    """Likewise, the message for one that has mistakes."""

    def run(sheet):
        result = wkrules("import", saved(sheet), "-o", "out.yaml")
        assert result.exit_code == 2, result.output
        assert not Path("out.yaml").exists()
        return result.output

    return run


def saved(sheet):
    if isinstance(sheet, Path):
        return sheet
    Path("mine.csv").write_bytes(sheet.encode())
    return "mine.csv"
