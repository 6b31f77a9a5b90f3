"""`--lang`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from wkrules.documents import CopiedFiles, InvalidFile, Problems
from wkrules.messages import Message, speaking
from wkrules.scenario.loading import LoadedScenario
from wkrules.terminal import console

_MOST_TOLD = 5


def speak(code: str | None, read: LoadedScenario | CopiedFiles | None = None) -> None:
    """For the rest of the command. What has a mistake is told of, and is read in English."""
    if not code:
        return
    from wkrules.translating import language_called, shown

    problems, files = Problems(), read.files if isinstance(read, LoadedScenario) else read
    click.get_current_context().find_root().with_resource(
        speaking(language_called(code, files, problems))
    )
    if isinstance(read, LoadedScenario):
        shown(read, problems)
    console.note_if_unreadable(str(Message("language.name")))
    for error in problems.errors[:_MOST_TOLD]:
        console.complain(error.render())
    if problems.count > _MOST_TOLD:
        console.complain(f"note: `wkrules check FILE.po` lists all {problems.count} mistakes")


@contextmanager
def opening_a_save(code: str | None) -> Iterator[None]:
    """A failure is told in the language. To speak it sooner would refuse one of the save's own."""
    from wkrules.scenario.save_file import SaveError  # Its lock is slow to import.

    try:
        yield
    except SaveError as error:
        with suppress(InvalidFile):
            speak(code)
        raise SaveError(error.why) from None
