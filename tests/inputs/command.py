"""Running the command on text, for the tests of loading."""

from pathlib import Path

from click.testing import CliRunner

from wkrules.cli import main

SAMPLES = Path(__file__).parent
CLEAN = (SAMPLES / "ok" / "clean.yaml").read_text("utf-8")


def wkrules(*arguments, color=False):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, color=color)


def written(folder, text=CLEAN, changes=(), name="case.yaml"):
    """The path of a file that holds `text`, with each old part replaced by its new one."""
    for old, new in dict(changes).items():
        assert old in text, old
        text = text.replace(old, new)
    (folder / name).write_text(text, "utf-8")
    return folder / name
