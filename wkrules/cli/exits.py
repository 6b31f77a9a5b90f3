"""Exit codes."""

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
