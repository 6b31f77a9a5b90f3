"""Which languages there are, and where their files lie."""

import os
import re
from functools import lru_cache
from pathlib import Path

import click

from wkrules import messages, shipped
from wkrules.content.packs import shipped_packs
from wkrules.documents import DISK, CopiedFiles, InvalidFile, Problem, Problems, quoted, refusal
from wkrules.documents.english import either
from wkrules.documents.file_sets import stem_of
from wkrules.messages import ENGLISH, Language, Message, speaking
from wkrules.scenario.document import shipped_scenarios
from wkrules.translating.phrases import program_phrases
from wkrules.translating.po import File, Translation

PROGRAM = Path(messages.__file__).with_name("wkrules")
"""Stands for the program's own messages, as a pack's path does for its words."""


def own_folder() -> Path:
    """Where a user keeps translations of the program, of shipped content and of old saves."""
    chosen = os.environ.get("WKRULES_LANGUAGES")
    return Path(chosen) if chosen else Path(click.get_app_dir("wkrules"), "languages")


def usual_code(code: str) -> str:
    """`zh_tw` and `zh_TW.UTF-8` are `zh-TW`."""
    first, *rest = re.split("[-_]", code.strip().partition(".")[0])
    return "-".join([first.lower(), *(p.upper() if len(p) == 2 else p.title() for p in rest)])


def file_beside(whole: Path, code: str) -> Path:
    return (whole if DISK.is_folder(whole) else whole.parent) / f"{stem_of(whole)}.{code}.po"


def files_of(whole: Path, copy: CopiedFiles | None = None) -> dict[str, list[File]]:
    """A pack's, a scenario's or the program's translations, by language. The user's come last."""
    stem, found = stem_of(whole), dict[str, list[File]]()
    if whole.is_relative_to(shipped.IN_A_SAVE):  # Today's translations serve an old save too.
        known = shipped_scenarios() if shipped.SCENARIOS.name in whole.parts else shipped_packs()
        whole = known.get(stem, whole)
    is_carried = copy is not None and whole != PROGRAM and not shipped.has(whole)
    files = copy if copy and is_carried else DISK
    folder = whole if files.is_folder(whole) else whole.parent
    places = {folder: files.translations(whole)}
    places.setdefault(own_folder(), DISK.translations_in(own_folder(), stem))
    for place, translations in places.items():
        for code, data in translations.items():
            file = File(str(place / f"{stem}.{code}.po"), data)
            found.setdefault(usual_code(code), []).append(file)
    return found


def languages(copy: CopiedFiles | None = None) -> list[str]:
    """English, those of the program, and those of any pack or scenario among these files."""
    wholes = [PROGRAM, *(copy.wholes() if copy else ())]
    codes = {code for whole in wholes for code in files_of(whole, copy)}
    return [ENGLISH.code, *sorted(codes - {ENGLISH.code})]


def name_of(language: Language) -> str:
    """In the language itself; its code if the program has not been translated into it."""
    with speaking(language):
        is_named = language is ENGLISH or "language.name" in language.sentences
        return str(Message("language.name")) if is_named else language.code


def language_called(
    code: str, copy: CopiedFiles | None = None, problems: Problems | None = None
) -> Language:
    """Raises InvalidFile if there is none. Mistakes in its files only go to `problems`."""
    wanted = usual_code(code)
    if wanted.partition("-")[0] == ENGLISH.code:
        return ENGLISH
    if wanted not in (known := languages(copy)):
        hint = f"there are {either(known, 'and')}; `wkrules translate` begins another"
        raise refusal(None, f"there is no language {quoted(code)}", hint)
    language, errors = _language(wanted, tuple(files_of(PROGRAM).get(wanted, ())))
    if problems is not None:
        problems.include(errors)
    return language


@lru_cache(maxsize=16)
def _language(code: str, files: tuple[File, ...]) -> tuple[Language, list[Problem]]:
    problems, sentences, plurals = Problems(), dict[str, list[str]](), ENGLISH.plurals
    try:
        for file in files:
            translation = Translation(file)
            if (own := translation.plurals()) != plurals:
                sentences = {id_: forms for id_, forms in sentences.items() if not forms[1:]}
                plurals = own
            for phrase, forms in translation.of(program_phrases(), problems).items():
                sentences[phrase.context] = list(map(str, forms))
    except InvalidFile as error:
        return Language(code, sentences, plurals), [*problems.errors, *error.problems]
    return Language(code, sentences, plurals), problems.errors
