"""How the turn would go as now allocated. The board's preview and Résoudre both read it."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from model.affrontement.rules import counters, disturb, grapple, movement, shove
from model.affrontement.rules.cadre import cadres, changes, leaves, too_far
from model.affrontement.rules.dropped_items import failed_pickups
from model.affrontement.rules.reach import counts_before_moving, reach_miss
from model.affrontement.state.fight import Fighter, Scene
from model.affrontement.state.traits import Trait
from model.board.grid import Square
from model.board.pathfinding import Path
from model.core.messages import Message, say


@dataclass
class TurnPreview:
    scene: Scene
    before: dict[int, Square] = field(default_factory=dict)
    after: dict[int, Square] = field(default_factory=dict)
    walks: dict[int, Path] = field(default_factory=dict)
    countered: Counter[int] = field(default_factory=Counter)
    # By counterer: the fighters too far away to be countered.
    lost_counters: dict[int, list[int]] = field(default_factory=dict)
    misses: dict[int, Message] = field(default_factory=dict)
    # By fighter and item: why what they paid to pick up stays out of their hands.
    fumbles: dict[tuple[int, int], Message] = field(default_factory=dict)

    # By fighter, their Cadre; and by attacker, the successes gained or lost because their target leaves it.
    cadres: dict[int, list[int]] = field(default_factory=dict)
    cadre: dict[int, int] = field(default_factory=dict)

    def may_counter(self, fighter: Fighter, against: Fighter) -> bool:
        scene, id = self.scene, fighter.id
        if self.cadres and scene.target(against) != id and self.beyond_cadre(id, against.id):
            return False
        return counters.reaches(scene, fighter, against, self.moments())

    def beyond_cadre(self, id: int, other: int) -> Message | None:
        return too_far(self.scene, id, self.cadres.get(id, ()), other)

    def moments(self, melee: bool = True) -> list[dict[int, Square]]:
        """Where everyone stands, at each of the moments when reach counts."""
        return [self.after, self.before] if counts_before_moving(self.scene, melee) else [self.after]

    @cached_property
    def _largest(self) -> int:
        return max(map(self.scene.size, self.after), default=1)

    @cached_property
    def _aiming(self) -> list[Fighter]:
        return [fighter for fighter in self.scene.fighters if self.scene.target(fighter) is not None]

    def threats(self, fighter: Fighter) -> list[Fighter]:
        """The actions that this fighter could counter, those aimed at them first."""
        scene, here = self.scene, self.after.get(fighter.id)
        arms = scene.character(fighter.id).arms
        farthest = max([1, *(arm.gear.reach for arm in arms if not arm.gear.shoots)]) + self._largest
        farthest += len(self.walks.get(fighter.id, ()))

        def may_matter(other: Fighter) -> bool:
            """A quick test first, since a crowd has thousands of pairs."""
            there, theirs = self.after.get(other.id), other.announcement
            if here is None or there is None or fighter.announcement.attribute is Trait.WITS:
                return True
            apart = max(abs(here[0] - there[0]), abs(here[1] - there[1])) - len(self.walks.get(other.id, ()))
            return apart < farthest or fighter.id == (other.allocation.target or theirs.target)

        found = [
            other
            for other in filter(may_matter, self._aiming)
            if other.id != fighter.id
            and (target := scene.target(other)) is not None
            and scene.are_allies(fighter.id, target)
            and self.may_counter(fighter, other)
            and not counters.refusal(scene, fighter, other)
        ]
        return sorted(found, key=lambda other: scene.target(other) != fighter.id)

    def miss(self, fighter: Fighter) -> Message | None:
        scene, announcement, target = self.scene, fighter.announcement, self.scene.target(fighter)
        if not announcement.spec.needs_reach:
            return None
        if fumble := self.fumbles.get((fighter.id, announcement.weapon or 0)):
            return fumble
        if target is None:
            return say("miss.no_target")
        if fighter.allocation.reach_forced or grapple.keeps_hold(fighter, announcement.action, target):
            return None
        if ignored := disturb.miss(announcement.action, scene.character(target)) or self.beyond_cadre(
            fighter.id, target
        ):
            return ignored
        moments = self.moments(announcement.spec.is_melee)
        first, *others = moments
        reason = reach_miss(scene, fighter.id, announcement, target, first)
        return (
            reason
            if reason and all(reach_miss(scene, fighter.id, announcement, target, at) for at in others)
            else None
        )

    def landed(self, fighter: Fighter) -> int:
        main = 0 if fighter.id in self.misses else fighter.allocation.main
        return counters.landed(main, self.countered[fighter.id]) + self.cadre.get(fighter.id, 0)

    def shoves(self) -> dict[int, tuple[Square, ...]]:
        """By pusher, the squares of the victim from start to end."""
        squares, found = dict(self.after), {}
        for fighter in movement.moving_order(self.scene):
            target = self.scene.target(fighter)
            if target and (path := shove.path(self.scene, fighter, self.landed(fighter), squares)):
                found[fighter.id] = (squares[target], *path)
                squares[target] = path[-1]
        return found


def preview_turn(scene: Scene) -> TurnPreview:
    """Movement and what is picked up on the way, then counters, then reach."""
    result = TurnPreview(scene, before=scene.squares(), after=scene.squares(), cadres=cadres(scene))
    fighters = movement.moving_order(scene)
    for fighter in fighters:
        if walked := movement.path_walked(scene, fighter, result.after):
            result.walks[fighter.id], result.after[fighter.id] = walked, walked[-1]
    result.fumbles = failed_pickups(scene, fighters, result.walks)
    for fighter in fighters:
        forced = fighter.allocation.reach_forced
        for against, count in fighter.allocation.counters.items():
            if forced or result.may_counter(fighter, scene.fighter(against)):
                result.countered[against] += count
            else:
                result.lost_counters.setdefault(fighter.id, []).append(against)
        if miss := result.miss(fighter):
            result.misses[fighter.id] = miss
    for id, cadre in result.cadres.items():
        if leaves(scene, scene.fighter(id), cadre):
            attackers = (f for f in map(scene.fighter, cadre) if f.allocation.main and scene.target(f) == id)
            uncountered = {f.id: result.landed(f) for f in attackers if f.id not in result.misses}
            result.cadre |= changes(scene.character(id), uncountered)
    return result


def obstacles_to(result: TurnPreview, fighter: Fighter) -> list[Message]:
    """Why successes that were allocated would be wasted."""
    miss = result.misses.get(fighter.id) if fighter.allocation.main else None
    lost = [say("miss.counter", who=result.scene.name(id)) for id in result.lost_counters.get(fighter.id, ())]
    lost += [why for (id, _), why in result.fumbles.items() if id == fighter.id and why != miss]
    return [miss, *lost] if miss else lost


def cadre_outcome(result: TurnPreview, fighter: Fighter) -> Message | None:
    """The arithmetic of an attack on someone who leaves their Cadre."""
    if not (change := result.cadre.get(fighter.id)):
        return None
    return say(
        "outcome.cadre_left" if change > 0 else "outcome.cadre_gift",
        main=fighter.allocation.main,
        countered=min(fighter.allocation.main, result.countered[fighter.id]),
        count=abs(change),
        landed=result.landed(fighter),
    )
