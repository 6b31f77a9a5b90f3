"""Which languages there are, and where their files lie."""

import os
import re
from functools import lru_cache
from pathlib import Path

import click

from wkrules import shipped
from wkrules.content.packs import shipped_packs
from wkrules.documents import DISK, CopiedFiles, InvalidFile, Problem, Problems, quoted, refusal
from wkrules.documents.english import either
from wkrules.documents.translation_names import File, stem_of
from wkrules.messages import ENGLISH, Language, Message, speaking
from wkrules.scenario.document import shipped_scenarios
from wkrules.translating.phrases import PROGRAM, pack_id, program_phrases
from wkrules.translating.po import Translation

_FORMAT_1_PACKS = Path("packs")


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


def shipped_games() -> list[Path]:
    """With the chapters of campaigns. The other shipped scenarios are tests."""
    folders = (shipped.SCENARIOS / "games", shipped.SCENARIOS / "campaigns")
    return [path for folder in folders for path in DISK.yaml_files(folder)]


def stem_for(whole: Path, copy: CopiedFiles | None) -> str:
    """A save of format 1 kept no file's name, so its packs go by their ids."""
    is_nameless = whole.parent == _FORMAT_1_PACKS and whole.name.isdigit()
    return (
        pack_id(copy, whole) if copy and is_nameless and whole in copy.folders else stem_of(whole)
    )


def namesakes(whole: Path, copy: CopiedFiles) -> list[Path]:
    """Those of a save that share one file beside it, as `marsh.yaml` and `packs/marsh/` do."""
    stem = stem_for(whole, copy)
    return [one for one in copy.wholes() if stem_for(one, copy) == stem and not shipped.has(one)]


def files_of(whole: Path, copy: CopiedFiles | None = None) -> dict[str, list[File]]:
    """A pack's, a scenario's or the program's translations, by language. The later ones win."""
    stem, found = stem_for(whole, copy), dict[str, list[File]]()
    originals = _shipped_as(whole, stem, copy)
    layers = [DISK.translations(original) for original in originals]
    if whole == PROGRAM or whole not in originals:
        layers.append((copy if copy and whole != PROGRAM else DISK).translations(whole))
    for folder in (own_folder(), *(copy.saved_in if copy else ())):
        stems = dict.fromkeys([*map(stem_of, originals), stem])
        layers += [DISK.translations_in(folder, one) for one in stems]
    for code, file in dict.fromkeys(pair for layer in layers for pair in layer.items()):
        found.setdefault(usual_code(code), []).append(file)
    return found


def _shipped_as(whole: Path, stem: str, copy: CopiedFiles | None) -> list[Path]:
    """What is installed today under its name. Today's translations serve an old save too."""
    if whole.is_relative_to(shipped.IN_A_SAVE) or stem != stem_of(whole):
        known = shipped_scenarios() if shipped.SCENARIOS.name in whole.parts else shipped_packs()
        return [known[stem]] if stem in known else []
    if copy and whole != PROGRAM and _FORMAT_1_PACKS / "1" in copy.folders:
        return shipped_games()  # Nothing says which it was, and entries are found by their English.
    return [whole] if shipped.has(whole) else []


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
    if files := files_of(PROGRAM).get(wanted):
        language, errors = _language(wanted, tuple(files))
        if problems is not None:
            problems.include(errors)
        return language
    for whole in copy.wholes() if copy else ():
        if files := files_of(whole, copy).get(wanted):  # It says how this language counts.
            return _language(wanted, (files[-1],), has_messages=False)[0]
    hint = f"there are {either(languages(copy), 'and')}; `wkrules translate` begins another"
    raise refusal(None, f"there is no language {quoted(code)}", hint)


@lru_cache(maxsize=16)
def _language(
    code: str, files: tuple[File, ...], *, has_messages: bool = True
) -> tuple[Language, list[Problem]]:
    problems, sentences, plurals = Problems(), dict[str, list[str]](), ENGLISH.plurals
    for file in files:
        try:
            translation = Translation(file)
        except InvalidFile as error:
            problems.include(error.problems)
            continue
        found = translation.of(program_phrases() if has_messages else (), problems)
        if translation.plurals != plurals:
            sentences = {id_: forms for id_, forms in sentences.items() if not forms[1:]}
            plurals = translation.plurals
        sentences |= {phrase.context: list(map(str, forms)) for phrase, forms in found.items()}
    return Language(code, sentences, plurals), problems.errors
