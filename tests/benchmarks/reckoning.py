"""Exact odds against icepool, and the speed of the simulator. It needs a display."""

import os
import statistics
import tempfile
from functools import partial
from pathlib import Path

import icepool

from model import apply, new_campaign, read_campaign
from model.affrontement.odds.dice import net_odds
from model.affrontement.state.roll import Twist
from model.board.barriers import Fixtures
from model.board.board import Board, Token, board_of
from model.board.walls import Walls
from model.campaign.dungeon import dungeon_demo
from model.campaign.encounter_commands import against_the_party
from model.characters.bestiary import Summon
from model.core.state import BaseCharacter, Side
from model.maps.catalogue import ResizeBoard
from model.maps.encounters import Encounter
from model.rulesets.registry import RULESETS
from model.simulation.adjusting import Rebalance
from model.simulation.balancing import Balancer, best_first
from model.simulation.one_fight import arena, play_out
from model.simulation.workers import Workers, cores, results_of
from tests.benchmarks import launch
from tests.benchmarks.measuring import Row, milliseconds, side_by_side

# As many explosions as the model follows.
DEPTH = 17
DEMO_FIGHTS, LAUNCHES = 1000, 30


def our_odds():
    return net_odds.__wrapped__(10, 6, frozenset({Twist.EXPLODE}))


def icepool_odds():
    return 10 @ icepool.Die([-1, 0, 0, 0, 0, 1, 1, 1, 1, 1 + icepool.Again], again_depth=DEPTH)


def pitched_battle(rules, a_side):
    """Two ranks of brigands, 6 m apart."""
    state = new_campaign(rules, language="en", seed=1)
    commands = [ResizeBoard(width=24, height=a_side + 8)]
    for command in commands + [
        Summon(template="brigand", count=a_side, side=side.name) for side in state.all(Side)
    ]:
        state = apply(state, command).state
    tokens = [t.but(square=(9 + 6 * (n // a_side), 4 + n % a_side)) for n, t in enumerate(state.all(Token))]
    return arena(state.patched({token.key: token for token in tokens}), [token.id for token in tokens])


def cost_a_fighter_and_turn(start, fights):
    bouts = []
    spent = milliseconds(lambda: bouts.extend(play_out(start, 1, number) for number in range(fights)))
    return spent / sum(bout.rounds for bout in bouts) / len(start.all(Token))


def in_the_open(start):
    """The same fighters in two ranks, 10 m apart on the blank grid."""
    sides, board = [side.id for side in start.all(Side)], new_campaign(start.rules).first(Board)
    tokens = [
        token.but(square=(4 + 10 * sides.index(start.get(BaseCharacter, token.id).side), 2 + n))
        for n, token in enumerate(start.all(Token))
    ]
    board = board.but(id=board_of(start).id, width=20, height=len(tokens) + 4)
    gone = (*start.all(Walls), *start.all(Fixtures))
    return start.patched({e.key: None for e in gone} | {e.key: e for e in (board, *tokens)})


def far_off():
    """On the demo's crypt, or in the campaign that FAR_APART names."""
    start = (
        arena(read_campaign(Path(os.environ["FAR_APART"]))) if "FAR_APART" in os.environ else in_the_crypt()
    )
    far, near = (partial(results_of, one, 100, workers=1) for one in (start, in_the_open(start)))
    return side_by_side("100 fights from far apart on a map / 10 m apart", far, near, 3, runs=5)


def in_the_crypt():
    state = dungeon_demo("en")
    return arena(state, against_the_party(state, [token.id for token in state.all(Encounter)[-1].places]))


def balancing(rules, thousand_fights):
    demo = new_campaign(rules, demo=True, language="en")
    for target in (90, 70, 45, 20):
        found, balancer = [], Balancer(demo, target, "en")
        with Workers(cores()) as workers:
            search = balancer.versions(partial(workers.play, 0))
            spent = milliseconds(partial(found.extend, search))
        found, afresh = best_first(found, target / 100), []
        for version in found:
            state = apply(demo, Rebalance(changes=version.changes), forced=True).state
            afresh.append(round(100 * results_of(state, 400, seed=99, workers=cores()).chance))
        what = f"{rules}: balancing to {target} % (afresh: {afresh}) / 1000 fights"
        yield Row(what, spent / 1000, thousand_fights / 1000, 2, "s")


def demo_fights_and_launches(rules):
    """Medians of five rounds, each of which measures all three."""
    demo, rounds = new_campaign(rules, demo=True, language="en"), []
    scripts = {rules: launch.DEMO.format(rules=rules), "empty": launch.EMPTY}
    with tempfile.TemporaryDirectory() as home:
        for _ in range(5):
            launches = launch.medians(scripts, home, 3)
            fights = milliseconds(lambda: results_of(demo, DEMO_FIGHTS, workers=cores()))
            rounds.append((fights, launches[rules][0], launches["empty"][0]))
    return map(statistics.median, zip(*rounds, strict=True))


def rows():
    assert abs(our_odds().at_least(3) - icepool_odds().probability(">=", 3)) < 1e-12
    yield side_by_side("odds of 10 exploding dice, cold / icepool", our_odds, icepool_odds, 0.2)
    yield far_off()
    for rules in RULESETS:
        small, large = pitched_battle(rules, 4), pitched_battle(rules, 40)
        pairs = [
            (cost_a_fighter_and_turn(large, 1 + n % 2), cost_a_fighter_and_turn(small, 15)) for n in range(5)
        ]
        costs = map(statistics.median, zip(*pairs, strict=True))
        yield Row(f"{rules}: a fighter and turn, 40 against 40 / 4 against 4", *costs, 2)
        spent, app, empty = demo_fights_and_launches(rules)
        what = (
            f"{rules}: {DEMO_FIGHTS} fights ({DEMO_FIGHTS / spent * 1000:.0f} a second) / {LAUNCHES} launches"
        )
        yield Row(what, spent / 1000, LAUNCHES * app / 1000, 1, "s")
        yield Row(f"{rules}: the same / an empty window", spent / 1000, empty / 1000, 100, "s")
        yield from balancing(rules, spent)
