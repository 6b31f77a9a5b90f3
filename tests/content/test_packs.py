"""Requirements, ids, `extends`, patches and removal."""

from textwrap import dedent

import pytest

from wkrules import InvalidFile, load_scenario

DRAGON = "{steps: 4, combat: A3, move: 3, cost: 4}"
BASE = """
    pack: {id: base, version: "1.2"}
    units:
      wyrm:
        {name: Wyrm, steps: 4, combat: B3, move: 2, cost: 4, traits: [flyer, chaos], spells: [zap]}
    spells:
      zap: {level: 1, phase: combat, effect: "strike(2, 2)"}
    traits:
      tough:
        effects: |
          firepower += 1
          move += 1
        actions:
          rest: {phase: move, effect: "heal(self, 1)"}
    armies:
      brood: {blocks: {wyrm: 2}}
"""


@pytest.fixture
def play(tmp_path):
    """Write the packs, and load a scenario that lists them all."""

    def load(scenario="", blocks="{}", listed=None, **packs):
        for name, text in packs.items():
            (tmp_path / f"{name}.yaml").write_text("format: 1" + dedent(text), encoding="utf-8")
        names = ", ".join(listed or [f"{name}.yaml" for name in packs])
        (tmp_path / "game.yaml").write_text(
            f"format: 1\npacks: [{names}]\nmap: {{grid: . . .}}\n"
            f"players: {{red: {{blocks: {blocks}}}}}\n{dedent(scenario)}"
        )
        return load_scenario(tmp_path / "game.yaml")

    return load


def rules(scenario):
    return scenario._loaded.config.rules


def mistake(play, *args, **packs):
    with pytest.raises(InvalidFile) as error:
        play(*args, **packs)
    assert len(error.value.problems) == 1, error.value
    return str(error.value)


def on_base(pack_id, text):
    return f"\npack: {{id: {pack_id}, requires: [base]}}\n{dedent(text)}"


def test_packs_load_after_those_they_require(play):
    scenario = play(top=on_base("top", ""), base=BASE)
    assert [p.id for p in scenario._loaded.catalogue.packs] == ["core", "base", "top", "scenario"]


def test_a_pack_may_require_a_path(play):
    top = "\npack: {id: top, requires: [base.yaml >= 1.1]}"
    assert "wyrm" in rules(play(listed=["top.yaml"], top=top, base=BASE)).units


def test_a_folder_is_one_pack_and_may_hold_its_tests(play, tmp_path):
    folder = tmp_path / "mine"
    (folder / "units").mkdir(parents=True)
    (folder / "pack.yaml").write_text("format: 1\npack: {id: mine}")
    (folder / "units" / "big.yml").write_text(f"units: {{dragon: {DRAGON}}}")
    (folder / "test.yaml").write_text("format: 1\nmap: {grid: .}\nplayers: {red: {}}")
    assert list(rules(play(listed=["mine"])).units) == ["dragon"]


@pytest.mark.parametrize(
    ("requires", "words"),
    [
        ("base >= 2", "needs `base` >= 2, but its version is 1.2"),
        ("base >= two", "cannot be compared"),
        ("bsae", "did you mean `base`"),
        ("gone.yaml", "there is no pack `gone.yaml`"),
    ],
)
def test_a_requirement_that_is_not_met(play, requires, words):
    found = mistake(play, base=BASE, top=f"\npack: {{id: top, requires: [{requires}]}}")
    assert "top.yaml:2:" in found
    assert words in found


def test_a_cycle_of_packs_names_both_places(play):
    found = mistake(play, a="\npack: {id: a, requires: [b]}", b="\npack: {id: b, requires: [a]}")
    assert "a requires b requires a" in found
    assert "a.yaml:2" in found
    assert "b.yaml:2" in found


def test_two_packs_cannot_share_an_id(play):
    assert "two packs have the id `base`" in mistake(play, one=BASE, two=BASE)


def two_dragons():
    def pack(name, steps):
        return f"""
        pack: {{id: {name}}}
        units:
          dragon: {{steps: {steps}, combat: A3, move: 3, cost: 4, traits: [proud]}}
        traits:
          proud: {{effects: firepower += {steps} - 2 if self.unit == dragon}}
        """

    return {"east": pack("east", 3), "west": pack("west", 4)}


def test_each_pack_means_its_own_dragon(play):
    blocks = "{one: {unit: east.dragon, at: A1}, two: {unit: West.Dragon, at: A1}}"
    view = play(blocks=blocks, **two_dragons()).start().view("red")
    assert [(b.unit, b.rating) for b in view.blocks] == [
        ("east.dragon", "A4"),
        ("west.dragon", "A5"),
    ]


def test_a_bare_id_with_two_meanings_is_refused(play):
    found = mistake(play, blocks="{one: {unit: dragon, at: A1}}", **two_dragons())
    assert "write east.dragon or west.dragon" in found


def test_a_pack_sees_only_what_it_requires(play):
    other = "\npack: {id: other}\nunits: {imp: {extends: wyrm}}"
    assert "add `base` to this pack's `requires`" in mistake(play, base=BASE, other=other)


def test_a_packs_id_hides_one_that_core_or_the_language_has(play):
    mine = """
        pack: {id: mine}
        variables: {turn: {start: 2}}
        traits:
          flyer: {effects: firepower += turn}
        units:
          kite: {steps: 1, combat: B1, move: 1, cost: 1, traits: [flyer]}
    """
    (block,) = play(blocks="{toy: {unit: kite, at: A1}}", mine=mine).start().view("red").blocks
    assert (block.rating, block.traits) == ("B3", ("mine.flyer",))


def test_extends_keeps_what_it_does_not_change(play):
    young = "units: {whelp: {extends: wyrm, steps: 2, traits: {add: hero, remove: chaos}}}"
    units = rules(play(base=BASE, young=on_base("young", young))).units
    whelp = units["whelp"]
    assert (whelp.name, whelp.steps, whelp.cost) == ("Whelp", 2, 4)
    assert (whelp.traits, whelp.spells) == (("flyer", "hero"), ("zap",))
    assert units["wyrm"].traits == ("flyer", "chaos")


def test_an_entry_may_extend_its_namesake(play):
    found = rules(play(base=BASE, top=on_base("top", "units: {wyrm: {extends: wyrm, cost: 9}}")))
    assert {id_: unit.cost for id_, unit in found.units.items()} == {"base.wyrm": 4, "top.wyrm": 9}


def test_any_kind_can_be_extended(play):
    top = """
        terrain: {jungle: {extends: forest, symbol: j, stacking: 2}}
        spells: {blast: {extends: zap, level: 2}}
        armies: {swarm: {extends: brood, blocks: {wyrm: 3}}}
        cycles: {tide: {extends: moon, phases: {remove: [waxing, waning]}}}
    """
    found = rules(play(base=BASE, top=on_base("top", top)))
    jungle = found.terrain["jungle"]
    assert (jungle.limit, jungle.stacking, jungle.effects[0].hook) == (1, 2, "stops")
    assert (found.spells["blast"].level, found.spells["blast"].phases) == (2, ("combat",))
    assert found.armies["swarm"].blocks == ("wyrm",) * 3
    assert found.cycles["tide"].phases == ("new", "full")


def test_a_cycle_of_extends_names_both_places(play):
    found = mistake(play, loop="\npack: {id: loop}\nunits:\n  a: {extends: b}\n  b: {extends: a}")
    assert "a extends b extends a" in found
    assert "loop.yaml:4" in found
    assert "loop.yaml:5" in found


def test_a_patch_reaches_down_to_one_item_and_on_to_heirs(play):
    patch = """
        units: {whelp: {extends: wyrm}}
        patch:
          units: {base.wyrm: {cost: 3, traits: {remove: flyer}}}
          traits: {tough: {effects: {remove: move+=1, add: dice += 1}, unset: actions.rest}}
          armies: {brood: {blocks: {wyrm: 0, whelp: 1}}}
          options: {rounds: {default: 5}}
    """
    found = rules(play(base=BASE, fix=on_base("fix", patch)))
    assert [(u.cost, u.traits) for u in found.units.values()] == [(3, ("chaos",))] * 2
    assert [effect.hook for effect in found.traits["tough"].effects] == ["firepower", "dice"]
    assert not found.traits["tough"].actions
    assert (found.armies["brood"].blocks, found.options["rounds"]) == (("whelp",), 5)


@pytest.mark.parametrize(
    ("patch", "words"),
    [
        ("patch: {units: {wurm: {cost: 1}}}", "did you mean `wyrm`"),
        ("patch: {units: {wyrm: {traits: {remove: hero}}}}", "has no `hero` to remove"),
        ("patch: {traits: {tough: {effects: {remove: move += 2}}}}", "did you mean `move += 1`"),
        ("patch: {traits: {tough: {unset: actions.rset}}}", "did you mean `rest`"),
        ("patch: {traits: {tough: {effects: {add: mvoe += 1}}}}", "did you mean `move`"),
        ("remove: {units: [wurm]}", "did you mean `wyrm`"),
        ("units: {imp: {extends: wurm}}", "did you mean `wyrm`"),
        ("units: {imp: {steps: 1, combat: A1, move: 1}}", "the unit `imp` needs `cost`"),
    ],
)
def test_a_mistake_is_named_in_the_pack_that_made_it(play, patch, words):
    found = mistake(play, base=BASE, fix=on_base("fix", patch))
    assert "fix.yaml:3:" in found
    assert words in found


def patching(**patches):
    return {name: on_base(name, f"patch: {{units: {{wyrm: {p}}}}}") for name, p in patches.items()}


@pytest.mark.parametrize(
    ("one", "two"),
    [
        ("{cost: 1}", "{cost: 2}"),
        ("{traits: [hero]}", "{traits: {add: nomad}}"),
        ("{traits: {add: chaos}}", "{traits: {remove: core.chaos}}"),
        ("{unset: name}", "{name: Worm}"),
    ],
)
def test_conflicting_patches_name_both_places(play, one, two):
    found = mistake(play, base=BASE, **patching(one=one, two=two))
    assert "conflict" in found
    assert "one.yaml:3" in found
    assert "two.yaml:3" in found


def test_patches_that_do_not_collide_both_apply(play):
    patches = patching(one="{cost: 1, traits: {add: hero}}", two="{cost: 1, traits: {add: nomad}}")
    wyrm = rules(play(base=BASE, **patches)).units["wyrm"]
    assert (wyrm.cost, wyrm.traits) == (1, ("flyer", "chaos", "hero", "nomad"))


def test_a_pack_that_knows_both_patches_settles_them(play):
    patches = patching(one="{cost: 1}", two="{cost: 2}")
    own = "content: {patch: {units: {wyrm: {cost: 7}}}}"
    assert rules(play(own, base=BASE, **patches)).units["wyrm"].cost == 7


def test_removal_conflicts_with_an_unrelated_patch(play):
    cut = on_base("cut", "remove: {units: wyrm, armies: brood}")
    found = mistake(play, base=BASE, cut=cut, **patching(one="{cost: 1}"))
    assert "cut.yaml:3" in found
    assert "one.yaml:3" in found


def test_removal_leaves_no_dangling_reference(play):
    found = mistake(play, base=BASE, cut=on_base("cut", "remove: {spells: zap}"))
    assert "`wyrm` refers to the spell `zap`, which has been removed" in found
    assert "base.yaml:5" in found
    assert "cut.yaml:3" in found
    whole = "remove: {spells: zap}\npatch: {units: {wyrm: {spells: {remove: zap}}}}"
    assert not rules(play(base=BASE, cut=on_base("cut", whole))).spells


def test_a_removed_unit_cannot_be_fielded(play):
    cut = on_base("cut", "remove: {units: wyrm, armies: brood}")
    found = mistake(play, blocks="{one: {unit: wyrm, at: A1}}", base=BASE, cut=cut)
    assert "the unit `wyrm` has been removed" in found


def test_a_scenario_extends_another(play, tmp_path):
    play(
        "rules: {turns: 3}",
        blocks="{one: {unit: wyrm, at: A1}, two: {unit: wyrm, at: B1}}",
        base=BASE,
    )
    (tmp_path / "variants").mkdir()
    heir = tmp_path / "variants" / "heir.yaml"
    heir.write_text(
        "format: 1\nextends: ../game.yaml\nunset: players.red.blocks.two\nrules: {rounds: 2}\n"
        "players: {red: {blocks: {one: {steps: 1}}}}"
    )
    scenario = load_scenario(heir)
    assert (rules(scenario).options["turns"], rules(scenario).options["rounds"]) == (3, 2)
    assert [(b.name, b.hex, b.steps) for b in scenario.start().view("red").blocks] == [
        ("one", "A1", 1)
    ]


def test_a_figure_is_patched_alone_and_shows_in_the_text(play):
    mine = """
        pack: {id: mine}
        units:
          imp:
            {steps: 1, combat: B1, move: 1, cost: 1, figures: {bonus: 1},
             text: "Has +{bonus} firepower {here}.", effects: firepower += bonus}
    """
    own = "content: {patch: {units: {imp: {figures: {bonus: 3}}}}}"
    scenario = play(own, blocks="{one: {unit: imp, at: A1}}", mine=mine)
    assert scenario.start().view("red").blocks[0].rating == "B4"
    assert rules(scenario).units["imp"].text == "Has +3 firepower {here}."
