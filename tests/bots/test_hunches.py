"""Which spells greedy tries when it is saving time."""

from collections import Counter
from random import Random

from wkrules import Order
from wkrules.bots.hunches import Hunches

GOOD, NEAR, FAR = (Order.parse(f"cast mage {words}") for words in ("bolt", "fog A1", "fog B1"))
ACTION = Order.parse("dig miner")
ORDERS = [GOOD, NEAR, FAR, ACTION]


def times_tried(gains, chances_sat_out=0):
    tried = Counter()
    for seed in range(200):
        hunches, random = Hunches(most=2, bar=1.0), Random(seed)
        hunches.note(gains)
        for _ in range(chances_sat_out):
            hunches.pick(ORDERS, random)
        tried.update(hunches.pick(ORDERS, random))
    return tried


def test_a_spell_that_paid_is_tried_again_and_one_that_did_not_seldom_is():
    tried = times_tried({GOOD: 5.0, NEAR: -9.0, ACTION: -9.0})
    assert tried[GOOD] == tried[ACTION] == 200
    assert 0 < tried[NEAR] < 15


def test_a_spell_is_judged_by_its_best_use():
    assert times_tried({NEAR: 5.0, FAR: -9.0})[FAR] == 200


def test_a_poor_spell_gets_its_chances_back_in_time():
    assert times_tried({NEAR: -9.0}, chances_sat_out=10)[NEAR] > 80


def test_only_the_best_are_tried():
    hunches = Hunches(most=1, bar=0.0)
    hunches.note({GOOD: 30.0, NEAR: 10.0})
    assert hunches.pick(ORDERS, Random(0)) == [GOOD, ACTION]
