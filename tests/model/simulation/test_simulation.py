"""Playing an encounter many times."""

from collections import Counter
from threading import Event

import pytest

from model import InvalidCommand, apply, new_campaign, simulate
from model.characters.bestiary import Summon
from model.maps.editing import DrawLine
from model.rulesets.registry import RULESETS
from model.simulation.one_fight import LONGEST_FIGHT, FightResult, arena
from model.simulation.results import Results
from model.simulation.workers import BATCH, running_results
from tests.support.refusals import refused

both = pytest.mark.parametrize("rules", RULESETS)


def played(rules, *commands):
    state = new_campaign(rules, language="en", seed=1)
    for command in commands:
        state = apply(state, command).state
    return state


def skirmish(rules, heroes, opponents, *more):
    bands = (
        Summon(template="brigand", count=heroes, side="Heroes"),
        Summon(template="brigand", count=opponents),
    )
    return played(rules, *bands, *more)


@both
def test_a_seed_gives_the_same_fights_on_any_number_of_cores_and_another_seed_others(rules):
    start = arena(skirmish(rules, 2, 2))
    alone, shared, other = (
        list(running_results(start, 10, seed, workers))[-1] for seed, workers in ((7, 0), (7, 2), (8, 0))
    )
    assert alone.fights == shared.fights != other.fights
    assert any(fight != alone.fights[0] for fight in alone.fights)


@both
def test_numbers_tell_and_the_report_adds_up(rules):
    report = simulate(skirmish(rules, 1, 4), fights=12)
    assert report["wins"]["Opponents"] == report["falls"][0]["fights"] >= 11
    assert sum(report["wins"].values()) + report["draws"] == report["fights"] == 12
    assert report["actions"]["attack"] >= 12
    assert report["actions"]["surrender"] + report["actions"]["flee"] <= 12


@both
def test_sides_that_cannot_reach_each_other_draw_at_the_limit(rules):
    report = simulate(skirmish(rules, 1, 1, DrawLine(points=((12, 0), (12, 12)))), fights=1)
    assert (report["draws"], report["mean_rounds"]) == (1, LONGEST_FIGHT)


@both
def test_one_side_alone_is_nothing_to_simulate(rules):
    with refused("error.nothing_to_simulate", InvalidCommand):
        arena(played(rules, Summon(template="brigand", count=2)))


def test_cancelling_keeps_what_was_played():
    cancelled, seen = Event(), []
    for forecast in running_results(arena(skirmish("garde", 1, 1)), 50_000, workers=1, cancelled=cancelled):
        seen.append(len(forecast.fights))
        cancelled.set()
    assert seen == [BATCH]


def test_the_margin_of_error_narrows_and_is_never_nil():
    def margin(wins, fights):
        return Results(None, (FightResult(1, 1, frozenset(), Counter()),) * fights).margin(wins)

    assert margin(500, 1000) == pytest.approx(0.031, abs=0.001)
    assert 0 < margin(1000, 1000) < margin(100, 100) < margin(50, 100)
