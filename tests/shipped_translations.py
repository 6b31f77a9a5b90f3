"""Brings the shipped .po files up to date with the English, and says what is left to do."""

import sys

from wkrules import shipped
from wkrules.content.packs import is_scenario, shipped_packs
from wkrules.documents import DISK, CopiedFiles, InvalidFile, Problems
from wkrules.translating.languages import PROGRAM, file_beside
from wkrules.translating.po import File, Translation
from wkrules.translating.updating import as_text, left_to_do, phrases_of, updated

LANGUAGES = ["zh-TW"]


def shipped_files():
    """Every pack, game and campaign. The other scenarios are tests."""
    files = CopiedFiles()
    games = [DISK.yaml_files(shipped.SCENARIOS / name) for name in ("games", "campaigns")]
    for whole in [*shipped_packs().values(), *games[0], *games[1]]:
        paths = [whole]
        if whole.is_dir():
            paths = [one for one in DISK.yaml_files(whole) if not is_scenario(DISK.read(one))]
            files.folders[whole] = paths
        files.texts.update({path: DISK.read(path).text for path in paths})
    return files


def catalogues(code, problems):
    """Each file's path, and what it should hold. Its mistakes go to `problems`."""
    files = shipped_files()
    for whole in [PROGRAM, *files.wholes()]:
        path, phrases, mistakes = file_beside(whole, code), phrases_of(whole, files), Problems()
        try:
            old = Translation(File(str(path), path.read_bytes())) if path.exists() else None
            if old:
                old.of(phrases, mistakes)
        except InvalidFile as error:
            problems.include(error.problems)
            continue
        problems.include(mistakes.errors)
        if phrases or old:
            yield path, updated(whole, code, phrases, old)


def main(codes):
    problems, left = Problems(), 0
    for code in codes:
        for path, catalog in catalogues(code, problems):
            data = as_text(catalog).encode()
            if not path.exists() or path.read_bytes() != data:
                path.write_bytes(data)
            if count := left_to_do(catalog):
                print(f"{path.relative_to(shipped.CONTENT.parent)}: {count} of {len(catalog)} left")
            left += count
    print(f"{InvalidFile(problems.errors)}\n{left} left, {problems.count} mistakes.".strip())
    return int(problems.count > 0)


if __name__ == "__main__":
    sys.exit(main(LANGUAGES))
