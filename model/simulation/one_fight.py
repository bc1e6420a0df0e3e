"""One fight played to its end by the app alone."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from hashlib import blake2b
from typing import NamedTuple

from model.board.areas import LastingArea
from model.board.barriers import Fixtures
from model.board.board import Board, Stage, Token
from model.board.grid import Grid
from model.board.pathfinding import reachable
from model.campaign.apply import apply, state_after
from model.campaign.encounter_commands import against_the_party, likely_fighters
from model.campaign.group_roll import GroupRoll
from model.campaign.handout import Handout
from model.characters.templates import BestiaryEntry
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import BaseCharacter, Campaign, Entity, Fate, Key, RandomState
from model.fight.scene import BaseFight, BaseFighter
from model.maps.catalogue import drawn_on
from model.maps.encounters import Encounter
from model.maps.fog import Fog
from model.maps.ground import Heap
from model.maps.placing import gather
from model.rulesets.registry import ruleset

# A fight in which nobody falls for this many turns or rounds is a draw. One in a doorway can last longer.
LONGEST_FIGHT = 50
MEETING_METRES = 8
RETREAT_ACTIONS = {Fate.FLED: "flee", Fate.SURRENDERED: "surrender"}


class FightResult(NamedTuple):
    winner: int | None  # a side
    rounds: int
    fallen: frozenset[int]
    actions: Counter[str]


class _Prepare(Command):
    fighters: tuple[int, ...]

    def run(self, draft: Draft) -> Message:
        ruleset(draft.rules).autoplay().prepare(draft, self.fighters)
        return say("step.start")


def arena(campaign: Campaign, fighters: Sequence[int] | None = None) -> Campaign:
    """The state to simulate: the fight going on, or else the next, stripped of all that it does not need."""
    scene = ruleset(campaign.rules).scene(campaign)
    if scene.fighting:
        fighters = [fighter.id for fighter in campaign.all(BaseFighter)]
    elif fighters is None:
        fighters = likely_fighters(campaign)
    if len({scene.side(id) for id in fighters if not scene.is_out(id)}) < 2:
        raise InvalidCommand(say("error.nothing_to_simulate"))
    needless: list[Entity] = [*campaign.all(BestiaryEntry), *campaign.all(Encounter), *campaign.all(Fog)]
    # The absent go before the command, so that the rules clear away what they left on the ground.
    present = set(fighters)
    needless += [e for e in (*campaign.all(BaseCharacter), *campaign.all(Token)) if e.id not in present]
    ready = apply(
        campaign.patched({e.key: None for e in needless}), _Prepare(fighters=tuple(fighters)), forced=True
    ).state
    stage = Stage(map=(map := ruleset(ready.rules).scene(ready).map), shown=map)
    others: list[Entity] = [e for kind in (Board, Fixtures) for e in ready.all(kind) if e.id != map]
    others += (part for board in ready.all(Board) if board.id != map for part in drawn_on(ready, board.id))
    others += [*ready.all(Heap), *(area for area in ready.all(LastingArea) if area.map != map)]
    return ready.patched({entity.key: None for entity in others} | {stage.key: stage})


class _Meet(Command):
    """The party comes upon the group, from the farthest place in view within a few steps."""

    opponents: tuple[int, ...]

    def run(self, draft: Draft) -> Message:
        placed = [token for id in self.opponents if (token := draft.find(Token, id))]
        heroes = [id for id in against_the_party(draft, ()) if id not in self.opponents]
        for token in placed:
            draft.put(token.but(hidden=False))
        for id in heroes:
            draft.remove(Token, id)
        if placed:
            grid, here = Grid.of(draft, placed[0].map), placed[0].square
            near = reachable(grid, (here,), MEETING_METRES, ()) & grid.seen_from(here, MEETING_METRES)
            spot = max(sorted(near), key=lambda square: min(math.dist(square, t.square) for t in placed))
            gather(draft, heroes, placed[0].map, spot)
        return say("step.start")


def arena_against(campaign: Campaign, opponents: Sequence[int]) -> Campaign:
    """Of a group that waits. It is the same wherever the party stands, and whatever was rolled before."""
    needless = (*campaign.all(Fog), *campaign.all(GroupRoll), *campaign.all(Handout))
    changes: dict[Key, Entity | None] = {entity.key: None for entity in needless}
    start = campaign.patched(changes | {Key(RandomState.kind, 0): RandomState(seed=0)})
    start = apply(start, _Meet(opponents=tuple(opponents)), forced=True).state
    return arena(start, against_the_party(start, opponents))


def _fallen(state: Campaign) -> frozenset[int]:
    scene = ruleset(state.rules).scene(state)
    return frozenset(fighter.id for fighter in state.all(BaseFighter) if scene.is_out(fighter.id))


def play_out(start: Campaign, seed: int, number: int, aimless: Collection[int] = ()) -> FightResult:
    """Each fight has dice of its own, so a result does not depend on who plays which."""
    player = ruleset(start.rules).autoplay()
    digest = blake2b(f"{seed}/{number}".encode(), digest_size=6).digest()
    chance = RandomState(seed=int.from_bytes(digest))
    state, first = start.patched({chance.key: chance}), player.round_of(start)
    round, last_fall, fallen, actions = first, first, _fallen(start), Counter[str]()
    while round - last_fall < LONGEST_FIGHT and (command := player.next_command(state, aimless)):
        before, state = state, state_after(state, command)
        actions.update(player.started(before, command, state))
        if player.round_of(state) != round:
            round = player.round_of(state)
            if (now := _fallen(state)) != fallen:
                last_fall, fallen = round, now
    sides = ruleset(state.rules).scene(state).sides_standing()
    played = min(last_fall + LONGEST_FIGHT, round + 1) - first
    gone = state.get(BaseFight).tallies[len(start.get(BaseFight).tallies) :]
    actions.update(RETREAT_ACTIONS[tally.fate] for tally in gone)
    return FightResult(sides.pop() if len(sides) == 1 else None, played, _fallen(state), actions)
