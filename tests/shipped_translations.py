"""Brings the shipped .po files up to date with the English, and says what is left to do."""

import sys

from wkrules import shipped
from wkrules.documents import InvalidFile, Problems
from wkrules.documents.translation_names import File
from wkrules.translating.languages import file_beside
from wkrules.translating.phrases import PROGRAM, phrases_of
from wkrules.translating.po import Translation, forms_of
from wkrules.translating.updating import as_text, shipped_files, updated

LANGUAGES = ["zh-TW"]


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


def left_to_do(catalog):
    return sum(entry.fuzzy or not all(forms_of(entry)) for entry in catalog if entry.id)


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
