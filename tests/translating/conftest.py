from pathlib import Path

import pytest
from click.testing import CliRunner
from translating.marsh import FILES

from wkrules.cli import main


@pytest.fixture(autouse=True)
def marsh(tmp_path, monkeypatch, languages):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, "utf-8")


@pytest.fixture
def wkrules():
    def run(line, code=0):
        result = CliRunner().invoke(main, line.split(), catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.output

    return run
