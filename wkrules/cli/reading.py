"""`--lang`, for content that is read about with no game."""

from wkrules.cli.language import speak
from wkrules.documents import Problems
from wkrules.render.library import Library
from wkrules.terminal import console


def spoken_library(code: str | None, library: Library) -> Library:
    """Speaks the language for the rest of the command, and tells of its files' mistakes."""
    speak(code, library.files)
    problems = Problems()
    told = library.shown(problems)
    for error in problems.errors:
        console.complain(error.render())
    return told
