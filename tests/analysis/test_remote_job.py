"""What is sent to a worker on another machine, besides the rules."""

import pickle
import shutil
import subprocess
import sys

import pytest

from wkrules.analysis import remote_job
from wkrules.analysis.bot_code import BotCode
from wkrules.bots.seating import bot_class
from wkrules.errors import WkrulesError

BOT = """\
class Bot:
    def decide(self, situation):
        from . import late
        return late.ORDER
"""
WORKER = """\
import pickle, sys
pickle.load(sys.stdin.buffer).install()
from far_bots.keen import Bot
print(Bot().decide(None), Bot.decide.__code__.co_filename)
"""


@pytest.mark.parametrize("has_init", [True, False])
def test_a_bots_package_is_imported_from_memory(tmp_path, monkeypatch, has_init):
    package = tmp_path / "far_bots"
    package.mkdir()
    (package / "keen.py").write_text(BOT if has_init else f"from . import late\n{BOT}")
    (package / "late.py").write_text("ORDER = 'done'\n")
    if has_init:
        (package / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    try:
        bot_class("far_bots.keen:Bot")
        sent = pickle.dumps(BotCode(["far_bots.keen:Bot", "greedy"]))
    finally:
        for name in [name for name in sys.modules if name.startswith("far_bots")]:
            del sys.modules[name]
    shutil.rmtree(package)
    done = subprocess.run(
        [sys.executable, "-c", WORKER], input=sent, capture_output=True, check=True
    )
    assert done.stdout.decode().strip() == f"done {package / 'keen.py'}"


def test_a_worker_with_another_wkrules_refuses_the_job(monkeypatch):
    job = remote_job.RemoteJob(None, [])
    monkeypatch.setattr(remote_job, "__version__", "0.0.0")
    with pytest.raises(WkrulesError, match=r"wkrules 0\.0\.0"):
        job.prepare()
