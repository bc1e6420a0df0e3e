"""What a fighter would best fight with."""

from collections.abc import Iterable
from typing import NamedTuple

from model.affrontement.rules.dropped_items import DroppedItem, is_at_hand
from model.affrontement.rules.reloading import can_fire
from model.affrontement.rules.side_costs import TO_WIELD, price
from model.affrontement.state.actions import SPECS, Action
from model.affrontement.state.fight import SideCost
from model.affrontement.state.gear import Arm, Armoury, Weapon
from model.affrontement.state.traits import Trait
from model.affrontement.tactics.situation import Participant
from model.board.door_paths import Goal, pathfinder_of
from model.board.geometry import Square
from model.board.grid import LARGEST_BOARD
from model.board.pathfinding import Path

# In metres: nobody goes farther for a weapon while there is another way to fight.
WORTH_FETCHING = 6


class WeaponOption(NamedTuple):
    arm: Arm | None  # none: bare hands
    gear: Weapon
    price: int  # in successes, to have it in hand

    @property
    def id(self) -> int | None:
        return self.arm.id if self.arm else None

    @property
    def ability(self) -> Trait:
        return self.gear.ability if self.arm else Trait.BRAWL


def _price(me: Participant, arm: Arm) -> int:
    return price(me.sheet, SideCost(chore=TO_WIELD[arm.carry])) if arm.carry in TO_WIELD else 0


def best_pool(me: Participant, action: Action) -> tuple[Trait, Trait]:
    spec = SPECS[action]
    return max(spec.attributes, key=me.sheet.usable), max(spec.abilities, key=me.sheet.rating)


class WeaponChoice:
    def __init__(self, me: Participant) -> None:
        self.me, sheet = me, me.sheet
        at_hand = [
            WeaponOption(arm, arm.gear, _price(me, arm))
            for arm in sheet.arms
            if is_at_hand(me.scene, me.id, arm)
            and not (arm.gear.shoots and sheet.lacks_ammunition(arm.gear.name))
        ]
        fists = WeaponOption(None, me.scene.state.get(Armoury).bare_hands, 0)
        self.blade = max([*(option for option in at_hand if not option.gear.shoots), fists], key=self._merit)
        self.gun = max((option for option in at_hand if option.gear.shoots), key=self._merit, default=None)
        self.loaded = bool(self.gun and self.gun.arm and can_fire(sheet, self.gun.arm))
        self.muscle = max(sheet.usable(Trait.STRENGTH), sheet.usable(Trait.DEXTERITY))
        self.melee = self.muscle + sheet.rating(self.blade.ability)
        self.shooting = sheet.usable(Trait.DEXTERITY) + sheet.rating(self.gun.ability) if self.gun else 0
        self.taunt = best_pool(me, Action.DISTURB)
        # By how many dice words are better than any weapon.
        self.edge_of_words = sum(map(sheet.rating, self.taunt)) - max(self.melee, self.shooting)

    def _merit(self, option: WeaponOption) -> float:
        """In dice. A weapon is drawn once and serves for the whole fight, so its price counts for little."""
        empty = option.arm is not None and not can_fire(self.me.sheet, option.arm)
        handy = 0.3 * option.gear.reach - 0.4 * option.price + 0.5 * bool(option.arm)
        return self.me.sheet.rating(option.ability) + handy - 2 * empty

    def to_fetch(self, things: Iterable[DroppedItem]) -> tuple[DroppedItem, Path] | None:
        """A better weapon that lies nearby, with the way to it: their own, or anybody's blade."""
        me, found = self.me, []
        for thing in things:
            arm = thing.item
            if not isinstance(arm, Arm) or (
                arm.gear.shoots and (thing.owner != me.id or (arm.gear.reloads and not arm.loaded))
            ):
                continue
            if me.sheet.lacks_ammunition(arm.gear.name):
                continue
            pool = me.sheet.rating(arm.gear.ability) + (
                me.sheet.usable(Trait.DEXTERITY) if arm.gear.shoots else self.muscle
            )
            if pool <= max(self.melee, self.shooting if arm.gear.shoots else 0):
                continue
            if me.square is None:
                return thing, ()
            if me.scene.grid.distance(me.square, thing.square) <= WORTH_FETCHING:
                way = pathfinder_of(me.scene.grid).way(me.square, me.size, Goal(thing.square, 1, 1))
                found += [(thing, way)] if way is not None and len(way) <= WORTH_FETCHING else []
        return min(found, key=lambda errand: len(errand[1]), default=None)


def line_of_fire(square: Square, size: int) -> Goal:
    return Goal(square, size, 2 * LARGEST_BOARD, by_sight=True)
