"""`wkrules odds`."""

from functools import partial
from typing import Any

import click

from wkrules.cli.options import pack_option

_BLOCKS: dict[str, Any] = {"multiple": True, "required": True, "metavar": "BLOCKS"}


@click.command("odds")
@click.option("--attackers", "-a", **_BLOCKS, help="Such as `2 goblin, orc:3`. May be repeated.")
@click.option("--defenders", "-d", **_BLOCKS, help="Likewise.")
@click.option(
    "--terrain", metavar="ID", help="Where they fight. Default: the first that is defined."
)
@click.option("--hexside", metavar="ID", help="What the attackers cross.")
@click.option("--site", "sites", multiple=True, metavar="ID", help="What stands in the hex.")
@click.option("--city", type=click.IntRange(1, 3), help="The value of the defenders' city there.")
@click.option("--turn", type=click.IntRange(1, 10_000), default=1, help="For the moon. Default 1.")
@click.option("--rounds", type=click.IntRange(0, 100), help="Before the pursuit; 0 for no limit.")
@click.option(
    "--bot", metavar="NAME", help="Let a bot fight for both camps, so that they cast and retreat."
)
@click.option(
    "--battles", type=click.IntRange(1), metavar="N", help="Default 5,000; with a bot, 500."
)
@click.option("--seed", type=int, default=0, metavar="N", help="Default 0.")
@pack_option
@click.option("--scenario", metavar="FILE", help="Fight with this scenario's content and options.")
@click.option("--json", "as_json", is_flag=True, help="Print the odds as JSON.")
def command(**options: Any) -> None:
    """Fight one battle many times, and give its odds.

    BLOCKS lists units with commas between, each as [COUNT] UNIT[:STEPS][+ARTIFACT]. For example:

    wkrules odds -a "2 goblin, orc:3" -d ranger --terrain forest
    """
    from wkrules.analysis.odds import PLAIN_POLICY, battle_odds
    from wkrules.analysis.odds_field import Field, content_id, off_the_map, read_forces
    from wkrules.bots.seating import make_bot
    from wkrules.cli.arguments import say_notes
    from wkrules.content.idle_packs import Wording, general_rules, idle_packs
    from wkrules.content.kinds import PIECES
    from wkrules.documents.english import either
    from wkrules.render.library import open_library
    from wkrules.render.odds import odds_report
    from wkrules.terminal import console

    catalogue, rules, *_ = open_library(options["packs"], options["scenario"])
    rules, left_out = off_the_map(rules, catalogue)
    bot = options["bot"]
    forces = {camp: read_forces(rules, options[f"{camp}s"]) for camp in ("attacker", "defender")}
    named = partial(content_id, rules)
    ground = named("terrain", options["terrain"] or next(iter(rules.terrain), ""), rules.terrain)
    crossed = options["hexside"] and named("hexside", options["hexside"], rules.hexsides)
    sites = tuple(dict.fromkeys(named("site", word, rules.sites) for word in options["sites"]))
    field = Field(ground, crossed, options["city"] or 0, options["turn"], options["rounds"], sites)
    pieces = [(f.unit, f.artifact or "") for blocks in forces.values() for f in blocks]
    things = [*general_rules(catalogue), ("terrain", ground), ("hexside", crossed)]
    things += [thing for pair in pieces for thing in zip(PIECES, pair, strict=True)]
    things += [("site", site) for site in sites]
    say_notes(idle_packs(catalogue, things, Wording("this battle", "neither camp has")).values())
    with console.prints_aside():
        odds = battle_odds(
            rules,
            forces["attacker"],
            forces["defender"],
            field,
            battles=options["battles"] or (500 if bot else 5_000),
            seed=options["seed"],
            bot=partial(make_bot, bot) if bot else None,
        )
    policy = f"the bot `{bot}` plays both camps" if bot else PLAIN_POLICY
    if left_out:
        policy += (
            f". The effects of {either(left_out, 'and')} need the scenario's map, and are left out"
        )
    if options["as_json"]:
        console.show_json(
            {
                **{
                    f"{camp}s": [force._asdict() for force in blocks]
                    for camp, blocks in forces.items()
                },
                "field": field._asdict(),
                "policy": policy,
                "battles": odds.battles,
                "seed": options["seed"],
                "chances": {kind: chance._asdict() for kind, chance in odds.chances.items()},
                "losses": {
                    c: {k: v._asdict() for k, v in lost.items()} for c, lost in odds.losses.items()
                },
            }
        )
        return
    where = [rules.terrain[ground].name, *([f"across a {crossed}"] if crossed else [])]
    where += [rules.sites[site].name for site in sites]
    where += [f"a city of value {field.city}"] if field.city else []
    where += [
        f"{cycle.name.lower()} {cycle.on_turn(field.turn)}" for cycle in rules.cycles.values()
    ]
    if not bot and any(
        f.artifact or rules.units[f.unit].spells for b in forces.values() for f in b
    ):
        policy += ". To count spells and artifacts, add --bot greedy"
    console.show(odds_report(odds, rules, dict(forces), ", ".join(where), policy, console.width()))
