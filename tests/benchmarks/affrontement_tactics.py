"""How fairly, how safely and how fast Affrontement plays itself. Give section names to run only those."""

import sys
import time
from collections import Counter
from statistics import median

from model import apply
from model.affrontement.state.fight import Scene
from model.core.state import Side
from model.rulesets.registry import ruleset
from model.simulation.one_fight import LONGEST_FIGHT, arena, play_out
from tests.support.affrontement.skirmishes import mirrored, motley, side_of


def winner(start, number, aimless=()):
    """The place of the winning side, or None."""
    sides = [side.id for side in start.all(Side)]
    found = play_out(start, 0, number, aimless).winner
    return None if found is None else sides.index(found)


def mirror(decided=2000):
    wins, seed = Counter(), 0
    while wins[0] + wins[1] < decided:
        start, seed = mirrored(seed), seed + 1
        wins.update(winner(start, 10 * seed + number) for number in range(10))
    print(f"mirrored sides: first {wins[0]}, second {wins[1]}, draws {wins[None]}")


def oddities(fights=400):
    """An error stops the script. Every other fight has a side that plays at random."""
    starts = (arena(motley(seed)) for seed in range(fights))
    bouts = [play_out(start, 0, n, side_of(start, 1) if n % 2 else ()) for n, start in enumerate(starts)]
    endless = sum(bout.winner is None and bout.rounds >= LONGEST_FIGHT for bout in bouts)
    print(f"odd fights: {fights} without an error, {endless} undecided after {LONGEST_FIGHT} turns")


def cost_of_a_move(start):
    """Seconds for each fighter standing and each turn."""
    state, moves, spent = start, 0, 0
    while Scene(state).turn < LONGEST_FIGHT:
        began = time.process_time()
        if (command := ruleset(state.rules).autoplay().next_command(state, ())) is None:
            break
        after = apply(state, command).state
        spent += time.process_time() - began
        moves += len(Scene(state).standing()) * (Scene(after).turn > Scene(state).turn or state is start)
        state = after
    return spent / moves


def scale(fights=9):
    costs = [[cost_of_a_move(mirrored(seed, each)) for each in (4, 40)] for seed in range(fights)]
    few, many = (1000 * median(column) for column in zip(*costs, strict=True))
    print(f"a fighter's turn: {few:.2f} ms at 4 against 4, {many:.2f} ms at 40 against 40, {many / few:.2f}×")


def main(names=()):
    for section in (mirror, oddities, scale):
        if not names or section.__name__ in names:
            section()


if __name__ == "__main__":
    main(sys.argv[1:])
