"""`wkrules check`."""

from typing import TYPE_CHECKING

import click

from wkrules.cli import exits

if TYPE_CHECKING:
    from wkrules.documents import Problem


def _is_sound(problems: "list[Problem]") -> bool:
    return all(problem.severity != "error" for problem in problems)


@click.command("check")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
@click.pass_context
def command(context: click.Context, paths: tuple[str, ...], as_json: bool) -> None:
    """Find the mistakes in packs, scenarios and their translations, without playing.

    A PATH is a file, a folder, or the name of a shipped pack or scenario.
    """
    from wkrules.documents import DISK, CopiedFiles, Problem
    from wkrules.documents.english import counted, either
    from wkrules.scenario import checking
    from wkrules.terminal import console
    from wkrules.translating.checking import TranslationChecker

    targets, found = checking.find_targets(one for one in paths if not one.lower().endswith(".po"))
    translations, results = TranslationChecker(), list[tuple[str, str, list[Problem]]]()
    for target in targets:
        copy = CopiedFiles()
        loaded, own = checking.checked(target, DISK, copy)
        results.append((str(target.path), target.kind, own))
        translations.check_beside(target, loaded or copy, is_sound=_is_sound(own))
    translations.check_the_rest(paths)
    results += [(name, "translation", own) for name, own in translations.results.values()]
    found += translations.passed_over
    if not results and _is_sound(found):
        found.append(checking.nothing_under(paths))
    checked = [{"path": path, "kind": kind, "ok": _is_sound(own)} for path, kind, own in results]
    found += [problem for _, _, own in results for problem in own]
    once: dict[object, Problem] = {}
    for problem in found:
        once.setdefault(checking.identity(problem), problem)
    problems = list(once.values())
    errors = sum(problem.severity == "error" for problem in problems)

    if as_json:
        listed = [problem.as_json() for problem in problems]
        console.show_json({"ok": not errors, "checked": checked, "problems": listed})
    else:
        for problem in problems:
            console.complain(problem.render())
        kinds = [kind for _, kind, _ in results]
        what = [counted(kinds.count(kind), kind) for kind in sorted(set(kinds))]
        tally = [counted(errors, "error") if errors else "no errors"]
        if warnings := len(problems) - errors:
            tally.append(counted(warnings, "warning"))
        if what:
            console.say(f"Checked {either(what, 'and')}: {', '.join(tally)}.")
    context.exit(exits.INVALID if errors else 0)
