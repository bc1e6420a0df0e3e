"""Y aller au panache."""

import pytest

from model.affrontement.state.actions import Action
from model.affrontement.state.roll import Twist
from model.affrontement.state.traits import Trait
from tests.support.affrontement.table import after_panache


def twists(table, crowd):
    return [table.pool(who).twists for who in crowd]


@pytest.mark.parametrize("attribute", [Trait.CHARISMA, Trait.APPEARANCE])
def test_next_turn_the_nearby_allies_dice_explode(attribute):
    assert twists(*after_panache(Action.RALLY, attribute=attribute)) == [{Twist.EXPLODE}, set(), set(), set()]


def test_or_else_the_nearby_enemies_dice_implode():
    assert twists(*after_panache(Action.DAUNT)) == [set(), set(), {Twist.IMPLODE}, set()]


def test_without_a_success_nobody_is_impressed():
    assert not any(twists(*after_panache(Action.RALLY, successes=0)))


def test_a_house_rule_widens_the_circle():
    assert twists(*after_panache(Action.RALLY, panache_radius=4))[:2] == [{Twist.EXPLODE}] * 2


def test_panache_lasts_one_turn():
    table, crowd = after_panache(Action.RALLY)
    table.play({})
    table.next_turn()
    assert not any(twists(table, crowd))
