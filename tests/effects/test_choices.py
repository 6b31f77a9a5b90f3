"""Optional choices, and choices of several."""

from random import Random

import pytest
from effects.stage import events, play, staged, story, turn

from wkrules import Order, Situation
from wkrules.bots.greedy import GreedyBot
from wkrules.documents import InvalidFile
from wkrules.engine import start_game

TELL = '{ say("{x}") }'


def asking(offer, body=TELL):
    return f"once on move_start if player == red choose x from {offer} {body}"


def asked(offer, body=TELL):
    game = start_game(staged(asking(offer, body)).config, 1)
    while game.decision_kind("red") != "choose":
        game.apply(game.waiting_for[0], "done")
    return game


@pytest.mark.parametrize(
    ("offer", "answer", "told"),
    [
        ("[tar, tom] or none", "tom", "tom"),
        ("[tar, tom] or none", "none", "none"),
        ("[tar, tom] or none", None, "none"),
        ("red.blocks where it.steps > 9 or none", None, "none"),
        ("red.blocks exactly 1 + 1", "tom tar", "tar and tom"),
        ("red.blocks exactly 2", None, "ann and mage"),
        ("red.blocks exactly 2 or none", "none", "none"),
        ("red.blocks at most 3", "tom none", "tom"),
        ("red.blocks at most 3", "tom", "tom"),
        ("red.blocks at most 3", None, "none"),
        ("red.blocks at least 1 at most 2, y from x or none", "tom none none", "tom"),
        ('["none", "all"] at least 1', "none_ none", "none"),
    ],
)
def test_a_choice_takes_what_it_says(offer, answer, told):
    script = turn(move=[f"choose {answer}"]) if answer else turn()
    assert story(play(asking(offer), script)) == [told]


def test_too_few_on_offer_means_no_firing_and_nothing_on_offer_no_question():
    assert story(play(asking("[tar] exactly 2"))) == []
    assert events(play(asking("red.blocks where false at most 2")), "choose") == []


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ("tom", "choice.too_few_picks"),
        ("tom none", "choice.too_few_picks"),
        ("tom tom", "choice.twice"),
        ("tom tar ann mage", "choice.one_too_many"),
        ("tom gob", "choice.not_offered"),
    ],
)
def test_a_wrong_answer_says_why(answer, why):
    game = asked("red.blocks at least 2 at most 3")
    assert game.check("red", f"choose {answer}").message.id == why


def test_several_are_asked_one_pick_at_a_time_and_never_listed_whole():
    game = asked("numbers(1, 40) at least 1 at most 20")
    decision, orders = game.decision("red"), game.legal_orders("red")
    assert len(orders) < 150
    assert all(game.check("red", order) is None for order in orders)
    first, second = decision.options[0], decision.narrow(Order.parse("choose 7"))
    assert (first.picks, len(first.targets)) == (range(1, 21), 40)
    assert (second.picked, second.targets[-1], "7" in second.targets) == (("7",), "none", False)
    assert decision.narrow(Order.parse("choose 7 none")).choice is None


def test_a_pick_that_leads_to_no_legal_order_is_not_offered():
    forbid = '\nforbid choose as no.tom "not tom" if tom in targets'
    option = asked("red.blocks exactly 2", TELL + forbid).decision("red").options[0]
    assert option.targets == ("ann", "mage", "tar")


def test_spells_and_actions_take_the_same_choices():
    spell = {"choose": {"friend": "red.blocks at most 2", "town": "red.cities or none"}}
    action = {"phase": "move", "effect": 'say("{friend} {town}")', **spell}
    content = {"spells": {"mend": action}, "units": {"pike": {"actions": {"wave": action}}}}
    script = turn(move=["cast mage mend tar none A1", "wave ann tar tom none"])
    world = play("", script, content=content)
    assert [text.split()[0] for text in story(world)] == ["tar", "tar"]
    assert events(world, "cast")[0]["choices"] == ["tar", "A1"]
    assert events(world, "action")[0]["choices"] == ["tar", "tom"]


def test_greedy_picks_the_best_few():
    game = asked("red.blocks at most 3", "{ heal(x - [ann], 4); lose_steps(x - [tar, tom], 2) }")
    order = GreedyBot().decide(Situation(game, "red", Random(1)))
    assert set(order.args) == {"tar", "tom", "none"}


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        (asking("numbers(1, 3) or none"), "at most 1"),
        (asking("red.blocks exactly 2 at most 3"), "at least 1 at most 2"),
        ("on move_start choose 2 x from blocks {}", "comes after the set"),
    ],
)
def test_a_mistaken_choice_has_a_hint(line, hint):
    with pytest.raises(InvalidFile, match=hint):
        staged(line)
