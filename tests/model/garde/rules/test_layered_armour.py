"""One armour made of two."""

import pytest

from model import InvalidCommand
from model.garde.commands.armoury import (
    LayerArmours,
)
from model.garde.state.gear import Armoury
from tests.support.garde.table import Table
from tests.support.refusals import refused


@pytest.mark.parametrize(
    ("armours", "name", "figures"),
    [
        (("padded_leather", "mail"), "Cuir rembourré + Cotte de maille", (5, 4, 4)),
        (("full_plate", "full_plate"), "Plate complète + Plate complète", (6, 6, 5)),
    ],
)
def test_two_armours_make_a_new_one(armours, name, figures):
    table = Table()
    table.do(LayerArmours(armours=armours))
    made = list(table.state.get(Armoury).armours.values())[-1]
    assert (made.name.fr, (made.resistance, made.padding, made.inertia)) == (name, figures)


@pytest.mark.parametrize("other", ["none", "dagger"])
def test_only_armours_are_layered(other):
    with refused("error.two_armours", InvalidCommand):
        Table().do(LayerArmours(armours=("mail", other)))
