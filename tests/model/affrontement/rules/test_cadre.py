"""Le Cadre."""

import pytest

from model.affrontement.rules.cadre import cadres
from model.affrontement.rules.turn.turn_preview import preview_turn
from model.affrontement.state.actions import Action
from model.affrontement.state.traits import Gift
from tests.support.affrontement.table import Table


def framed(gifts=(), third=(3, 5), cadre=True):
    """Two pirates put 2 and 1 into attacking Ysolde, who rolls 5 and strikes a third, 2 m away."""
    table = Table(cadre=cadre)
    hero = table.hero((5, 5), gifts=gifts, gear=["longsword"])
    pirates = [table.pirate(square) for square in ((6, 5), (6, 6), third)]
    table.start()
    for pirate in pirates[:2]:
        table.announce(pirate, Action.STRIKE, hero)
    table.announce(hero, Action.ATTACK, pirates[2])
    return table, hero, pirates


def landed(counters=(0, 0), **changes):
    table, hero, pirates = framed(**changes)
    table.roll({hero: 5, pirates[0]: 2, pirates[1]: 1})
    table.allot(hero, 2, dict(zip(pirates[:2], counters, strict=True)))
    result = preview_turn(table.scene)
    return [result.landed(table.fighter(id)) for id in (*pirates[:2], hero)]


@pytest.mark.parametrize(
    ("counters", "expected"), [((2, 1), [0, 0, 2]), ((2, 0), [1, 2, 2]), ((0, 0), [3, 2, 2])]
)
def test_leaving_is_safe_only_if_everything_is_countered(counters, expected):
    assert landed(counters) == expected


def test_without_the_option_nobody_gains():
    assert landed(cadre=False) == [2, 1, 2]


def test_the_gift_takes_its_rank_off_the_largest_attack_first():
    assert landed(gifts=[Gift.LEAVE_CADRE] * 2) == [0, 1, 2]


def test_the_announcement_warns_of_leaving_and_of_a_target_past_three_metres():
    table, hero, pirates = framed()
    assert (cadres(table.scene)[hero], "caution.leaves_cadre" in table.cautions(hero)) == (pirates[:2], True)
    table, hero, _ = framed(third=(1, 5))
    assert "miss.cadre" in table.cautions(hero)
