"""What a fighter can know of the fight at one moment. It never reads the campaign's dice."""

from model.board.board import tokens_on
from model.board.door_paths import pathfinder_of
from model.board.geometry import Square
from model.board.grid import closest, footprint
from model.board.trails import Goal
from model.core.state import Temperament
from model.garde.rules.action_points import round_points
from model.garde.rules.cover import cover_malus
from model.garde.state.fight import Phase
from model.garde.state.gear import Armoury
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character
from model.garde.tactics.evaluation import Matchup, hit_worths
from model.garde.tactics.profiles import Arms, Profile, profile_of

# So that a choice costs no more in a crowd: how many foes are looked at, and how many in reach are weighed.
LOOKED_AT, WEIGHED = 8, 3
# From this round on, nobody waits, backs away or goes after a weapon.
IMPATIENT = 12


class Situation:
    def __init__(self, scene: Scene) -> None:
        state, grid = scene.state, scene.grid
        self.scene, self.rules, self.armoury, self.grid = scene, scene.rules, state.get(Armoury), grid
        self.pathfinder = pathfinder_of(grid)
        self.fighters = {fighter.id: fighter for fighter in scene.fighters}
        self.sheets = {sheet.id: sheet for sheet in state.all(Character)}
        self.tokens = {
            t.id: t for t in tokens_on(state, grid.board.id) if not t.hidden or t.id in self.fighters
        }
        self.standing = scene.standing()
        self.opening, self.patient = scene.phase is Phase.OPENING, scene.fight.round < IMPATIENT
        self._profiles, self._foes = dict[int, Profile](), dict[int, list[int]]()

    def profile(self, id: int) -> Profile:
        if (found := self._profiles.get(id)) is None:
            found = profile_of(self.sheets[id], self.armoury, self.rules)
            arms = self.modified(id, found.arms)
            found = self._profiles[id] = found if arms is found.arms else found._replace(arms=arms)
        return found

    def modified(self, id: int, arms: Arms) -> Arms:
        """With what their conditions add to the dice, or take."""
        modifier = self.scene.roll_modifier(id)
        return arms._replace(dice=arms.dice.plus(modifier)) if modifier else arms

    def square(self, id: int) -> Square | None:
        token = self.tokens.get(id)
        return None if token is None or self.grid.board.hidden else token.square

    def allowance(self, id: int) -> int:
        return round_points(self.scene, id) if self.opening else max(1, self.fighters[id].allowance)

    def knows(self, id: int, other: int) -> bool:
        """A hidden token is known only to the side that it has struck at."""
        token = self.tokens.get(other)
        if token is None or not token.hidden:
            return True
        struck = self.sheets.get(self.fighters[other].target or 0)
        return struck is not None and struck.side == self.sheets[id].side

    def foes(self, id: int) -> list[int]:
        """The nearest few known enemies. Ties go by the round's random lots, so that no id is favoured."""
        if id not in self._foes:
            sheets, tokens, side, here = self.sheets, self.tokens, self.sheets[id].side, self.square(id)
            found = []
            for other in self.standing:
                if sheets[other].side == side:
                    continue
                token, far = tokens.get(other), 0
                if token and token.hidden and not self.knows(id, other):
                    continue
                if token and here:
                    far = (token.square[0] - here[0]) ** 2 + (token.square[1] - here[1]) ** 2
                found.append((far, self.fighters[other].tie_lot, other))
            self._foes[id] = [other for _, _, other in sorted(found)[:LOOKED_AT]]
        return self._foes[id]

    def leader(self, id: int) -> tuple[int, int] | None:
        """A leader of the side who has picked a target, and that target."""
        sheets, side, leading = self.sheets, self.sheets[id].side, Temperament.LEADER
        for other in self.standing:
            if sheets[other].temperament is leading and sheets[other].side == side:
                mark = self.fighters[other].target
                if mark and mark in self.standing and sheets[mark].side != side and self.knows(id, mark):
                    return other, mark
        return None

    def goal(self, id: int, other: int, arms: Arms | None = None) -> Goal:
        """To have `other` within reach of this fighter's weapon."""
        weapon = (arms or self.profile(id).arms).weapon
        return Goal(self.tokens[other].square, self.sheets[other].size, weapon.reach, weapon.shoots)

    def distance(self, id: int, other: int) -> int:
        here, there = self.square(id), self.square(other)
        if here is None or there is None:
            return 0
        return self.grid.distance(*closest(here, self.sheets[id].size, there, self.sheets[other].size))

    def reaches(self, id: int, other: int) -> bool:
        here, there = self.square(id), self.square(other)
        if here is None or there is None:
            return True
        return self.goal(id, other).is_met(self.grid, here, self.sheets[id].size)

    def moves_to(self, id: int, other: int, arms: Arms | None = None) -> int:
        """How many moves would bring the other within reach, in a straight line."""
        short = self.distance(id, other) - (arms or self.profile(id).arms).weapon.reach
        return max(0, -(-short // self.rules.move_metres))

    def matchup(self, id: int, other: int, arms: Arms | None = None) -> Matchup:
        arms, target = arms or self.profile(id).arms, self.profile(other)
        dice, guard = arms.dice, target.guard.level
        if malus := cover_malus(self.scene, id, other, arms.weapon):
            dice = dice.plus(-malus)
        if self.opening:  # guards go up together, so each can only guess at the others
            guard = max(guard, target.guard.potential - 1)
        hits = hit_worths(target.victim, arms.scores)
        return Matchup(dice, arms.weapon.inertia, self.allowance(id), hits, guard)

    def obstructed(self, id: int) -> tuple[frozenset[Square], frozenset[Square]]:
        """The scene's `barred`, and its `taken` and `hazards`: where this token cannot pass, and not stop."""
        sheets, mover = self.sheets, self.sheets[id]
        more, barred, taken, standing = mover.size - 1, list[Square](), list[Square](), set(self.standing)
        for other, token in self.tokens.items():
            if other != id and (other in standing or self.scene.takes_room(other)):
                (x, y), sheet = token.square, sheets[other]
                side = sheet.size + more
                under = footprint((x - more, y - more), side) if side > 1 else [(x, y)]
                taken += under
                if sheet.side != mover.side:
                    barred += under
        return frozenset(barred), self.scene.hazards(id).union(taken)
