"""`wkrules check`."""

import click

from wkrules.cli import exits


@click.command("check")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
@click.pass_context
def command(context: click.Context, paths: tuple[str, ...], as_json: bool) -> None:
    """Find the mistakes in packs and scenarios, without playing.

    A PATH is a file, a folder, or the name of a shipped pack or scenario.
    """
    from wkrules.documents import Problem
    from wkrules.documents.english import counted, either
    from wkrules.scenario.checking import find_targets, identity, nothing_under, problems_of
    from wkrules.terminal import console

    targets, found = find_targets(paths)
    if not targets and not any(problem.severity == "error" for problem in found):
        found.append(nothing_under(paths))
    checked = []
    for target in targets:
        own = problems_of(target)
        valid = all(problem.severity != "error" for problem in own)
        checked.append({"path": str(target.path), "kind": target.kind, "ok": valid})
        found += own
    once: dict[object, Problem] = {}
    for problem in found:
        once.setdefault(identity(problem), problem)
    problems = list(once.values())
    errors = sum(problem.severity == "error" for problem in problems)

    if as_json:
        listed = [problem.as_json() for problem in problems]
        console.show_json({"ok": not errors, "checked": checked, "problems": listed})
    else:
        for problem in problems:
            console.complain(problem.render())
        kinds = [target.kind for target in targets]
        what = [counted(kinds.count(kind), kind) for kind in sorted(set(kinds))]
        tally = [counted(errors, "error") if errors else "no errors"]
        if warnings := len(problems) - errors:
            tally.append(counted(warnings, "warning"))
        if what:
            console.say(f"Checked {either(what, 'and')}: {', '.join(tally)}.")
    context.exit(exits.INVALID if errors else 0)
