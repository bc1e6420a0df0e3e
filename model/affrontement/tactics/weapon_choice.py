"""What a fighter would best fight with."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from model.affrontement.rules.dropped_items import DroppedItem, is_at_hand
from model.affrontement.rules.reloading import can_fire
from model.affrontement.rules.side_costs import TO_WIELD, price
from model.affrontement.state.actions import SPECS, Action
from model.affrontement.state.fight import SideCost
from model.affrontement.state.gear import Arm, Armoury, Weapon
from model.affrontement.state.sheet import Aptitudes, Character
from model.affrontement.state.traits import Trait
from model.affrontement.tactics.situation import Participant
from model.board.door_paths import pathfinder_of
from model.board.geometry import Square
from model.board.grid import LARGEST_BOARD
from model.board.pathfinding import Path
from model.board.trails import Goal
from model.core.memo import by_identity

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


def _price(sheet: Character, arm: Arm) -> int:
    return price(sheet, SideCost(chore=TO_WIELD[arm.carry])) if arm.carry in TO_WIELD else 0


def best_pool(me: Participant, action: Action) -> tuple[Trait, Trait]:
    return _best_pool(me.aptitudes, action)


@lru_cache(maxsize=4096)
def _best_pool(aptitudes: Aptitudes, action: Action) -> tuple[Trait, Trait]:
    spec, usable = SPECS[action], aptitudes.usable.__getitem__
    return max(spec.attributes, key=usable), max(spec.abilities, key=aptitudes.ratings.__getitem__)


class WeaponChoice:
    """Among the arms `at_hand`. It reads no more of the sheet than `weapons_of` keeps it by."""

    def __init__(self, sheet: Character, at_hand: Iterable[Arm], bare_hands: Weapon) -> None:
        self._sheet = sheet
        options = [
            WeaponOption(arm, arm.gear, _price(sheet, arm))
            for arm in at_hand
            if not (arm.gear.shoots and sheet.lacks_ammunition(arm.gear.name))
        ]
        fists = WeaponOption(None, bare_hands, 0)
        self.blade = max([*(option for option in options if not option.gear.shoots), fists], key=self._merit)
        self.gun = max((option for option in options if option.gear.shoots), key=self._merit, default=None)
        self.loaded = bool(self.gun and self.gun.arm and can_fire(sheet, self.gun.arm))
        self.muscle = max(sheet.usable(Trait.STRENGTH), sheet.usable(Trait.DEXTERITY))
        self.melee = self.muscle + sheet.rating(self.blade.ability)
        self.shooting = sheet.usable(Trait.DEXTERITY) + sheet.rating(self.gun.ability) if self.gun else 0
        self.nimble, self.strong = (Trait.DEXTERITY, self.blade.ability), (Trait.STRENGTH, self.blade.ability)
        self.taunt = _best_pool(sheet.aptitudes, Action.DISTURB)
        # By how many dice words are better than any weapon.
        self.edge_of_words = sum(map(sheet.rating, self.taunt)) - max(self.melee, self.shooting)

    def _merit(self, option: WeaponOption) -> float:
        """In dice. A weapon is drawn once and serves for the whole fight, so its price counts for little."""
        empty = option.arm is not None and not can_fire(self._sheet, option.arm)
        handy = 0.3 * option.gear.reach - 0.4 * option.price + 0.5 * bool(option.arm)
        return self._sheet.rating(option.ability) + handy - 2 * empty

    def to_fetch(self, me: Participant, things: Iterable[DroppedItem]) -> tuple[DroppedItem, Path] | None:
        """A better weapon that lies nearby, with the way to it: their own, or anybody's blade."""
        found = []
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


@by_identity(256)
def _choices(*_read: object) -> list[WeaponChoice]:
    return []


def weapons_of(me: Participant) -> WeaponChoice:
    """The same from turn to turn, until their gear or their traits change."""
    sheet, bare_hands = me.sheet, me.scene.state.get(Armoury).bare_hands
    at_hand = [arm for arm in sheet.arms if is_at_hand(me.scene, me.id, arm)]
    known = _choices(me.aptitudes, sheet.gifts, sheet.items, bare_hands, *at_hand)
    if not known:
        known.append(WeaponChoice(sheet, at_hand, bare_hands))
    return known[0]


def line_of_fire(square: Square, size: int) -> Goal:
    return Goal(square, size, 2 * LARGEST_BOARD, by_sight=True)
