"""What a fighter would best fight with."""

from collections.abc import Iterable
from typing import NamedTuple

from model.affrontement.actions import RULES, Action
from model.affrontement.gear import Arm, Armoury, Carry, Weapon
from model.affrontement.gifts import Gift
from model.affrontement.ground import Lying, is_at_hand
from model.affrontement.tactics.survey import Figure
from model.affrontement.traits import Trait
from model.board.door_paths import Goal, pathfinder_of
from model.board.geometry import Square
from model.board.grid import LARGEST_BOARD
from model.board.pathfinding import Path

# In metres: nobody goes farther for a weapon while there is another way to fight.
WORTH_FETCHING = 6


class Means(NamedTuple):
    arm: Arm | None  # none: bare hands
    gear: Weapon
    price: int  # in successes, to have it in hand

    @property
    def id(self) -> int | None:
        return self.arm.id if self.arm else None

    @property
    def ability(self) -> Trait:
        return self.gear.ability if self.arm else Trait.BRAWL


def _price(me: Figure, arm: Arm) -> int:
    return int(
        arm.carry is Carry.DROPPED or (arm.carry is Carry.SHEATHED and Gift.QUICK_DRAW not in me.sheet.gifts)
    )


def best_pool(me: Figure, action: Action) -> tuple[Trait, Trait]:
    rule = RULES[action]
    return max(rule.attributes, key=me.sheet.usable), max(rule.abilities, key=me.sheet.rating)


class Kit:
    def __init__(self, me: Figure) -> None:
        self.me, sheet = me, me.sheet
        at_hand = [
            Means(arm, arm.gear, _price(me, arm)) for arm in sheet.arms if is_at_hand(me.scene, me.id, arm)
        ]
        fists = Means(None, me.scene.state.get(Armoury).bare_hands, 0)
        self.blade = max([*(means for means in at_hand if not means.gear.shoots), fists], key=self._merit)
        self.gun = max((means for means in at_hand if means.gear.shoots), key=self._merit, default=None)
        self.loaded = bool(self.gun and self.gun.arm and sheet.can_fire(self.gun.arm))
        self.muscle = max(sheet.usable(Trait.STRENGTH), sheet.usable(Trait.DEXTERITY))
        self.melee = self.muscle + sheet.rating(self.blade.ability)
        self.shooting = sheet.usable(Trait.DEXTERITY) + sheet.rating(self.gun.ability) if self.gun else 0
        self.taunt = best_pool(me, Action.DISTURB)
        # By how many dice words are better than any weapon.
        self.eloquence = sum(map(sheet.rating, self.taunt)) - max(self.melee, self.shooting)

    def _merit(self, means: Means) -> float:
        """In dice. A weapon is drawn once and serves for the whole fight, so its price counts for little."""
        empty = means.arm is not None and not self.me.sheet.can_fire(means.arm)
        handy = 0.3 * means.gear.reach - 0.4 * means.price + 0.5 * bool(means.arm)
        return self.me.sheet.rating(means.ability) + handy - 2 * empty

    def to_fetch(self, things: Iterable[Lying]) -> tuple[Lying, Path] | None:
        """A better weapon that lies nearby, with the way to it: their own, or anybody's blade."""
        me, found = self.me, []
        for thing in things:
            arm = thing.item
            if not isinstance(arm, Arm) or (
                arm.gear.shoots and (thing.owner != me.id or (arm.gear.reloads and not arm.loaded))
            ):
                continue
            pool = me.sheet.rating(arm.gear.ability) + (
                me.sheet.usable(Trait.DEXTERITY) if arm.gear.shoots else self.muscle
            )
            if pool <= max(self.melee, self.shooting if arm.gear.shoots else 0):
                continue
            if me.square is None:
                return thing, ()
            if me.scene.grid.distance(me.square, thing.square) <= WORTH_FETCHING:
                way = pathfinder_of(me.scene.state).way(me.square, me.size, Goal(thing.square, 1, 1))
                found += [(thing, way)] if way is not None and len(way) <= WORTH_FETCHING else []
        return min(found, key=lambda errand: len(errand[1]), default=None)


def line_of_fire(square: Square, size: int) -> Goal:
    return Goal(square, size, 2 * LARGEST_BOARD, by_sight=True)
