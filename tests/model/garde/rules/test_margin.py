"""Spreading the margin of a hit."""

from itertools import product

import pytest

from model.garde.commands.resolve import ApplyHit, SpreadForTheBest, SpreadMargin
from model.garde.state.gear import Score, Scores
from model.garde.state.sheet import Gauge
from tests.support.garde.table import duel
from tests.support.refusals import refused


def spread(table, forced=False, **added):
    for score, points in added.items():
        table.do(SpreadMargin(score=score, added=points), forced)


def hit(margin, weapon="dagger", armour="none", **options):
    table, arty, brigand = duel(hero={"gear": [weapon]}, brigand={"gear": [armour]}, **options)
    table.attack(arty, brigand, 1 + margin)
    return table, brigand


def test_the_attacker_spreads_the_margin_over_the_four_scores():
    table, brigand = hit(5, armour="full_plate")
    spread(table, severity=1, penetration=1, shock=2, impact=1)
    table.do(ApplyHit())
    assert (table.wounds(brigand), table.fatigue(brigand)) == ([3 - (5 - 4)], [3 - (4 - 2)])


def test_raising_one_score_takes_from_the_others():
    table, _ = hit(3)
    spread(table, severity=3, shock=2)
    assert table.waiting.added == Scores(severity=1, shock=2)


def test_no_more_than_the_margin_is_spread_unless_forced():
    table, brigand = hit(1)
    with refused("refusal.over_margin"):
        spread(table, severity=2)
    spread(table, forced=True, severity=2)
    table.do(ApplyHit())
    assert table.wounds(brigand) == [4]


def test_no_score_goes_past_six():
    table, _ = hit(5, weapon="great_axe")
    spread(table, forced=True, severity=5)
    assert table.waiting.added.severity == 2


def test_one_good_blow_ends_a_fight():
    table, brigand = hit(2, weapon="great_axe")
    table.do(ApplyHit())
    assert (table.sheet(brigand).is_dying, table.scene.is_won) == (True, True)


def test_under_the_option_the_margin_raises_no_score_by_more_than_one():
    table, brigand = hit(6, weapon="great_axe", gentle_margin=True)
    with refused("refusal.gentle_margin"):
        spread(table, severity=2)
    table.do(ApplyHit())
    assert (table.wounds(brigand), table.fatigue(brigand)) == ([5], [4])


def test_the_best_spread_knocks_out_with_a_mace_and_can_be_had_back():
    table, _ = hit(2, weapon="mace", armour="mail")
    assert table.waiting.added == Scores(shock=2)
    spread(table, severity=2)
    table.do(SpreadForTheBest())
    assert table.waiting.added == Scores(shock=2)


def test_the_best_spread_sees_that_a_full_level_climbs():
    table, arty, brigand = duel()
    table.mark(brigand, fatigue=4)
    table.mark(brigand, fatigue=5)
    table.attack(arty, brigand, 1 + 3)
    table.do(ApplyHit())
    assert table.sheet(brigand).level(Gauge.FATIGUE) == 6


@pytest.mark.parametrize("weapon", ["fist", "dagger", "great_axe", "mace"])
@pytest.mark.parametrize("armour", ["none", "mail", "full_plate"])
def test_no_other_spread_leaves_the_target_weaker(weapon, armour):
    table, brigand = hit(3, weapon, armour)
    worn, base = table.scene.armour(brigand), table.waiting.base

    def weakness(wound, fatigue):
        return 6 in (wound, fatigue), max(0, fatigue - 2) + max(0, wound - max(0, 2 - fatigue))

    def after(added):
        raised = {score: min(6, base.of(score) + more) for score, more in zip(Score, added, strict=True)}
        return weakness(
            max(0, raised["severity"] - max(0, worn.resistance - raised["penetration"])),
            max(0, raised["shock"] - max(0, worn.padding - raised["impact"])),
        )

    best = max(after(added) for added in product(range(4), repeat=4) if sum(added) <= 3)
    table.do(ApplyHit())
    assert weakness(sum(table.wounds(brigand)), sum(table.fatigue(brigand))) == best
