"""How the turn would go as now allocated. The board's preview and Résoudre both read it."""

from dataclasses import dataclass, field

from model.affrontement.rules.charge import lane
from model.affrontement.rules.dropped_items import lying, passes_by
from model.affrontement.rules.reach import reach_miss
from model.affrontement.rules.turn.allocating import counter_refusal
from model.affrontement.state.actions import SHOVES, Action
from model.affrontement.state.fight import Chore, Fighter
from model.affrontement.state.gear import Carry
from model.affrontement.state.scene import Scene
from model.affrontement.state.sheet import Condition
from model.board.grid import Square, line
from model.board.pathfinding import Path, walk, within
from model.core.messages import Message, say


def tie_break(fighter: Fighter) -> tuple[int, int]:
    """Between equal dice, an odd one favours the earlier row and an even one the later, so no side gains."""
    return fighter.tie_die, -fighter.id if fighter.tie_die % 2 else fighter.id


def moving_order(scene: Scene) -> list[Fighter]:
    """Chargers, then most successes rolled, ties by a die."""

    def precedence(fighter: Fighter) -> tuple[bool, int, tuple[int, int]]:
        return fighter.announcement.action is Action.CHARGE, fighter.rolled, tie_break(fighter)

    return sorted((fighter for fighter in scene.fighters if fighter.acting), key=precedence, reverse=True)


def intended_path(scene: Scene, fighter: Fighter) -> Path:
    if fighter.announcement.action is Action.CHARGE:
        return lane(scene, fighter.id, fighter.announcement).path
    return fighter.allocation.path if scene.square(fighter.id) else ()


def parrying_reach(scene: Scene, fighter: Fighter) -> int:
    """That of the longest melee weapon in hand, or taken in hand this turn."""
    handled = {side_cost.item for side_cost in fighter.allocation.side_costs}
    arms = [
        arm for arm in scene.character(fighter.id).arms if (arm.carry is Carry.DRAWN) != (arm.id in handled)
    ]
    return max((arm.gear.reach for arm in arms if not arm.gear.shoots), default=1)


def shove(scene: Scene, fighter: Fighter, metres: int, squares: dict[int, Square]) -> Path:
    """A push goes straight away; Manipulation goes where the GM points, or else toward the speaker."""
    target = scene.target(fighter)
    if target is None or target not in squares or fighter.id not in squares:
        return ()
    here, there = squares[fighter.id], squares[target]
    if fighter.announcement.action is Action.PUSH:
        (x1, y1), (x2, y2) = scene.between(fighter.id, here, target, there)
        way = line(there, (there[0] + x2 - x1, there[1] + y2 - y1), metres)
    else:
        way = line(there, fighter.allocation.lure_to or here)
    grid, taken = scene.grid_for(target).headlong().unhindered(), scene.taken(target, squares)
    # Difficult ground slows those who walk, not those who are thrown across it.
    return walk(grid, there, within(grid, there, way, metres), taken, taken)


@dataclass
class TurnPreview:
    scene: Scene
    before: dict[int, Square] = field(default_factory=dict)
    after: dict[int, Square] = field(default_factory=dict)
    walks: dict[int, Path] = field(default_factory=dict)
    countered: dict[int, int] = field(default_factory=dict)
    # By counterer: the fighters too far away to be countered.
    lost_counters: dict[int, list[int]] = field(default_factory=dict)
    misses: dict[int, Message] = field(default_factory=dict)
    # By fighter and item: why what they paid to pick up stays out of their hands.
    fumbles: dict[tuple[int, int], Message] = field(default_factory=dict)

    def moments(self, melee: bool = True) -> list[dict[int, Square]]:
        """A blow is in reach if it was so before movement or is after it: a step back does not void it."""
        return [self.after] if melee and self.scene.rules.reach_after_only else [self.after, self.before]

    def can_reach_to_counter(self, fighter: Fighter, against: Fighter) -> bool:
        """What is aimed at oneself is countered at any distance."""
        if self.scene.target(against) == fighter.id:
            return True
        # Astuce answers Manipulation with words, which carry as far as any Mental action.
        by_word = not against.announcement.spec.is_attack and against.announcement.action is not Action.PUSH
        reach = self.scene.rules.social_range if by_word else parrying_reach(self.scene, fighter)
        id, other = fighter.id, against.id
        return any(
            self.scene.within_reach(id, at.get(id), other, at.get(other), reach) for at in self.moments()
        )

    def threats(self, fighter: Fighter) -> list[Fighter]:
        """The actions that this fighter could counter, those aimed at them first."""
        scene = self.scene
        found = [
            other
            for other in scene.fighters
            if other.id != fighter.id
            and (target := scene.target(other)) is not None
            and scene.are_allies(fighter.id, target)
            and not counter_refusal(scene, fighter, other)
            and self.can_reach_to_counter(fighter, other)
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
        if fighter.allocation.reach_forced or (
            announcement.action is Action.GRAPPLE and fighter.holds == target
        ):
            return None
        if announcement.action in (Action.DISTURB, Action.LURE) and scene.has(target, Condition.INSENSIBLE):
            return say("miss.insensible", who=scene.name(target))
        reasons = [
            reach_miss(scene, fighter.id, announcement, at.get(fighter.id), at.get(target), target)
            for at in self.moments(melee=announcement.spec.is_melee)
        ]
        return reasons[0] if all(reasons) else None

    def landed(self, fighter: Fighter) -> int:
        """The action's successes, less the counters against it. Any excess of counters is lost."""
        if fighter.id in self.misses:
            return 0
        return max(0, fighter.allocation.main - self.countered.get(fighter.id, 0))

    def shoves(self) -> dict[int, tuple[Square, ...]]:
        """By pusher, the squares of the victim from start to end."""
        squares, found = dict(self.after), {}
        for fighter in moving_order(self.scene):
            target = self.scene.target(fighter)
            if target is not None and fighter.announcement.action in SHOVES:
                path = shove(self.scene, fighter, self.landed(fighter), squares)
                if path:
                    found[fighter.id] = (squares[target], *path)
                    squares[target] = path[-1]
        return found


def _pick_things_up(result: TurnPreview, fighters: list[Fighter]) -> None:
    """Of two who reach for the same thing, it goes to the one who moves first."""
    scene, things, takers = result.scene, lying(result.scene), dict[int, int]()
    for fighter in fighters:
        id, allocation = fighter.id, fighter.allocation
        for item in (c.item for c in allocation.side_costs if c.chore is Chore.PICK_UP and c.item in things):
            name, forced = (
                things[item].item.gear.name.message,
                allocation.reach_forced or item in allocation.fetched,
            )
            if item in takers:
                result.fumbles[id, item] = say("miss.taken_first", who=scene.name(takers[item]), item=name)
            elif forced or passes_by(scene, id, item, result.walks.get(id, ())):
                takers[item] = id
            else:
                result.fumbles[id, item] = say("miss.lies_too_far", item=name)


def preview_turn(scene: Scene) -> TurnPreview:
    """Movement and what is picked up on the way, then counters, then reach."""
    result = TurnPreview(scene, before=scene.squares(), after=scene.squares())
    fighters = moving_order(scene)
    for fighter in fighters:
        id = fighter.id
        if id in result.after and (path := intended_path(scene, fighter)):
            near = scene.squares_near(result.after[id], len(path) + scene.size(id), result.after)
            taken = scene.taken(id, near)
            if walked := walk(scene.grid_for(id), result.after[id], path, scene.barred(id, near), taken):
                result.walks[id], result.after[id] = walked, walked[-1]
    _pick_things_up(result, fighters)
    for fighter in fighters:
        for against, count in fighter.allocation.counters.items():
            if fighter.allocation.reach_forced or result.can_reach_to_counter(
                fighter, scene.fighter(against)
            ):
                result.countered[against] = result.countered.get(against, 0) + count
            else:
                result.lost_counters.setdefault(fighter.id, []).append(against)
        if miss := result.miss(fighter):
            result.misses[fighter.id] = miss
    return result


def obstacles_to(result: TurnPreview, fighter: Fighter) -> list[Message]:
    """Why successes that were allocated would be wasted."""
    miss = result.misses.get(fighter.id) if fighter.allocation.main else None
    lost = [say("miss.counter", who=result.scene.name(id)) for id in result.lost_counters.get(fighter.id, ())]
    lost += [why for (id, _), why in result.fumbles.items() if id == fighter.id and why != miss]
    return [miss, *lost] if miss else lost
