"""What a dispel costs, and which spell dealt a hit."""

from effects.stage import events, play, story, turn

SPARK = "cast mage spark gob"
IN_MANA = """dispel_cost = 0
forbid dispel as mana.none "no mana" if n >= 1
on dispel { n += spell.level }"""


def test_a_block_cannot_pay_more_steps_than_it_has():
    refused = {"refuse": "dispel hag", "because": "magic.dispel"}
    world = play("dispel_cost = 4", turn(r1=[SPARK, refused], expect="gob.steps == 1"))
    assert not events(world, "dispel")


def test_a_dispel_may_take_every_step():
    script = turn(r1=[SPARK, "dispel hag roll 6"], expect="hag.eliminated and gob.steps == 2")
    assert events(play("dispel_cost = spell.level + 2", script), "dispel")[0]["cost"] == 3


def test_paying_otherwise_than_in_steps():
    again = [SPARK, {"refuse": "dispel hag", "because": "mana.none"}]
    paid = "hag.steps == 3 and n == 1 and gob.steps == 1"
    play(IN_MANA, turn(r1=[SPARK, "dispel hag roll 6"], r2=again, expect=paid))


def test_a_hit_names_its_spell():
    rule = 'on before_hit { say("{spell == spark}") }\non hit { say("{spell == none}") }'
    world = play(rule, turn(r1=[SPARK, "fire ann roll 1 6 6"]))
    assert story(world) == ["true", "false", "false", "true"]
    assert [hit.get("spell") for hit in events(world, "hit")] == ["spark", None]


def test_a_spell_is_still_named_by_what_it_does_later():
    spells = {"spells": {"spark": {"effect": "then { deal_hits(1, foe) }"}}}
    world = play("", turn(r1=[SPARK]), content=spells)
    assert events(world, "hit")[0]["spell"] == "spark"
