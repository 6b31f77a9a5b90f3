"""A battle's odds as text."""

from collections.abc import Sequence

from rich.text import Text

from wkrules.analysis.odds import RESULTS, Estimate, Odds
from wkrules.analysis.odds_field import Force
from wkrules.content import Ruleset
from wkrules.render.lines import paragraphs, table, wrapped

_BAR = 30


def odds_report(
    odds: Odds,
    rules: Ruleset,
    forces: dict[str, Sequence[Force]],
    where: str,
    policy: str,
    width: int,
) -> list[Text]:
    line_ups = [
        [f"{camp.capitalize()}s", _line_up(rules, blocks)] for camp, blocks in forces.items()
    ]
    chances = [
        [
            RESULTS[kind],
            f"{chance.value:6.1%}",
            f"{chance.low:.1%} to {chance.high:.1%}",
            "#" * round(chance.value * _BAR),
        ]
        for kind, chance in odds.chances.items()
    ]
    losses = [
        [f"{camp.capitalize()}s", *map(_about, lost.values())] for camp, lost in odds.losses.items()
    ]
    note = f"From {odds.battles:,} battles, with 95% confidence intervals. Policy: {policy}."
    return paragraphs(
        [
            table([*line_ups, ["Where", where]]),
            table(chances, ["Result", "Chance", "Interval", ""]),
            table(losses, ["Mean loss", "Steps", "Gold", "Blocks"]),
            wrapped(note, width, style="dim"),
        ]
    )


def _line_up(rules: Ruleset, forces: Sequence[Force]) -> str:
    parts, gold = [], 0
    for force in dict.fromkeys(forces):
        unit, count = rules.units[force.unit], forces.count(force)
        steps = force.steps or unit.steps
        gold += count * steps * unit.cost
        carrying = f" with {rules.artifacts[force.artifact].name}" if force.artifact else ""
        parts.append(f"{count} {unit.name} ({steps} at {unit.rating}){carrying}")
    return f"{', '.join(parts)}; {gold} gold"


def _about(mean: Estimate) -> str:
    return f"{mean.value:.2f}" + ("" if mean.high is None else f" ± {mean.high - mean.value:.2f}")
