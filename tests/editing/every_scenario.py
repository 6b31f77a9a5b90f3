"""Random edits to every shipped scenario. It is slow, so the suite takes only a sample."""

import sys

import pytest

if __name__ == "__main__":
    sys.exit(pytest.main([__file__, "-n", "2", *sys.argv[1:]]))

from editing.test_random_edits import SCENARIOS, copies, edit_at_random, has_map  # noqa: F401


@pytest.mark.parametrize("path", [*filter(has_map, SCENARIOS)], ids=str)
def test_every_scenario(path, copies):  # noqa: F811
    edit_at_random(copies / path, path.stem, 2)
