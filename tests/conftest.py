"""What all tests share."""

import gc


def pytest_collection_finish():
    """As the command line does: games make many objects, and hardly any cycles."""
    gc.freeze()
    gc.set_threshold(200_000)
