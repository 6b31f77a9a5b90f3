"""Checking .po files against the English, and telling of those that would not be read."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wkrules import shipped
from wkrules.content import Catalogue, Ruleset
from wkrules.content.packs import shipped_packs
from wkrules.content.targets import Target
from wkrules.documents import DISK, CopiedFiles, InvalidFile, Problem, Problems, real_path, refusal
from wkrules.documents.files import is_sheet, is_yaml
from wkrules.documents.translation_names import TRANSLATION_NAME, File, stem_of
from wkrules.messages import ENGLISH
from wkrules.scenario.checking import find_targets, pack_name
from wkrules.scenario.document import shipped_scenarios
from wkrules.scenario.loading import LoadedScenario, load, load_content
from wkrules.scenario.saves import SavedGame, SaveError, is_save
from wkrules.translating.languages import namesakes, own_folder, stem_for, usual_code
from wkrules.translating.phrases import PROGRAM, Phrase, phrases_in, program_phrases
from wkrules.translating.po import Translation, english_of, forms_of
from wkrules.translating.shown import rules_with

_Rules = list[tuple[Ruleset, Catalogue]]
_UPDATE = "`wkrules translate` brings the file up to date"


class _Saved(NamedTuple):
    """A pack or a scenario that is only in a save."""

    path: Path
    loaded: LoadedScenario


def read(target: Target) -> tuple[CopiedFiles, _Rules]:
    """Its files, and the rules that they make: in a campaign, those of each chapter."""
    if target.kind == "scenario":
        return _parts_of(load(target.path, Problems()))
    copy = CopiedFiles()
    catalogue, rules = load_content([pack_name(target.path)], Problems(), DISK, copy)
    return copy, [(rules, catalogue)]


def _parts_of(loaded: LoadedScenario) -> tuple[CopiedFiles, _Rules]:
    every = [loaded, *loaded.other_chapters]
    return loaded.files, [(one.config.rules, one.catalogue) for one in every]


def problems_in(file: File, wholes: list[Path], files: CopiedFiles, rules: _Rules) -> list[Problem]:
    """Errors, then warnings."""
    try:
        translation = Translation(file)
    except InvalidFile as error:
        return error.problems
    problems = Problems()
    paths = [path for one in wholes for path in files.wholes().get(one, ())]
    phrases = program_phrases() if PROGRAM in wholes else phrases_in(files, paths)
    translated = translation.of(phrases, problems)
    for ruleset, catalogue in rules:
        rules_with(translated, ruleset, catalogue, problems)
    _warn_of_changes(translation, phrases, problems)
    return [*problems.errors, *problems.warnings]


def _warn_of_changes(translation: Translation, phrases: list[Phrase], problems: Problems) -> None:
    sources, unused = translation.matched(phrases)
    for phrase, entry in sources.items():
        is_same = english_of(entry) == phrase.english
        if translation.is_obsolete(entry) or not any(forms_of(entry)):
            continue
        place = translation.place_of(entry)
        notes = [(phrase.place, "the English is here")] if phrase.place else []
        if not is_same:
            message = "the English has changed since this was translated, so the English is shown"
            hint = _UPDATE if notes else f"it is now `{phrase.english[0]}`; {_UPDATE}"
            problems.warn(place, message, hint, notes)
        elif entry.fuzzy:
            why = "the English has changed, and this" if entry.previous_id else "this"
            hint = "see that it is right, and take away `fuzzy` (in Poedit, Needs work)"
            problems.warn(place, f"{why} is marked fuzzy, so the English is shown", hint, notes)
    for entry in unused:
        if not (translation.is_obsolete(entry) or translation.is_anothers(entry, phrases)):
            message = "this translates English that is no longer there"
            problems.warn(translation.place_of(entry), message, _UPDATE)


class TranslationChecker:
    """A shipped file is checked only if it is named."""

    def __init__(self) -> None:
        self.results: dict[Path, tuple[str, list[Problem]]] = {}
        """Each file's name and problems."""
        self.passed_over: list[Problem] = []
        self._folders: dict[Path, Path] = {}
        self._claimed: set[Path] = set()

    def check_beside(
        self, target: Target, found: LoadedScenario | CopiedFiles, *, is_sound: bool
    ) -> None:
        """The translations of a target that has been loaded, and of all that it loads."""
        files = found.files if isinstance(found, LoadedScenario) else found
        for whole in (target.path, *files.wholes()):
            if shipped.has(real_path(whole)):
                continue
            folder = whole if DISK.is_folder(whole) else whole.parent
            self._folders.setdefault(real_path(folder), folder)
            self._claimed |= {real_path(Path(f.name)) for f in DISK.translations(whole).values()}
        if is_sound and files.translated:
            files, rules = _parts_of(found) if isinstance(found, LoadedScenario) else read(target)
            for whole, translations in files.translated.items():
                for file in translations.values() if not shipped.has(real_path(whole)) else ():
                    self._check(file, [whole], files, rules)

    def check_the_rest(self, names: Sequence[str]) -> None:
        """Those that are named, those under a named folder, and strays beside what was checked."""
        given = [Path(name) for name in names if name.lower().endswith(".po")]
        under = [path for name in names for path in _under(Path(name))]
        near = [path for one in self._folders.values() for path in DISK.listing(one)]
        once: dict[Path, Path] = {}
        for path in filter(_is_catalogue, [*given, *under, *near]):
            once.setdefault(real_path(path.parent) / path.name, path)
        for path in once.values():
            if path not in given and real_path(path) in self._claimed and not os.path.islink(path):
                continue
            try:
                file, owner = _read_with_owner(path)
                if path not in given and not _is_in_reach(path, owner):
                    hint = f"put it in {own_folder()}"
                    raise refusal(None, "it is for something that comes with wkrules", hint)
                if path in given or path in under:
                    self._check_for(file, owner)
            except InvalidFile as error:
                if path in given:
                    self.passed_over += error.problems
                else:
                    why = error.problems[0]
                    message = f"passed over {path}: {why.message.replace(f' {path}', ' it')}"
                    self.passed_over.append(Problem(None, message, why.hint, "warning"))

    def _check_for(self, file: File, owner: Target | _Saved) -> None:
        if isinstance(owner, _Saved):
            self._check(file, namesakes(owner.path, owner.loaded.files), *_parts_of(owner.loaded))
            return
        files, rules = (CopiedFiles(), []) if owner.path == PROGRAM else read(owner)
        same = (one for one in files.wholes() if real_path(one) == real_path(owner.path))
        self._check(file, [next(same, PROGRAM)], files, rules)

    def _check(self, file: File, wholes: list[Path], files: CopiedFiles, rules: _Rules) -> None:
        if (key := real_path(Path(file.name))) in self.results:
            return
        self.results[key] = file.name, problems_in(file, wholes, files, rules)
        if _is_english(Path(file.name)):
            message = f"passed over {file.name}: English is not read from a .po file"
            self.passed_over.append(Problem(None, message, "change the YAML", "warning"))


def _is_in_reach(path: Path, owner: Target | _Saved) -> bool:
    if owner.path != PROGRAM and not shipped.has(owner.path):
        return True
    is_own = real_path(path.parent) in (real_path(own_folder()), PROGRAM.parent)
    return is_own or any(map(is_save, DISK.listing(path.parent)))


def _is_english(path: Path) -> bool:
    return usual_code(path.suffixes[-2][1:]).partition("-")[0] == ENGLISH.code


def _is_catalogue(path: Path) -> bool:
    """Or was meant to be, as `marsh.de.po.txt` was."""
    return path.name.lower().endswith((".po", ".po.txt"))


def _under(folder: Path) -> Iterator[Path]:
    if os.path.isdir(folder):
        for above, inner, names in os.walk(folder):
            inner[:] = sorted(name for name in inner if not name.startswith("."))
            if not shipped.has(real_path(Path(above))):
                paths = (Path(above, name) for name in sorted(names) if not name.startswith("."))
                yield from filter(_is_catalogue, paths)


def _read_with_owner(path: Path) -> tuple[File, Target | _Saved]:
    """Raises InvalidFile if no game would read it."""
    if os.path.islink(path):
        raise refusal(None, f"cannot read {path}: a link is not followed", "copy the file here")
    file, named = File(str(path), DISK.read_bytes(path)), TRANSLATION_NAME.fullmatch(path.name)
    hint = "the translation of marsh.yaml, or of the pack marsh/, is called marsh.zh-TW.po"
    if not named:
        raise refusal(None, "a translation's name must be NAME.LANGUAGE.po", hint)
    for target in _candidates(path.parent, named["stem"]):
        beside = DISK.translations(target.path).values()
        if any(real_path(Path(one.name)) == real_path(path) for one in beside):
            return file, target
    if named["stem"] == stem_of(PROGRAM):
        return file, Target("pack", PROGRAM)
    if pack := shipped_packs().get(named["stem"]):
        return file, Target("pack", pack)
    if scenario := shipped_scenarios().get(named["stem"]):
        return file, Target("scenario", scenario)
    for save in filter(is_save, DISK.listing(path.parent)):
        with suppress(SaveError):
            loaded = SavedGame.read(save).loaded
            for whole in loaded.files.wholes():
                if stem_for(whole, loaded.files) == named["stem"]:
                    return file, _Saved(whole, loaded)
    hint = "it lies beside its file, or at the top of its pack's folder, and has the same name"
    raise refusal(None, f"there is no pack or scenario `{named['stem']}` beside {path}", hint)


def _candidates(folder: Path, stem: str) -> Iterator[Target]:
    """Those of that name first, since the rest are slow to find."""
    inside = DISK.listing(folder)
    alike = [one for one in inside if one.stem == stem and (is_yaml(one) or is_sheet(one))]
    for paths in (alike, filter(is_yaml, inside)):
        yield from find_targets(map(str, paths))[0]
