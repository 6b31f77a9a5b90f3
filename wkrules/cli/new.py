"""`wkrules new`."""

import json
import os
import re
from pathlib import Path

import click

from wkrules import shipped
from wkrules.errors import reason_for

SCHEMAS = "wkrules-schemas"
"""A copy goes with the new files, so that editors find it wherever they are moved."""
_TEMPLATES = Path(__file__).with_name("templates")


@click.command("new")
@click.argument("kind", type=click.Choice(["pack", "set", "scenario"], case_sensitive=False))
@click.argument("name")
@click.option("--sheet", is_flag=True, help="For a set: write a workbook to fill in, NAME.xlsx.")
def command(kind: str, name: str, sheet: bool) -> None:
    """Start a pack, set or scenario from a working example.

    A scenario is the file NAME.yaml. A pack or a Heroes & Treasures set is the folder NAME. NAME
    may be a path. Nothing is ever overwritten.
    """
    from wkrules.content.sheet_packs import pack_id, pack_title
    from wkrules.documents import printable
    from wkrules.documents.files import YAML_SUFFIXES, is_sheet
    from wkrules.render.lines import line
    from wkrules.terminal import console

    path = Path(name)
    suffix = path.suffix if path.suffix in YAML_SUFFIXES else ""
    stem = path.name.removesuffix(suffix)
    # Packs pass over hidden files, so one could not be tested.
    if not stem.strip() or stem.startswith(".") or printable(name) != name:
        message = "it must be a file's name that has no control character, and no dot in front"
        raise click.BadParameter(message, param_hint="NAME")

    if sheet:
        if kind == "scenario":
            raise click.UsageError("--sheet is for a set or a pack, not a scenario")
        _new_sheet(path if is_sheet(path) else path.with_name(f"{stem}.xlsx"))
        return

    words = {"title": pack_title(stem), "id": pack_id(stem)}
    if kind == "scenario":
        path, home = path.with_name(stem + (suffix or ".yaml")), path.parent
        files = {path: _filled(_TEMPLATES / "scenario.yaml", "scenario", 0, words)}
    else:
        path = home = path.with_name(stem)
        files = {}
        for template in sorted((_TEMPLATES / kind).rglob("*.yaml")):
            within = template.relative_to(_TEMPLATES / kind)
            depth = len(within.parts) - 1
            files[path / within] = _filled(template, "scenario" if depth else "pack", depth, words)
    copies = {home / SCHEMAS / one.name: one.read_bytes() for one in shipped.SCHEMAS.glob("*.json")}
    wanted = {file: text.encode() for file, text in files.items()}
    _write(path, wanted | {file: data for file, data in copies.items() if not os.path.exists(file)})

    # With "./", it is taken for neither an option nor a shipped pack.
    plain = path.is_absolute() or (kind == "scenario" and not str(path).startswith("-"))
    typed = console.for_shell(str(path) if plain else f"./{path}")
    if kind == "scenario":
        steps = [f"map {typed}", f"run {typed}", f"test {typed}"]
    else:
        steps = [f"check {typed}", f"test {typed}", f"show {words['id']} --pack {typed}"]
    said = [f"Wrote {file}" for file in files]
    said += [f"Editors find the schemas in {home / SCHEMAS}", "", "Next:"]
    said += [f"  wkrules {step}" for step in steps]
    edit = f"edit {typed}", "The workshop: paint its map, and play it."
    if kind != "scenario":
        edit = "edit", "The workshop, for a scenario or a tile."
    console.show(map(line, [*said, *_in_a_browser(path, edit)]))


def _new_sheet(path: Path) -> None:
    from wkrules.content.sheet_packs import pack_title
    from wkrules.render.lines import line
    from wkrules.render.sheet_guide import guide
    from wkrules.sheets.exporting import Record
    from wkrules.sheets.writing import sheet_bytes
    from wkrules.terminal import console

    records: list[tuple[str, Record]] = [("pack", {"kind": "pack", "name": pack_title(path.stem)})]
    data = sheet_bytes(path, records, lambda: guide(console.for_shell(path.name)))
    _write(path, {path: data})
    typed = console.for_shell(f"./{path}" if str(path).startswith("-") else str(path))
    steps = [f"check {typed}", f"price --pack {typed}", f"serve custom-game --pack {typed}"]
    said = [f"Wrote {path}", "", "Fill in a row for each block, and save it. Then:"]
    console.show(map(line, [*said, *(f"  wkrules {step}" for step in steps), *_in_a_browser(path)]))


def _in_a_browser(path: Path, *more: tuple[str, str]) -> list[str]:
    from wkrules.terminal import console

    is_here = path.absolute().parent == Path.cwd()
    typed = console.for_shell(str(path) if path.is_absolute() else f"./{path}")
    serve = "serve" if is_here else f"serve --pack {typed}"
    steps = [*more, (serve, "Lists it on the start page, and reads it afresh for each game.")]
    width = max(len(step) for step, _ in steps)
    return ["", "In a browser:", *(f"  wkrules {step:{width}}  # {why}" for step, why in steps)]


def _filled(template: Path, schema: str, depth: int, words: dict[str, str]) -> str:
    header = (
        f"# yaml-language-server: $schema={'../' * depth or './'}{SCHEMAS}/{schema}.schema.json"
    )
    text = re.sub(
        r"\{\{(\w+)\}\}",
        lambda match: json.dumps(words[match[1]], ensure_ascii=False),
        template.read_text("utf-8"),
    )
    return f"{header}\n{text}"


def _write(target: Path, files: dict[Path, bytes]) -> None:
    from wkrules.documents.problems import refusal

    try:
        if target.exists() or target.is_symlink():
            raise refusal(None, f"{target} already exists", "pick another name, or move it away")
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(data)
    except OSError as error:
        raise refusal(
            None, f"cannot write {error.filename or target}: {reason_for(error)}"
        ) from None
