"""Every save of every release opens, tells the same game, and plays on as it did."""

import json
import lzma

import pytest
from compatibility.make_saves import FOLDER, replayed

from wkrules.scenario.saves import SavedGame

SAVES = {
    f"{path.name.partition('.')[0]}-{at}": save
    for path in sorted(FOLDER.glob("*.json.xz"))
    for at, save in enumerate(json.loads(lzma.decompress(path.read_bytes())))
}


def within(released, now):
    """`now`, less the keys that a later release may add."""
    if isinstance(released, dict) and isinstance(now, dict):
        return {key: within(value, now[key]) for key, value in released.items() if key in now}
    if isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        return [within(*pair) for pair in zip(released, now, strict=True)]
    return now


def assert_tells(path, told):
    for player, report in told.items():
        assert within(report, replayed(path, player)) == report


@pytest.mark.parametrize("name", SAVES)
def test_a_released_save_opens_and_plays_on(tmp_path, name):
    kept, path = SAVES[name], tmp_path / "game.json"
    path.write_text(kept["save"], encoding="utf-8")
    assert_tells(path, kept["told"])
    with SavedGame.open(path) as saved:
        for player, legal in kept["legal"].items():
            assert [str(order) for order in saved.game.legal_orders(player)] == legal
        for player, order in kept["orders"]:
            saved.apply(player, order)
    assert_tells(path, kept["then"])
