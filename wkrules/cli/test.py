"""`wkrules test`."""

import click

from wkrules.cli import exits

_LABELS = {
    0: ("ok", "green"),
    exits.FAILED: ("FAILED", "bold red"),
    exits.INVALID: ("INVALID", "bold red"),
}


@click.command("test")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.pass_context
def command(context: click.Context, paths: tuple[str, ...]) -> None:
    """Play every scripted scenario under the paths.

    A PATH is a file, a folder, or the name of a shipped scenario.
    """
    from wkrules.cli.playing import play_through
    from wkrules.documents import InvalidFile, Problem, Problems
    from wkrules.documents.english import either
    from wkrules.render.lines import line
    from wkrules.scenario.checking import find_targets
    from wkrules.scenario.complaints import ScriptFailure
    from wkrules.scenario.loading import load
    from wkrules.terminal import console

    targets, problems = find_targets(paths)
    if missing := [problem for problem in problems if problem.severity == "error"]:
        raise InvalidFile(missing)
    codes, unscripted = [], 0
    for path in (target.path for target in targets if target.kind == "scenario"):
        code, details = 0, ""
        try:
            loaded = load(path, Problems())
            if not loaded.script.turns:
                unscripted += 1
                continue
            if failure := play_through(loaded, seed=None)[-1].failure:
                raise failure
        except (ScriptFailure, InvalidFile) as error:
            code, details = exits.code_for(error), str(error)
        codes.append(code)
        label, style = _LABELS[code]
        console.show([line(line(label.ljust(8), style=style), str(path))])
        if details:
            console.complain(details)
    if not codes:
        hint = "a scenario is a test once it has a `script`"
        raise InvalidFile([Problem(None, f"found no scripted scenario in {either(paths)}", hint)])
    others = {
        "failed": codes.count(exits.FAILED),
        "invalid": codes.count(exits.INVALID),
        "without a script": unscripted,
    }
    tally = [f"{codes.count(0)} passed", *(f"{n} {what}" for what, n in others.items() if n)]
    console.show([line(), line(", ".join(tally), style="bold")])
    context.exit(max(codes))
