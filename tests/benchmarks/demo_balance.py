"""Plays the demo many times with the app's own suggestions, and counts each side's wins."""

import sys
from collections import Counter

from model import apply, new_campaign
from model.affrontement.commands.announce import CloseAnnouncements
from model.affrontement.commands.fight import EndFight
from model.affrontement.commands.turn import NextTurn, Resolve, RollAll
from model.affrontement.fight import Fight, Fighter
from model.affrontement.scene import Scene
from model.campaign import Chance

LONGEST_FIGHT = 40


def play(demo, seed):
    """The first turn as staged. After it, every row takes the app's suggestion."""
    state = demo.patched({Chance(seed=seed).key: Chance(seed=seed)})
    for _ in range(LONGEST_FIGHT):
        for command in (CloseAnnouncements(), RollAll(), Resolve()):
            state = apply(state, command).state
        if Scene(state).decided:
            break
        state = state.patched({fighter.key: fighter.but(suggested=True) for fighter in state.all(Fighter)})
        state = apply(state, NextTurn()).state
    return apply(state, EndFight()).state.get(Fight)


def outcomes(fights):
    demo = new_campaign("affrontement", demo=True, language="en")
    return [play(demo, seed) for seed in range(fights)]


if __name__ == "__main__":
    played = outcomes(int(sys.argv[1]) if sys.argv[1:] else 1000)
    print(dict(Counter(fight.winner or "no winner" for fight in played)))
    print(f"{sum(fight.turn for fight in played) / len(played):.1f} turns on average")
