"""`wkrules odds`, against probabilities worked out exactly and without the engine."""

import json
from collections import Counter
from fractions import Fraction
from math import comb

import pytest
from click.testing import CliRunner
from random_play import DRILL

from wkrules.cli import main


def odds(*args):
    result = CliRunner().invoke(main, ["odds", "--pack", str(DRILL), "--json", *args])
    assert result.exit_code == 0, result.output
    return json.loads(result.output)


def exactly(attackers, defenders, rounds=3):
    """The chance of each final (steps, fled). A block is (letter, firepower, steps, cost)."""
    blocks = [(*block, True) for block in attackers] + [(*block, False) for block in defenders]
    sequence = sorted(range(len(blocks)), key=lambda at: (blocks[at][0], blocks[at][4], at))
    states = Counter({(tuple(block[2] for block in blocks), frozenset()): Fraction(1)})

    def foes(at, steps, fled):
        return [
            i for i, b in enumerate(blocks) if b[4] != blocks[at][4] and steps[i] and i not in fled
        ]

    for round_ in range(1, rounds + 2):
        for at in sequence:
            after, hit = Counter(), Fraction(blocks[at][1], 6)
            for (steps, fled), chance in states.items():
                if not steps[at] or not foes(at, steps, fled):
                    after[steps, fled] += chance
                elif round_ > rounds and blocks[at][4]:
                    after[steps, fled | {at}] += chance
                else:
                    left, dice = list(steps), steps[at]
                    for hits in range(dice + 1):
                        likely = comb(dice, hits) * hit**hits * (1 - hit) ** (dice - hits)
                        after[tuple(left), fled] += chance * likely
                        if targets := foes(at, left, fled):
                            left[min(targets, key=lambda i: (-left[i], blocks[i][3], i))] -= 1
            states = after
    assert sum(states.values()) == 1
    return states


@pytest.mark.parametrize(
    ("attackers", "defenders", "args"),
    [
        ([("B", 2, 4, 2)], [("B", 2, 3, 2)], ["-a", "spearman", "-d", "spearman:3"]),
        (
            [("A", 2, 3, 4), ("C", 1, 4, 1)],
            [("B", 3, 3, 3), ("D", 4, 2, 3)],
            ["-a", "drill.bowman, levy", "-d", "drill.rider", "-d", "drill.ram"],
        ),
        (
            [("C", 1, 4, 1)] * 2,
            [("B", 3, 3, 3)],
            ["-a", "2 levy", "-d", "forester", "--terrain", "forest"],
        ),
    ],
)
@pytest.mark.thorough
def test_it_agrees_with_exact_probabilities(attackers, defenders, args):
    found, count = odds(*args, "--battles", "1200"), len(attackers)
    states = exactly(attackers, defenders).items()
    blocks = attackers + defenders

    def near(estimate, exact):
        # Twice the 95% interval: a seeded run that is right cannot fall outside it.
        assert abs(estimate["value"] - exact) <= estimate["high"] - estimate["low"]
        assert estimate["high"] - estimate["low"] < 0.06 * max(1, exact * 3)

    near(found["chances"]["attacker_wins"], sum(p for (s, _), p in states if not any(s[count:])))
    near(found["chances"]["defender_holds"], sum(p for (s, _), p in states if any(s[count:])))
    near(
        found["chances"]["attackers_destroyed"],
        sum(p for (s, _), p in states if not any(s[:count])),
    )
    for camp, own in (("attacker", range(count)), ("defender", range(count, len(blocks)))):
        steps = sum(p * (blocks[i][2] - s[i]) for (s, _), p in states for i in own)
        gold = sum(p * (blocks[i][2] - s[i]) * blocks[i][3] for (s, _), p in states for i in own)
        near(found["losses"][camp]["steps"], steps)
        near(found["losses"][camp]["gold"], gold)


def test_a_packs_effects_count(tmp_path):
    pack = tmp_path / "doom.yaml"
    pack.write_text(
        "format: 1\npack: {id: doom}\nunits:\n"
        "  idol: {steps: 1, combat: D0, move: 1, cost: 1,\n"
        "         effects: 'on battle_start { eliminate(enemies) }'}"
    )
    found = odds("-a", "idol", "-d", "3 keep", "--pack", str(pack), "--battles", "20")
    assert found["chances"]["attacker_wins"]["value"] == 1
    assert found["losses"]["defender"]["gold"]["value"] == 24


def test_the_seed_the_moon_and_the_bot_matter():
    fight = ["-a", "drill.wolf", "-d", "levy", "--battles", "200"]
    new, full = odds(*fight), odds(*fight, "--turn", "3")
    assert new == odds(*fight) != odds(*fight, "--seed", "1")
    assert full["chances"]["attacker_wins"]["low"] > new["chances"]["attacker_wins"]["high"]
    assert "random" in odds(*fight, "--bot", "random")["policy"]


def test_a_bot_casts_where_the_plain_policy_does_not():
    fight = ["-a", "sorcerer", "-d", "spearman:3", "--battles"]
    plain = odds(*fight, "300")["chances"]
    casting = odds(*fight, "60", "--bot", "greedy")["chances"]
    assert casting["attacker_wins"]["low"] > plain["attacker_wins"]["high"]


def test_the_table_shows_error_bars_and_the_policy():
    args = ["odds", "-a", "2 goblin", "-d", "enchantress", "--battles", "50"]
    output = " ".join(CliRunner().invoke(main, args).output.split())
    for words in ("Attackers take the hex", "% to ", "±", "every block fires", "--bot greedy"):
        assert words in output


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["-a", "gobiln"], "did you mean `goblin`"),
        (["-a", "goblin:5"], "from 1 to 4 steps"),
        (["-a", "goblin:0"], "from 1 to 4 steps"),
        (["-a", "goblin orc"], "commas between"),
        (["-a", ","], "at least one attacker"),
        (["-a", "7 goblin"], "move.stacking"),
        (["-a", "goblin", "--terrain", "sea"], "goblin cannot stand on the sea;"),
        (["-a", "goblin", "--hexside", "river"], "goblin cannot cross the river hexside;"),
    ],
)
def test_a_battle_that_cannot_be_is_refused(args, words):
    result = CliRunner().invoke(main, ["odds", "-d", "goblin", *args])
    assert result.exit_code == 2
    assert words in result.output


def test_a_scenarios_own_content_counts_unless_it_needs_the_map(desk, wkrules):
    own = """\
  ambush: {effects: firepower += 6 if hex == C1 or C1.terrain == forest}
content:
  units: {dummy: {steps: 1, combat: A0, move: 1, cost: 1}}
  sites: {wall: {effects: firepower += 6 if block.camp == defender}}
"""
    (desk / "ford.yaml").write_text((desk / "ford.yaml").read_text() + own)
    words = "odds --scenario ford.yaml -a dummy -d dummy --battles 5 --json"
    plain, walled = (json.loads(wkrules(words + more).stdout) for more in ("", " --site wall"))
    assert [o["chances"]["attackers_destroyed"]["value"] for o in (plain, walled)] == [0, 1]
    assert "Ambush" in plain["policy"] and "Omens" not in plain["policy"]
