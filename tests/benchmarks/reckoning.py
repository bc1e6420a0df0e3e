"""Exact odds against icepool, and the speed of the simulator. The last row needs a display."""

import statistics
import tempfile

import icepool

from model import apply, new_campaign
from model.affrontement.odds.dice import net_odds
from model.affrontement.state.roll import Twist
from model.board.grid import Token
from model.characters.bestiary import Summon
from model.core.state import Side
from model.maps.catalogue import ResizeBoard
from model.rulesets.registry import RULESETS
from model.simulation.one_fight import arena, play_out
from model.simulation.workers import cores, results_of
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


def rows():
    assert abs(our_odds().at_least(3) - icepool_odds().probability(">=", 3)) < 1e-12
    yield side_by_side("odds of 10 exploding dice, cold / icepool", our_odds, icepool_odds, 0.2)
    for rules in RULESETS:
        small, large = pitched_battle(rules, 4), pitched_battle(rules, 40)
        pairs = [
            (cost_a_fighter_and_turn(large, 1 + n % 2), cost_a_fighter_and_turn(small, 15)) for n in range(5)
        ]
        costs = map(statistics.median, zip(*pairs, strict=True))
        yield Row(f"{rules}: a fighter and turn, 40 against 40 / 4 against 4", *costs, 2)
        with tempfile.TemporaryDirectory() as home:
            one_launch = launch.medians({rules: launch.DEMO.format(rules=rules)}, home, 5)[rules][0]
        demo = new_campaign(rules, demo=True, language="en")
        spent = milliseconds(lambda demo=demo: results_of(demo, DEMO_FIGHTS, workers=cores()))
        what = (
            f"{rules}: {DEMO_FIGHTS} fights ({DEMO_FIGHTS / spent * 1000:.0f} a second) / {LAUNCHES} launches"
        )
        yield Row(what, spent / 1000, LAUNCHES * one_launch / 1000, 1, "s")
