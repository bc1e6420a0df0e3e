"""The odds of a whole choice, against arithmetic and against how often the real engine gives each result."""

import math
from collections import Counter

import pytest

from model import apply
from model.affrontement.commands.allocate import AllowOpenings
from model.affrontement.commands.cards import DrawTheRest
from model.affrontement.commands.turn import Resolve
from model.affrontement.odds.blows import means_to_wound, turn_odds
from model.affrontement.odds.dice import net_odds
from model.affrontement.odds.roll import announced_odds
from model.affrontement.state.actions import Action
from model.core.state import RandomState
from model.dice.odds import Odds, certain
from model.dice.odds_bounds import chance_from, chance_that
from model.garde.commands.act import Attack, Engage, Feint, Oppose, Prepare
from model.garde.commands.resolve import ApplyHit, RollTest
from model.garde.odds.actions import (
    MISSED,
    attack_odds,
    engaging_odds,
    exchange_odds,
    feint_odds,
    opposing_odds,
    success_chance,
    waiting_exchange_odds,
)
from model.garde.rules.attack import blow_test
from model.garde.rules.dice import dice_count
from model.garde.rules.guard import guard_of
from model.garde.state.scene import Scene
from model.garde.state.sheet import Gauge
from tests.support.affrontement.table import Table, duel
from tests.support.garde import table as garde

TRIALS = 400
ARMOURED = {"gear": ["brigandine_half"]}


def seeded(state):
    chance = state.get(RandomState)
    return (state.patched({chance.key: chance.but(seed=seed)}) for seed in range(TRIALS))


def played(state, *commands):
    for command in commands:
        state = apply(state, command).state
    return state


def assert_as_often(odds, results):
    """Within four standard deviations, and never what was called impossible."""
    counts = Counter(results)
    for value in {*counts, *dict(odds.items())}:
        chance = odds.exactly(value)
        assert chance, f"{value} came up"
        assert abs(counts[value] - chance * TRIALS) <= 4 * math.sqrt(TRIALS * chance * abs(1 - chance)) + 1


def test_only_the_certain_is_given_as_0_or_1():
    assert chance_from(Odds(1, (0.1,) * 10), 1) == 1
    assert chance_from(certain(0), 1) == 0
    assert 0 < chance_that(Odds(0, (1e-17, 1.0)), lambda value: value == 0) < 1e-9
    assert 1 - 1e-9 < chance_from(Odds(0, (1e-17, 1.0)), 1) < 1


def prospect(table, who):
    return announced_odds(table.scene, who, table.pool(who))


def test_a_gifts_success_comes_even_with_a_botch():
    table, hero, pirate = duel(hero={"gifts": ["battering_ram"]})
    table.announce(hero, Action.PUSH, pirate)
    assert (prospect(table, hero).success, round(prospect(table, hero).botch, 5)) == (1, 0.04253)


def test_a_grapple_must_beat_strength_and_breaking_free_the_holders_roll():
    table, hero, pirate = duel()
    table.announce(hero, Action.GRAPPLE, pirate)
    assert prospect(table, hero).success == pytest.approx(net_odds(6, 6).at_least(4))
    table.play({hero: 4})
    table.announce(hero, Action.GRAPPLE, pirate)
    table.announce(pirate, Action.BREAK_FREE)
    pairs = [(a, b, p * q) for a, p in net_odds(6, 6).items() for b, q in net_odds(6, 6).items()]
    assert prospect(table, pirate).success == pytest.approx(sum(p for a, b, p in pairs if a > max(0, b)))


def test_two_hits_against_the_brigandine_of_the_example():
    table, hero, pirate = duel(pirate=ARMOURED)
    table.announce(hero, Action.ATTACK, pirate)
    table.announce(pirate, Action.DEFEND)
    table.roll({hero: 4, pirate: 2})
    table.allot(pirate, counters={hero: 2})
    assert dict(turn_odds(table.state).dealt_by(hero).items()) == pytest.approx(
        {0: 15 / 66, 1: 36 / 66, 2: 15 / 66}
    )


@pytest.mark.parametrize("wounds", [True, False])
def test_an_improvised_weapon_follows_the_option(wounds):
    table, hero, pirate = duel(wits_wound=wounds)
    table.announce(hero, Action.IMPROVISE, pirate)
    table.roll({hero: 2})
    assert (
        (hero in turn_odds(table.state).blows) == means_to_wound(table.scene, table.fighter(hero)) == wounds
    )


def test_stamina_ignores_a_wound_even_before_its_roll():
    table, hero, pirate = duel()
    table.announce(hero, Action.ATTACK, pirate)
    table.announce(pirate, Action.TAKE_BLOW)
    table.roll({hero: 3})
    assert turn_odds(table.state).dealt_by(hero) == certain(2)


def crowd(sought_before, allowed):
    """Two blows on a braced, armoured pirate, while a third hero seeks or holds Ouvertures."""
    table = Table()
    first, second = table.hero((5, 5)), table.hero((6, 4), "Anne")
    seeker, pirate = table.hero((4, 4), "Basile"), table.pirate((6, 5), stamina=5, **ARMOURED)
    table.start()
    if sought_before:
        table.act(seeker, Action.SEEK_OPENING, pirate, 3, "opening", "opening", "protection")
    else:
        table.announce(seeker, Action.SEEK_OPENING, pirate)
    table.announce(first, Action.ATTACK, pirate)
    table.announce(second, Action.ATTACK, pirate)
    table.announce(pirate, Action.TAKE_BLOW)
    table.roll({first: 2, second: 4, pirate: 0} | ({} if sought_before else {seeker: 1}))
    if allowed is not None:
        table.do(AllowOpenings(fighter=seeker, count=allowed))
    return table, first, second, pirate


@pytest.mark.parametrize(("sought_before", "allowed"), [(False, None), (False, 1), (True, None), (True, 0)])
def test_each_blow_meets_the_deck_that_the_earlier_ones_left(sought_before, allowed, monkeypatch):
    table, first, second, pirate = crowd(sought_before, allowed)
    odds, dealt = turn_odds(table.state), {first: [], second: []}
    # The Blessures are counted instead of dealt, so that no card's effect adds to them.
    monkeypatch.setattr(
        "model.affrontement.rules.blows.deal_cards", lambda _, blow, __, n: dealt[blow.by].append(n)
    )
    for state in seeded(table.state):
        played(state, Resolve(), DrawTheRest())
    for who, counts in dealt.items():
        assert_as_often(odds.dealt_by(who), counts)
    assert_as_often(odds.taken_by(pirate), map(sum, zip(*dealt.values(), strict=True)))


@pytest.mark.parametrize(
    "options",
    [{}, {"way": "one_die"}, {"way": "plain_pool", "gentle_margin": True, "damage_fills": True}],
    ids=str,
)
def test_an_attack_marks_boxes_as_often_as_foretold(options):
    sheets = {"hero": {"points": 6, "gear": ["mace"]}, "brigand": {"gear": ["padded_leather"], "points": 3}}
    table, hero, brigand = garde.duel(guards=(0, 2), **sheets, **options)
    table.mark(brigand, wounds=4)
    table.do(Prepare(fighter=hero, points=1))
    odds = attack_odds(table.scene, blow_test(table.scene, hero, brigand, True, False), brigand)
    before, marks, fallen = table.sheet(brigand), {gauge: [] for gauge in Gauge}, []
    for state in seeded(played(table.state, Attack(fighter=hero, target=brigand, sloppy=True))):
        rolled = played(state, RollTest())
        hit = Scene(rolled).waiting is not None
        after = Scene(played(rolled, ApplyHit()) if hit else rolled).character(brigand)
        fallen.append(int(after.is_out))
        for gauge, levels in marks.items():
            levels.append(max(after.marked(gauge) - before.marked(gauge), default=(0,))[0] if hit else MISSED)
    for gauge, levels in marks.items():
        assert_as_often(odds.levels(gauge), levels)
    assert_as_often(Odds(0, (1 - odds.fells, odds.fells)), fallen)


@pytest.mark.parametrize(("guard", "hit", "wound"), [(3, 0.73047, 3), (1, 0.98437, 5)])
def test_the_likely_wound_is_that_of_the_median_hit(guard, hit, wound):
    table, hero, brigand = garde.duel(guards=(0, guard))
    odds = attack_odds(table.scene, blow_test(table.scene, hero, brigand, False, False), brigand)
    levels = odds.levels(Gauge.WOUNDS)
    assert odds.hit == pytest.approx(hit, abs=1e-5)
    assert odds.likely.wound == wound
    assert levels.at_least(wound + 1) <= odds.hit / 2 < levels.at_least(wound)


@pytest.mark.parametrize("margin_adds", [False, True])
def test_a_feint_damages_the_guard_as_often_as_foretold(margin_adds):
    table, hero, brigand = garde.duel(brigand={"dodge": 4}, feint_margin=margin_adds)
    odds = feint_odds(table.scene, blow_test(table.scene, hero, brigand, False, False, 3), brigand, 1)
    feinted = played(table.state, Feint(fighter=hero, target=brigand, effort=1, complexity=3))
    after = [Scene(played(state, RollTest())).character(brigand) for state in seeded(feinted)]
    assert_as_often(odds.boxes, (sheet.guard_damage or MISSED for sheet in after))
    assert_as_often(
        Odds(0, (1 - odds.breaks, odds.breaks)), (int(guard_of(sheet).is_broken) for sheet in after)
    )


def test_exchanges_go_as_often_as_foretold():
    table, hero, brigand = garde.duel(hero={"points": 7, "dagger": 8}, brigand={"points": 7})

    def leads(*commands):
        states = seeded(played(table.state, *commands))
        return (Scene(played(state, RollTest())).engagement(hero).margin for state in states)

    table.attack(hero, brigand, sloppy=True)
    assert_as_often(engaging_odds(table.scene, table.waiting.tests[0], brigand).lead, leads(Engage()))
    table.do(Engage())
    table.roll(5)
    assert_as_often(waiting_exchange_odds(table.scene, table.waiting).lead, leads())
    table.roll(3)
    odds = opposing_odds(table.scene, table.scene.engagement(hero), hero, 1)
    assert_as_often(odds.lead, leads(Prepare(fighter=hero, points=1), Oppose(fighter=hero)))
    assert odds.leads(hero) + odds.level + odds.leads(brigand) == pytest.approx(1)


@pytest.mark.parametrize("ignores_cover", [False, True])
def test_a_shot_is_foretold_with_the_test_that_it_then_calls_for(ignores_cover, monkeypatch):
    monkeypatch.setattr("model.garde.rules.attack.cover_malus", lambda *_: 2)
    table, hero, brigand = garde.duel(apart=5, hero={"gear": ["bow"]})
    foretold = blow_test(table.scene, hero, brigand, False, ignores_cover)
    table.attack(hero, brigand, ignores_cover=ignores_cover)
    assert (foretold, dice_count(foretold)) == (table.waiting.tests[0], 6 if ignores_cover else 4)


def test_no_lead_is_safe_from_dice_that_add_dice():
    table, hero, brigand = garde.duel()
    tests = [blow_test(table.scene, *pair, False, False) for pair in ((hero, brigand), (brigand, hero))]
    odds = exchange_odds(*tests, running=90)
    assert 0 < odds.leads(brigand) < odds.leads(hero) < 1


def test_a_table_that_rolls_its_own_way_has_no_odds():
    table, hero, brigand = garde.duel(way="own")
    scene, test = table.scene, blow_test(table.scene, hero, brigand, False, False)
    found = attack_odds(scene, test, brigand), feint_odds(scene, test, brigand, 1), exchange_odds(test, test)
    assert (*found, success_chance(test)) == (None,) * 4
