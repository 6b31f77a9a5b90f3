"""Exit codes."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from wkrules.errors import WkrulesError

FAILED = 1
"""The files are valid, but the game did not go as the script says."""
INVALID = 2
"""A mistake in a file or on the command line."""
# As a shell reports SIGINT and SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141


def code_for(error: WkrulesError) -> int:
    from wkrules.scenario.complaints import ScriptFailure

    return FAILED if isinstance(error, ScriptFailure) else INVALID


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """So that `kill`, or closing the terminal, lets a game remove its lock file."""
    names = ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
