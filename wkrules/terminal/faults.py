"""Faults of a pack or a bot, whose details could give a hidden block away."""

import traceback
from pathlib import Path

from wkrules.documents import printable
from wkrules.errors import WkrulesError
from wkrules.messages import Message


def fogged(error: WkrulesError, what: str, save: Path | None) -> WkrulesError:
    """Says only `what`. The details go to a file beside the save, for the author to read."""
    if save is None:
        return WkrulesError(f"error: {what}")
    report = save.with_name(f"{save.name}.faults.txt")
    cause = traceback.format_exception(error.__cause__) if error.__cause__ else []
    try:
        with report.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{what}\n{error}\n{''.join(cause)}\n")
    except OSError:
        return WkrulesError(f"error: {printable(what)}")
    hint = str(Message("fault.details", file=report))
    return WkrulesError(f"error: {printable(what)}\nhint: {printable(hint)}")
