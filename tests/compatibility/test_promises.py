"""What a release offered, every later one offers. docs/compatibility.md has the promise."""

from compatibility.surface import promised, surface


def test_nothing_promised_is_gone():
    assert sorted(promised() - surface()) == []


def test_all_that_is_offered_is_on_record():
    assert sorted(surface() - promised()) == [], "run tests/compatibility/surface.py to add them"
