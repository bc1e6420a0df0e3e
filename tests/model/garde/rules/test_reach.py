"""How far a blow carries."""

import pytest

from model.garde.rules.reach import out_of_reach
from model.maps.editing import BlockSquares
from tests.support.garde.table import duel
from tests.support.refusals import refused


@pytest.mark.parametrize(("weapon", "reach"), [("dagger", 1), ("rapier", 2)])
def test_a_blow_carries_as_far_as_the_weapon_reaches(weapon, reach):
    table, arty, brigand = duel(reach, {"gear": [weapon]})
    table.attack(arty, brigand)
    table, arty, brigand = duel(reach + 1, {"gear": [weapon]})
    with refused("refusal.gap"):
        table.attack(arty, brigand)


def test_an_arrow_crosses_the_street_but_not_a_wall():
    table, arty, brigand = duel(15, {"gear": ["bow"]})
    assert out_of_reach(table.scene, arty, brigand) is None
    table.do(BlockSquares(squares={(12, 5)}))
    with refused("refusal.gap"):
        table.attack(arty, brigand)
