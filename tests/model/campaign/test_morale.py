"""The beaten give up, under either ruleset."""

import pytest

from model.campaign.autoplay import next_command
from model.core.state import Fate, Temperament
from model.garde.commands.fight import SetPoints
from model.simulation.one_fight import arena, play_out
from tests.support.affrontement import table as affrontement
from tests.support.garde import table as garde

both = pytest.mark.parametrize("rules", ["garde", "affrontement"])


def last_one_standing(rules, temperament, at, morale=True):
    """Of four opponents three are down and the last is hurt, against two fresh heroes. Says their fate."""
    table = (
        garde.Table(morale=morale)
        if rules == "garde"
        else affrontement.Table(real_cards=False, morale=morale)
    )
    for y in (4, 5):
        table.hero((5, y))
    add = table.brigand if rules == "garde" else table.pirate
    last, *fallen = add(at), *(add((20, y)) for y in (1, 2, 3))
    sheet = table.sheet(last).but(temperament=temperament)
    table.state = table.state.patched({sheet.key: sheet})
    table.start()
    for id in fallen:
        table.mark(id, wounds=6) if rules == "garde" else table.deal(id, times=8)
    if rules == "garde":
        table.mark(last, wounds=4)
        for hero in table.scene.enemies(last):
            table.do(SetPoints(fighter=hero, points=0))
    else:
        table.deal(last, times=4)
    table.do(next_command(table.state))
    return table.sheet(last).retreat


@both
@pytest.mark.parametrize(
    ("temperament", "at", "fate"),
    [
        (None, (6, 5), Fate.SURRENDERED),
        (None, (12, 5), Fate.FLED),
        (Temperament.SKIRMISHER, (6, 5), Fate.FLED),
        (Temperament.BRUTE, (6, 5), None),
        (Temperament.MINDLESS, (6, 5), None),
    ],
)
def test_the_beaten_flee_or_surrender_by_temperament(rules, temperament, at, fate):
    assert last_one_standing(rules, temperament, at) is fate


@both
def test_the_gm_can_switch_it_off(rules):
    assert last_one_standing(rules, Temperament.SKIRMISHER, (6, 5), morale=False) is None


@pytest.mark.parametrize("morale", [False, True])
def test_two_spent_fighters_do_not_go_on_for_ever(morale):
    table, *ids = garde.duel(way="two_dice", morale=morale)
    for id in ids:
        table.mark(id, wounds=5, fatigue=5)
    assert play_out(arena(table.state), 0, 0).rounds <= 2
