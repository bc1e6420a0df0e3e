"""Moving outside a fight: a walk across a map, and the party's way from one map to another."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import islice

from pydantic import Field

from model.board.board import Board, Token, board_of, tokens_on
from model.board.facing import facing_toward
from model.board.geometry import Square
from model.board.grid import Grid, footprint
from model.board.pathfinding import Path, route
from model.core.beats import Walked
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import BaseCharacter, State
from model.fight.scene import BaseFighter
from model.maps.placing import (
    free_places,
    gather,
    is_a_body,
    note_displaced,
    occupied,
    place_with_side,
    put_back,
    token_of,
)
from model.rulesets.registry import ruleset

# In a larger campaign, heroes who are on no map are not taken for the party.
LARGEST_PARTY = 20
# In metres: a follower who stands farther than this from the leader closes up.
LOOSEST_RANKS = 3
PLACES_CONSIDERED = 40


def party(state: State) -> list[int]:
    side = state.heroes
    heroes = [one.id for one in state.all(BaseCharacter) if one.side == side and not one.drafting]
    return heroes if len(heroes) <= LARGEST_PARTY else [id for id in heroes if state.find(Token, id)]


def party_on(state: State) -> list[int]:
    here = {token.id for token in tokens_on(state)}
    return [id for id in party(state) if id in here]


def plan_walks(state: State, characters: Sequence[int], waypoints: Sequence[Square]) -> dict[int, Path]:
    """The way of each who can get there, without its start. Empty if the first, who leads, cannot."""
    leader, goal = state.get(Token, characters[0]), waypoints[-1]
    grid, walks = Grid.of(state, leader.map), dict[int, Path]()
    tokens = [token for id in characters if (token := state.find(Token, id)) and token.map == leader.map]
    bodies = [token.id for token in tokens_on(state, leader.map) if is_a_body(state, token.id)]
    taken = occupied(state, leader.map, {*characters, *bodies})
    for token in tokens if grid.board.is_open(goal) else ():
        size = state.get(BaseCharacter, token.id).size
        dx, dy = token.square[0] - leader.square[0], token.square[1] - leader.square[1]
        wanted = (goal[0] + dx, goal[1] + dy) if max(abs(dx), abs(dy)) <= LOOSEST_RANKS else goal
        # In sight of the goal, so that nobody ends round a corner, in a room that the GM did not point at.
        seen = grid.seen_from(goal, 2 * LOOSEST_RANKS)
        free = islice(free_places(grid, size, goal, taken), PLACES_CONSIDERED)
        place = min(free, key=lambda s: (s not in seen, partial(math.dist, wanted)(s)), default=None)
        way = place and route(grid.sized(size), token.square, (*waypoints[:-1], place), ())
        if way is not None and place:
            walks[token.id] = way
        elif token is leader:
            break
        taken.update(footprint(place if place and way is not None else token.square, size))
    return walks


class Explore(Command):
    """They walk there, keeping their ranks behind the first. Forced, they are lifted over what stops them."""

    characters: tuple[int, ...] = Field(min_length=1)
    waypoints: tuple[Square, ...] = Field(min_length=1)

    def run(self, draft: Draft) -> Message:
        scene, ids = ruleset(draft.rules).scene(draft), list(dict.fromkeys(self.characters))
        if any(map(scene.in_fight, ids)):
            raise InvalidCommand(say("error.phase"))
        if not (walks := plan_walks(draft, ids, self.waypoints)):
            draft.refuse(say("refusal.no_way"))
            gather(draft, ids, draft.get(Token, ids[0]).map, self.waypoints[-1])
        for id, way in walks.items():
            if way:
                squares = (draft.get(Token, id).square, *way)
                draft.edit(Token, id, square=way[-1], facing=facing_toward(*squares[-2:]))
                draft.show(Walked(token=id, squares=squares))
        return say("step.place", who=tuple(map(scene.name, walks or ids)))


def travellers(state: State) -> list[int]:
    """Who goes with the party to the map on the table: in a fight elsewhere, all who are fighting."""
    scene = ruleset(state.rules).scene(state)
    if scene.map != board_of(state).id:
        return [fighter.id for fighter in state.all(BaseFighter)]
    return [id for id in party(state) if not scene.in_fight(id)]


def knows_the_way(state: State) -> bool:
    """Whether the party can arrive on the table's map without the GM saying where."""
    return bool(board_of(state).places) or not Grid.of(state).barriers.opaque


class BringParty(Command):
    """To the map on the table: around `square`, or else where they stood when they last left it."""

    square: Square | None = None

    def run(self, draft: Draft) -> Message:
        board, ids, before = board_of(draft), travellers(draft), draft.all(Token)
        if not ids:
            raise InvalidCommand(say("error.no_party"))
        leaving = [token for token in before if token.id in ids and token.map != board.id]
        for map in {token.map for token in leaving}:
            draft.edit(Board, map, places=[token for token in leaving if token.map == map])
        if self.square:
            gather(draft, ids, board.id, self.square)
        else:
            away = set(ids) - {token.id for token in tokens_on(draft)}
            put_back(draft, (token_of(draft, t.id, board.id, t.square) for t in board.places if t.id in away))
            for id in ids:
                place_with_side(draft, id)
        note_displaced(draft, before)
        if leaving and board.name:
            draft.log("log.arrives", name=board.name)
        return say("step.bring_party")
