"""How fairly and how fast Garde plays itself: `python -m tests.benchmarks.garde_tactics [fights]`."""

import sys
import time
from collections import Counter

from model.core.state import BaseCharacter, Side
from model.simulation.one_fight import play_out
from tests.benchmarks.measuring import Row
from tests.support.garde.encounters import members, mirrored, motley


def played(start, fights):
    """The fights, and the milliseconds of one core that each took."""
    began = time.process_time()
    bouts = [play_out(start, 0, number) for number in range(fights)]
    return bouts, (time.process_time() - began) * 1000 / fights


def shares(start, bouts):
    wins = Counter(bout.winner for bout in bouts)
    return f"{' to '.join(str(wins[side.id]) for side in start.all(Side))}, {wins[None]} draws"


def cost_of_a_turn(each, fights):
    start = mirrored(each)
    bouts, milliseconds = played(start, fights)
    return milliseconds * fights / sum(bout.rounds for bout in bouts) / len(start.all(BaseCharacter))


def main(fights=2100):
    even = mirrored()
    print(f"mirrored sides: {shares(even, played(even, fights)[0])}")
    draws = 0
    for seed in range(fights // 5):
        start = motley(seed)
        draws += play_out(start, seed, 0).winner is None
        play_out(start, seed, 1, members(start, start.all(Side)[0]))
    print(f"{fights // 5} motley encounters, each played twice: no error, {draws} draws with tactics")
    large, small = cost_of_a_turn(40, max(3, fights // 200)), cost_of_a_turn(4, max(30, fights // 20))
    print(Row("a fighter's round, 40 against 40 and 4 against 4", large, small, 2))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
