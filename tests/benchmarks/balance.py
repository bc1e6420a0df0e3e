"""Whether both games are worth playing. It is seeded. Give section names to run only those."""

import os
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, product
from pathlib import Path
from statistics import mean

from model import new_campaign
from model.characters.templates import archetypes
from model.core.state import BaseCharacter, Side, Temperament
from model.simulation.one_fight import arena, play_out
from tests.support.arenas import duel_between, far_apart, half_against_half, with_map

RULES = ("affrontement", "garde")
ARCHETYPES = {template.key: template for template in archetypes("garde", "en")}
MELEE = [key for key in ARCHETYPES if key != "archer"]


def _duels(first, second, count, apart=1, own=None):
    """Whether the first won, and the fight. They change sides, and `own` changes the first sheet."""
    found = []
    for swapped in (False, True):
        pair = ARCHETYPES[first], ARCHETYPES[second]
        start, side = duel_between(new_campaign("garde"), *pair, apart, own, swapped)
        fights = (play_out(start, swapped, number) for number in range(count // 2))
        found += [(0.5 if fight.winner is None else fight.winner == side, fight) for fight in fights]
    return found


def _all(work, jobs):
    with ProcessPoolExecutor(2) as pool:
        return list(pool.map(work, *zip(*jobs, strict=True)))


def _mirrored(count, **own):
    return [duel for found in _all(_duels, [(key, key, count, 1, own) for key in MELEE]) for duel in found]


def _won(duels):
    return mean(won for won, _ in duels)


def duels(count=400):
    never = _mirrored(count, guard_skill="own:none")
    print(f"the side that guards beats the side that never does: {1 - _won(never):.0%}")
    fights = [fight for _, fight in _mirrored(count)]
    print(f"over in round 1: {mean(fight.rounds == 1 for fight in fights):.1%}")
    print(f"over within 12 rounds: {mean(fight.rounds <= 12 for fight in fights):.1%}")
    print(f"rounds a duel: {mean(fight.rounds for fight in fights):.1f}")
    print(f"feints a duel: {mean(fight.actions['feint'] for fight in fights):.2f}")


def kinds(count=100):
    jobs = [(*pair, count, apart) for pair in combinations(ARCHETYPES, 2) for apart in (1, 6)]
    wins = Counter()
    for (first, second, *_), found in zip(jobs, _all(_duels, jobs), strict=True):
        wins.update({first: _won(found) / 2, second: (1 - _won(found)) / 2})
    print("archetypes:", ", ".join(f"{key} {wins[key] / (len(wins) - 1):.0%}" for key in ARCHETYPES))
    against = (f"{kind} {_won(_mirrored(count, temperament=kind)):.0%}" for kind in Temperament)
    print("against the balanced one:", ", ".join(against))


def _melee(rules, seed):
    start = half_against_half(rules, seed)
    side = start.all(Side)[seed % 2].id
    aimless = [one.id for one in start.all(BaseCharacter) if one.side != side]
    return play_out(start, seed, 0).actions, play_out(start, seed, 1, aimless).winner == side


def actions(fights=100):
    for rules in RULES:
        counts, wins = zip(*_all(_melee, [(rules, seed) for seed in range(fights)]), strict=True)
        started = sum(counts, Counter()).most_common()
        print(f"{rules}, in ten fights:", ", ".join(f"{kind} {10 * n / fights:.1f}" for kind, n in started))
        print(f"{rules}: tactics beat random legal play {mean(wins):.0%}")


def _demo(rules, fights):
    start = arena(new_campaign(rules, demo=True))
    played = [play_out(start, 0, number) for number in range(fights)]
    shares = " to ".join(f"{mean(f.winner == side.id for f in played):.0%}" for side in start.all(Side))
    return f"{rules} demo: {shares}, {mean(fight.rounds for fight in played):.1f} rounds"


def demos(fights=500):
    print("\n".join(_all(_demo, [(rules, fights) for rules in RULES])))


def _on_a_map(rules, name, each, fights):
    state = with_map(rules, Path(os.environ["ESCARMOUCHE_TEST_MAPS"]) / f"{name}.dd2vtt")
    played = [play_out(far_apart(state, each, random.Random(seed)), seed, 0) for seed in range(fights)]
    draws = [seed for seed, fight in enumerate(played) if fight.winner is None]
    rounds = mean(fight.rounds for fight in played)
    return (
        f"{rules}, {name}, {each} against {each}: {len(draws)} draws in {fights} {draws}, {rounds:.0f} rounds"
    )


def maps(fights=60):
    jobs = product(RULES, ("tomb", "cave-no-picture"), (4, 10), (fights,))
    print("\n".join(_all(_on_a_map, jobs)))


if __name__ == "__main__":
    for section in (duels, kinds, actions, demos, maps):
        if section.__name__ in sys.argv[1:] or not sys.argv[1:]:
            section()
