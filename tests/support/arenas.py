"""Ready-made sheets set against each other, under either ruleset."""

import random

from model import new_campaign
from model.board.areas import Hazard, LastingArea
from model.board.board import Board, Token, board_of
from model.board.door_paths import pathfinder_of
from model.board.grid import Grid, footprint
from model.board.pathfinding import reachable
from model.characters.conditions import shipped_conditions
from model.characters.templates import bestiary, embody
from model.core.draft import Draft
from model.core.state import BaseCharacter, Side
from model.exchange.map_file import add_maps, read_map
from model.simulation.one_fight import arena


def lined_up(state, placed):
    """Each is a template, the number of its side, its square and changes to its sheet."""
    draft, sides = Draft(state, forced=True), state.all(Side)
    for template, side, square, changes in placed:
        embody(
            draft, template, id := draft.new_id(), side=sides[side].id, name=f"{template.key} {id}", **changes
        )
        draft.put(Token(id=id, map=board_of(state).id, square=square, facing=4 * side))
    state = state.patched(draft.changes())
    return arena(state, [character.id for character in state.all(BaseCharacter)])


def duel_between(state, first, second, apart, own=None, swapped=False):
    """The app plays both as opponents. It gives the start, and the side of the first."""
    pair = [(first, {"npc": True, **(own or {})}), (second, {"npc": True})][:: -1 if swapped else 1]
    placed = [(template, n, (8 + n * apart, 7), changes) for n, (template, changes) in enumerate(pair)]
    return lined_up(state, placed), state.all(Side)[swapped].id


def half_against_half(rules, seed):
    """The bestiary dealt into two lines of opponents, 8 m apart, with a fire of 2 by 2 m between them."""
    state, chance = new_campaign(rules, seed=seed), random.Random(seed)
    templates = chance.sample(entries := bestiary(state, "en"), len(entries))
    board = state.first(Board).but(width=24, height=18)
    burning = shipped_conditions(rules)["burning"]
    fire = LastingArea(
        id=10_000, map=board.id, squares=footprint((11, 6), 2), hazard=Hazard.FIRE, condition=burning
    )
    placed = [
        (template, n % 2, (7 + 8 * (n % 2), 1 + n // 2 * 2), {"npc": True})
        for n, template in enumerate(templates)
    ]
    return lined_up(state.patched({board.key: board, fire.key: fire}), placed)


def with_map(rules, path, cell_metres=1):
    draft = Draft(new_campaign(rules))
    add_maps(draft, list(read_map(path).maps), cell_metres)
    return draft.before.patched(draft.changes())


def far_apart(state, each, chance):
    """Two bands from the bestiary, around two squares at least 25 m apart on foot, through any doors."""
    pathfinder = pathfinder_of(Grid.of(state))
    grid, thresholds = pathfinder.ajar, ((int(x), int(y)) for x, y, _, _ in pathfinder.doors)
    inside = sorted(max((reachable(grid, (square,), 500, ()) for square in thresholds), key=len))
    first = chance.choice(inside)
    second = chance.choice(sorted(set(inside) - reachable(grid, (first,), 25, ())))
    templates, placed = [one for one in bestiary(state, "en") if one.sheet.size == 1], []
    for side, centre in enumerate((first, second)):
        near = sorted(
            reachable(grid, (centre,), 8, ()), key=lambda square: (grid.distance(centre, square), square)
        )
        placed += [(chance.choice(templates), side, square, {}) for square in near[:each]]
    return lined_up(state, placed)
