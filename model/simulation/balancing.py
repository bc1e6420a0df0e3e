"""Équilibrer: finds versions of the opponents against which the heroes have a given chance.

Each version is a ladder of small changes, all one way: skills alone, or first the number, the armour or the
kind and then skills. `ladder.py` finds the rung.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, cycle, islice, product
from typing import Literal, NamedTuple

from model.campaign.apply import apply
from model.characters.gear_tables import GearTables
from model.characters.templates import bestiary, embody
from model.core.draft import Draft
from model.core.state import BaseCharacter, Campaign
from model.dice.odds import check_range
from model.fight.names import stem_of
from model.fight.scene import BaseFighter
from model.rulesets.registry import ruleset
from model.simulation.adjusting import (
    Adjustment,
    Copy,
    Dismiss,
    Rearm,
    Rebalance,
    Replace,
    Retrain,
    adjust,
    armour_of,
)
from model.simulation.ladder import NEAR_ENOUGH, TOLERANCE, is_hopeless, nearest_rung
from model.simulation.one_fight import FightResult, arena, arena_against
from model.simulation.results import Results

LEAST_TARGET, MOST_TARGET = 1, 99
PROBE, CHECK = 32, 160  # fights: to try a version, and the fewest to trust one
# Past the first count of fights two versions will do, and past the second, one.
ENOUGH_FIGHTS = (1000, 1500)
MOST_COPIES, MOST_POINTS = 8, 4
VERSIONS = 3

Play = Callable[[Campaign, range], Sequence[FightResult]]
Changes = tuple[Adjustment, ...]


class Version(NamedTuple):
    changes: Changes
    results: Results

    @property
    def chance(self) -> float:
        return self.results.chance

    @property
    def score(self) -> tuple[int, int]:
        """The heroes' wins, and the fights."""
        return self.results.wins(self.results.sides[0].id), len(self.results.fights)

    def misses(self, target: float) -> float:
        return abs(self.chance - target)


class Balancer:
    """`opponents` is a group that waits. With none, it is the fight going on or else the next."""

    def __init__(self, state: Campaign, percent: float, language: str, opponents: Sequence[int] = ()) -> None:
        check_range("--win", math.floor(percent), LEAST_TARGET, MOST_TARGET)
        self.state, self.target, self._language, self._waiting = (
            state,
            percent / 100,
            language,
            bool(opponents),
        )
        start = arena_against(state, opponents) if opponents else arena(state)
        scene, first = ruleset(state.rules).scene(start), Results(start).sides[0].id
        self._fighters = [fighter.id for fighter in start.all(BaseFighter)]
        self._opponents = [id for id in scene.standing() if scene.side(id) != first]
        self._results: dict[Changes, Results] = {(): Results(start)}
        self.played = 0

    def _start(self, changes: Changes) -> Campaign:
        state = apply(self.state, Rebalance(changes=changes), forced=True).state
        new = [one.id for one in state.all(BaseCharacter) if not self.state.find(BaseCharacter, one.id)]
        kept = [
            id
            for id in (self._opponents if self._waiting else self._fighters)
            if state.find(BaseCharacter, id)
        ]
        return arena_against(state, kept + new) if self._waiting else arena(state, kept + new)

    def _tried(self, play: Play, changes: Changes, fights: int) -> Version:
        results = self._results.get(changes) or Results(self._start(changes))
        if numbers := range(len(results.fights), fights):
            results = self._results[changes] = results.with_more(play(results.start, numbers))
            self.played += len(numbers)
        return Version(changes, results)

    @property
    def _enough(self) -> int:
        """The fights that bring the standard error under 2.5 points."""
        return round(CHECK * max(1, 10.5 * self.target * (1 - self.target)))

    def _checked(self, play: Play, changes: Changes, tolerance: float = TOLERANCE) -> Version:
        """One that may be on target is played until it can be trusted."""
        for fights in (2 * PROBE, CHECK, self._enough):
            if is_hopeless(*(version := self._tried(play, changes, fights)).score, self.target, tolerance):
                break
        return version

    def _nearest(
        self, play: Play, ladder: Sequence[Changes], start: int, slope: float, enough: int
    ) -> Changes:
        """The ladder gets harder. `slope` is about what a rung does against a single opponent."""

        def sample(rung: int, fights: int) -> tuple[int, int]:
            return self._tried(play, ladder[rung], fights).score

        slope /= len(self._opponents)
        return ladder[nearest_rung(sample, len(ladder), start, self.target, slope, range(PROBE, enough))]

    def _training(self, first: Changes, by: Literal[-1, 1]) -> list[Changes]:
        """One point at a time, spread evenly over the opponents and their traits."""
        draft = Draft(apply(self.state, Rebalance(changes=first), forced=True).state, forced=True)
        ids = [
            one.id
            for one in draft.all(BaseCharacter)
            if one.id in self._opponents or not self.state.find(BaseCharacter, one.id)
        ]
        traits = {id: ruleset(draft.rules).creation().fighting_traits(draft, id) for id in ids}
        steps = (
            Retrain(who=id, trait=traits[id][rank], by=by)
            for _, rank, id in product(range(MOST_POINTS), range(3), ids)
            if rank < len(traits[id])
        )
        return list(accumulate(((step,) for step in steps if adjust(draft, step)), initial=first))

    def _commonest_first(self) -> list[int]:
        """So that a chief is the last to be copied, replaced or sent away."""
        kinds = {id: stem_of(self.state.get(BaseCharacter, id).name) for id in self._opponents}
        counts = Counter(kinds.values())
        return sorted(self._opponents, key=lambda id: (-counts[kinds[id]], -id))

    def _numbers(self, by: int) -> Iterable[Adjustment]:
        ids = self._commonest_first()
        return (
            (Copy(who=id) for id in islice(cycle(ids), MOST_COPIES))
            if by > 0
            else (Dismiss(who=id) for id in ids[:-1])
        )

    def _armours(self, by: int) -> Iterator[Adjustment]:
        """Only for those who wear one that is on the scale: no wolf is put in mail."""
        offered = self.state.get(GearTables).offered
        scale = [None, *(key for key in ruleset(self.state.rules).creation().armours if key in offered)]
        worn = {id: key for id in self._opponents if (key := armour_of(self.state, id)) and key in scale}
        for steps, (id, key) in product(range(1, len(scale)), worn.items()):
            if 0 <= (place := scale.index(key) + by * steps) < len(scale):
                yield Rearm(who=id, armour=scale[place])

    def _kinds(self, by: int) -> Iterator[Adjustment]:
        """Some give way to the next stronger, or weaker, kind of the bestiary."""
        draft, creation = Draft(self.state, forced=True), ruleset(self.state.rules).creation()
        templates = [one for one in bestiary(self.state, self._language) if one.gear and one.sheet.size == 1]
        for id in self._commonest_first()[: max(1, len(self._opponents) - 1)]:
            own, stronger = creation.might(draft, id), []
            for template in templates:
                embody(draft, template, trial := draft.new_id())
                stronger.append((by * (creation.might(draft, trial) - own), template.key))
            if found := min((pair for pair in stronger if pair[0] >= 2), default=None):
                yield Replace(who=id, template=found[1], language=self._language)

    def _tuned(self, play: Play, first: Changes) -> Version:
        """With skills raised or lowered, after those changes."""
        easier, harder = self._training(first, -1), self._training(first, 1)
        ladder = [*easier[:0:-1], *harder]
        return self._checked(play, self._nearest(play, ladder, len(easier) - 1, 0.9, self._enough))

    def versions(self, play: Play) -> Iterator[Version]:
        """As they are found. The fight as it stands is the only one if it is on target already."""
        if (written := self._checked(play, (), NEAR_ENOUGH)).misses(self.target) <= NEAR_ENOUGH:
            yield written
            return
        by = 1 if written.chance > self.target else -1
        kinds = [None, self._numbers(by), self._armours(by), self._kinds(by)]
        if written.chance in (0, 1):  # skills alone seldom bridge such a gap, and take long to say so
            kinds[:2] = kinds[1::-1]
        found: list[Version] = []
        for steps in kinds:
            wanted = VERSIONS - sum(self.played > enough for enough in ENOUGH_FIGHTS)
            if sum(is_on_target(version, self.target) for version in found) >= wanted:
                return
            if steps is None:
                found.append(self._tuned(play, ()))
            elif ladder := list(accumulate((step,) for step in steps)):
                first = self._nearest(play, ladder[::by], 0 if by > 0 else len(ladder) - 1, 3, 2 * PROBE)
                found.append(self._tuned(play, first))
            else:
                continue
            yield found[-1]


def best_first(versions: Iterable[Version], target: float) -> list[Version]:
    """Those on target, the closest to the group as written first; or else the nearest one alone."""
    every = list(versions)
    reached = sorted((v for v in every if is_on_target(v, target)), key=lambda v: len(v.changes))
    return reached or sorted(every, key=lambda v: v.misses(target))[:1]


def is_on_target(version: Version, target: float) -> bool:
    return version.misses(target) <= TOLERANCE
