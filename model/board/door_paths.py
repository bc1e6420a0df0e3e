"""Ways to come within reach of a token, through the doors that would have to be opened."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import count, islice, pairwise

from model.board.geometry import Segment, centre, gap
from model.board.grid import Grid, Square, closest, footprint, line
from model.board.pathfinding import Path, Visit, approach, search, traced
from model.board.trails import Goal, Landmarks, Trails
from model.core.memo import by_identity

KEPT_WAYS = 20_000
KEPT_TRAILS = 8
# How many squares are tried: on foot, for a line of fire, and for one to someone near but walled off.
SEARCH, GLANCE, LONG_LOOK = 300, 80, 300
# In metres: what counts as near, and beyond what nobody looks about for a line of fire.
NEAR, FAR = 15, 30
# In metres, from the centre of a square to a door that can be opened from it.
ARMS_LENGTH = 1.5
# How many squares are tried among other fighters: enough to go round a crowd, and to go round walls.
SHORT_SEARCH, LONG_SEARCH = 40, 4000
# In metres: from this near and in plain view, only other fighters can be in the way.
CROWD = 4
# In half metres: the detour that is worth making to avoid a step longer than one move.
AWKWARD = 20


class Pathfinder:
    """One for each `Grid`, so a way found in one turn serves in the next, and in the next simulated fight."""

    def __init__(self, grid: Grid) -> None:
        self.doors = [f.bounds for f in grid.barriers.fixtures if f.gives_way]
        self.grid, self.ajar = grid, grid.opened(lambda door: door.gives_way) if self.doors else grid
        self._trails: dict[tuple[int, tuple[Goal, ...]], Trails] = {}
        self.landmarks = _landmarks_of(self.ajar)  # the same, whichever doors have been opened
        self._ways: dict[tuple[Square, int, Goal], Path | None] = {}
        self.way_among = lru_cache(maxsize=1 << 10)(self._way_among)

    def way(self, start: Square, size: int, goal: Goal) -> Path | None:
        """As if nobody stood in between. None if there is no short one, which is when `trails` serve."""
        if (key := (start, size, goal)) not in self._ways:
            if len(self._ways) > KEPT_WAYS:
                self._ways.clear()
            found = () if goal.is_met(self.grid, start, size) else self._search(start, size, goal)
            self._ways[key] = found
        return self._ways[key]

    def _search(self, start: Square, size: int, goal: Goal) -> Path | None:
        grid = self.ajar.sized(size)

        def arrived(square: Square) -> bool:
            return goal.is_met(self.grid, square, size)

        if goal.by_sight:
            on_foot = self.way(start, size, goal._replace(reach=1, by_sight=False))
            distance = grid.distance(start, goal.square)
            most = 0 if distance > FAR else GLANCE if on_foot or distance > NEAR else LONG_LOOK
            found = approach(grid, start, goal.square, (), arrived, min(goal.reach, distance), most)
            return found or up_to(on_foot or (), arrived)
        straight = up_to(line(start, goal.square), arrived)
        if straight and all(
            grid.exits(a).get(b) == grid.half_metres(a, b) for a, b in pairwise((start, *straight))
        ):
            return straight
        return approach(grid, start, goal.square, (), arrived, goal.reach + max(size, goal.size) - 1, SEARCH)

    def _way_among(
        self,
        start: Square,
        size: int,
        goals: tuple[Goal, ...],
        barred: frozenset[Square],
        taken: frozenset[Square],
        metres: int,
    ) -> tuple[Path, bool]:
        """Past other fighters, in moves of that many metres, to the nearest of goals that share one reach.

        It also says whether it gets there. If not, it leads as near as was found.
        """
        slack = goals[0].reach + max(size, *(goal.size for goal in goals)) - 1
        # A shooter looks for a line on the way to the target, and not in every direction.
        ahead, order = min(slack, 2) if goals[0].by_sight else slack, count()
        centres = [goal.square for goal in goals]

        @cache
        def remoteness(x: int, y: int) -> tuple[int, int]:
            return min([(max(abs(x - i), abs(y - j)), (x - i) ** 2 + (y - j) ** 2) for i, j in centres])

        def extend(visit: Visit, step: Square, price: int) -> Visit:
            # A move cannot end on someone, nor in the middle of a step: a way around is preferred.
            cost = visit[2] + price + (step in taken) + (AWKWARD if price > 2 * metres + 1 else 0)
            far = remoteness(*step)
            return cost + 2 * max(0, far[0] - ahead), far, cost, step, next(order), visit[3]

        nearest, nearest_by, arrived, came_from = start, remoteness(*start), False, dict[Square, Square]()
        patience = SHORT_SEARCH + 3 * nearest_by[0]
        visits = search(
            self.ajar.sized(size), [(0, nearest_by, 0, start, 0, start)], barred, extend, came_from
        )
        for looked, (_, far, _, square, _, _) in enumerate(islice(visits, LONG_SEARCH), 1):
            if square == start or square not in taken:
                arrived = far[0] <= slack and any(self._is_met_once_open(g, square, size) for g in goals)
                if arrived or far[0] < nearest_by[0]:
                    nearest, nearest_by = square, far
            crowded = (goal._replace(reach=CROWD).is_met(self.grid, nearest, size) for goal in goals)
            if arrived or (looked == patience and any(crowded)):
                break
        return traced(came_from, nearest)[-2::-1], arrived

    def _is_met_once_open(self, goal: Goal, square: Square, size: int) -> bool:
        """Once the doors that are at hand from that square have been opened."""
        here, there = closest(square, size, goal.square, goal.size)
        return self.grid.distance(here, there) <= goal.reach and all(
            obstacle in self.doors and gap(centre(here), obstacle) <= ARMS_LENGTH
            for obstacle in self.grid.obstacles(here, there, goal.by_sight)
        )

    def trails(self, size: int, goals: tuple[Goal, ...]) -> Trails:
        if (size, goals) not in self._trails:
            if len(self._trails) >= KEPT_TRAILS:
                self._trails.clear()
            self._trails[size, goals] = Trails(self.ajar.sized(size), self.grid, goals)
        return self._trails[size, goals]

    def door_across(self, start: Square, size: int, way: Path) -> Segment | None:
        """The closed door that bars the first step."""
        if not way or not self.doors or self.grid.sized(size).can_step(start, way[0]):
            return None
        middle = ((start[0] + way[0][0] + size) / 2, (start[1] + way[0][1] + size) / 2)
        return min(self.doors, key=lambda door: gap(middle, door))

    def door_at_hand(self, start: Square, size: int, toward: Square) -> Segment | None:
        """Of the closed doors that can be opened from `start`, the nearest to the other square."""
        under = [centre(square) for square in footprint(start, size)]
        near = [door for door in sorted(self.doors) if any(gap(c, door) <= ARMS_LENGTH for c in under)]
        return min(near, key=lambda door: gap(centre(toward), door), default=None)


def up_to(path: Sequence[Square], arrived: Callable[[Square], bool]) -> Path | None:
    return next((tuple(path[:steps]) for steps, square in enumerate(path, 1) if arrived(square)), None)


_landmarks_of = by_identity(4)(Landmarks)
pathfinder_of = by_identity(16)(Pathfinder)
