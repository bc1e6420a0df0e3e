"""Plays each demo many times with the app's own suggestions, and counts each side's wins."""

import sys
from collections import Counter

from model import apply, new_campaign
from model.affrontement import fight as affrontement
from model.affrontement.commands.announce import CloseAnnouncements
from model.affrontement.commands.fight import EndFight
from model.affrontement.commands.turn import NextTurn, Resolve, RollAll
from model.campaign import Chance
from model.garde.advice import next_command
from model.garde.scene import Scene
from model.lineup import Encounter
from model.rulesets import ruleset

LONGEST_FIGHT = 40


def play_affrontement(state):
    """The first turn as staged. After it, every row takes the app's suggestion."""
    for _ in range(LONGEST_FIGHT):
        for command in (CloseAnnouncements(), RollAll(), Resolve()):
            state = apply(state, command).state
        if ruleset(state.rules).lineup(state).decided:
            break
        state = state.patched({row.key: row.but(suggested=True) for row in state.all(affrontement.Fighter)})
        state = apply(state, NextTurn()).state
    return apply(state, EndFight()).state


def play_garde(state):
    """Enter, again and again: so no feint, rush or engagement."""
    while Scene(state).fighting and Scene(state).fight.round <= LONGEST_FIGHT:
        state = apply(state, next_command(Scene(state))).state
    return state


if __name__ == "__main__":
    for rules, play in (("affrontement", play_affrontement), ("garde", play_garde)):
        demo = new_campaign(rules, demo=True, language="en")
        seeds = (Chance(seed=seed) for seed in range(int(sys.argv[1]) if sys.argv[1:] else 1000))
        winners = (play(demo.patched({seed.key: seed})).get(Encounter).winner for seed in seeds)
        print(rules, dict(Counter(winner or "no winner" for winner in winners)))
