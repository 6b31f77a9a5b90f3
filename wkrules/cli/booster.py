"""`wkrules booster`."""

import os
from pathlib import Path

import click

MAX_SEED = 2**64


@click.command("booster")
@click.option(
    "--seed", type=int, metavar="N", help="The same seed draws the same set. Default: a new one."
)
@click.option("--output", "-o", metavar="FILE", help="Write the pack here instead of printing it.")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@click.option(
    "--pack",
    "packs",
    multiple=True,
    metavar="PATH",
    help="Add a pack that changes what can be drawn. May be repeated.",
)
@click.option("--from", "source", metavar="ID", help="Draw from a pack's own entry in `boosters`.")
def command(
    seed: int | None, output: str | None, force: bool, packs: tuple[str, ...], source: str | None
) -> None:
    """Draw a new Heroes & Treasures set, and write it as a pack.

    The set joins a game by a line under `packs:` in the scenario, or by --pack FILE.
    """
    if seed is not None and not 0 <= seed <= MAX_SEED:
        raise click.BadParameter("it must be from 0 to 2^64", param_hint="--seed")

    import secrets

    from wkrules.cli import arguments
    from wkrules.content import booster
    from wkrules.content.idle_packs import Wording, idle_packs
    from wkrules.documents import Problem, Problems
    from wkrules.documents.english import counted
    from wkrules.documents.problems import refusal
    from wkrules.scenario.loading import load_content
    from wkrules.terminal import console

    seed = secrets.randbelow(1_000_000) if seed is None else seed
    catalogue, rules = load_content(packs, Problems(), beside=[booster.CATALOGUE_PACK])
    drawn_from = arguments.booster_named(rules, source)
    wording = Wording(f"the booster {drawn_from.id}", "its lots have no")
    arguments.say_notes(idle_packs(catalogue, [("booster", drawn_from.id)], wording).values())
    hands = booster.draw(drawn_from, seed)
    needed = booster.packs_needed(hands, catalogue)
    for entry, _ in catalogue.of_kind("set"):
        if any(pack.sees(entry.pack) for pack in needed):
            message = f"the set `{entry.key}` will join every game that this booster joins"
            hint = "move it to a pack of its own, which requires the pack with the blocks"
            console.complain(Problem(entry.key.place, message, hint, "warning").render())

    folder = Path() if output is None else Path(output).parent
    text = booster.as_pack(hands, seed, rules, needed, folder)
    if output is None:
        # As bytes: a pack is UTF-8, whatever the terminal's encoding.
        click.echo(text.encode(), nl=False)
        return
    if os.path.isdir(Path(output)):
        raise refusal(None, f"cannot write {output or '.'}: it is a folder", "give a file's name")
    arguments.write_output(output, text, overwrite=force)
    size = counted(sum(map(len, hands.values())), "block")
    console.say(f"Drew {size} with seed {seed}, and wrote them to {output}.")
