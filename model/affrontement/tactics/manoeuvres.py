"""The intentions that deal no card: pushing, tripping, grappling, luring, seeking an opening, daunting."""

import math
from collections.abc import Iterator

from model.affrontement.rules import disturb, panache, seek_opening, shove
from model.affrontement.rules.reach import reach_miss
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Pile
from model.affrontement.state.fight import Announcement
from model.affrontement.state.sheet import RuleState
from model.affrontement.state.traits import Trait
from model.affrontement.tactics.plans import NEAR, Intention, SidePlans, announcement_of
from model.affrontement.tactics.situation import Participant, Situation
from model.affrontement.tactics.temperaments import PREFERENCES
from model.affrontement.tactics.weapon_choice import WeaponChoice, best_pool
from model.board.geometry import Square
from model.core.messages import Message, say

# The worth of leaving an enemy in a fire, or of freeing a friend whom they hold.
INTO_HAZARD, RESCUE = 0.8, 0.55
# For each who will strike at them: the worth of an enemy prone, held, or drawn out from among their own.
TRIPPED, HELD, DRAWN_OUT = 0.08, 0.42, 0.11
# In metres: as far as a push or a lure is counted on to go.
SHOVE = 3
# In dice: with less, nobody thinks of it.
ABLE = 5


def nearest_hazard(situation: Situation, foe: Participant, metres: int) -> Square | None:
    if not foe.hazards or (there := foe.square) is None or there in foe.hazards:
        return None
    grid = situation.grid
    near = (s for s in foe.hazards if grid.distance(there, s) <= metres and s not in situation.occupants)
    return min(near, key=lambda square: (math.dist(there, square), square), default=None)


class Manoeuvres:
    def __init__(self, plans: SidePlans, me: Participant, weapons: WeaponChoice) -> None:
        self.plans, self.situation, self.me, self.weapons = plans, plans.situation, me, weapons
        self.likes = PREFERENCES[me.temperament]

    def _friends_near(self, other: Participant) -> int:
        situation = self.situation
        return min(3, sum(situation.distance(one, other) <= NEAR for one in situation.friends(self.me)))

    def _is_open(self, action: Action, foe: Participant) -> bool:
        """Never twice running, nor two at once on the same enemy."""
        me = self.me
        if me.row.last_action is action or (me.side, foe.id, action) in self.plans.tried:
            return False
        pool = best_pool(me, action)
        return me.dice(*pool) >= ABLE and not reach_miss(
            me.scene, me.id, announcement_of(action, pool, foe.id, None), foe.id, self.situation.squares
        )

    def _try(self, action: Action, foe: Participant, worth: float, needed: int, why: Message) -> Intention:
        pool = best_pool(self.me, action)
        return Intention(worth * self.me.chance(pool, needed + self.me.prone), why, action, pool, foe)

    def _holds_a_friend(self, foe: Participant) -> bool:
        held = self.situation.people.get(foe.row.holds or 0)
        return held is not None and held.side == self.me.side

    def _push(self, foe: Participant) -> Iterator[Intention]:
        me, situation = self.me, self.situation
        if self._holds_a_friend(foe):
            yield self._try(Action.PUSH, foe, RESCUE, 1, say("why.frees_a_friend"))
        if foe.hazards and foe.square not in foe.hazards:
            pushing = me.row.but(announcement=Announcement(action=Action.PUSH, target=foe.id))
            path = shove.path(me.scene, pushing, SHOVE, situation.squares)
            if needed := next((n for n, square in enumerate(path, 1) if square in foe.hazards), 0):
                yield self._try(Action.PUSH, foe, INTO_HAZARD, needed, say("why.into_hazard"))

    def wrestling(self, foe: Participant) -> Iterator[Intention]:
        """Those who fight bare-handed like it best. A counter is to be expected."""
        me, liking = self.me, self.likes.wrestles * (0.8 if self.weapons.blade.arm else 1.5)
        if not liking or self.situation.distance(me, foe) > 1:
            return
        if (foe.hazards or foe.row.holds) and self._is_open(Action.PUSH, foe):
            yield from (push._replace(worth=push.worth * self.likes.wrestles) for push in self._push(foe))
        if foe.id in self.plans.held or foe.size > me.size or foe.left[Pile.WOUNDS] <= 2:
            return
        friends = self._friends_near(foe)
        if not foe.prone and self._is_open(Action.KNOCK_DOWN, foe):
            worth = liking * TRIPPED * (1 + friends + 2 * (me.size > foe.size))
            yield self._try(Action.KNOCK_DOWN, foe, worth, 2, say("why.trips"))
        if friends and self._is_open(Action.GRAPPLE, foe):
            needed = foe.sheet.rating(Trait.STRENGTH) + 1
            yield self._try(Action.GRAPPLE, foe, liking * HELD * min(2, friends), needed, say("why.grapples"))

    def luring(self, foe: Participant) -> Iterator[Intention]:
        me, situation = self.me, self.situation
        just_out_of_reach = NEAR < situation.distance(me, foe) <= NEAR + SHOVE
        if not me.square or not (just_out_of_reach or foe.row.holds or foe.hazards):
            return
        if not self._is_open(Action.LURE, foe) or disturb.is_ignored(Action.LURE, foe.sheet):
            return
        if self._holds_a_friend(foe):
            yield self._try(Action.LURE, foe, RESCUE, 1, say("why.frees_a_friend"))
        if foe.square and (hazard := nearest_hazard(situation, foe, SHOVE)):
            needed = situation.grid.distance(foe.square, hazard)
            yield self._try(Action.LURE, foe, INTO_HAZARD, needed, say("why.into_hazard"))
        elif just_out_of_reach and not self._friends_near(foe):
            yield self._try(Action.LURE, foe, DRAWN_OUT * self._friends_near(me), 2, say("why.draws_out"))

    def openings_to_gain(self, foe: Participant) -> float:
        """The Blessures that a search would let through. A fencer makes more of them than they are."""
        me = self.me
        if foe.through > 0.6 or foe.row.exposures or not self._is_open(Action.SEEK_OPENING, foe):
            return 0
        fencer = min(me.aptitudes.usable[Trait.DEXTERITY], me.aptitudes.ratings[Trait.MELEE]) >= 4
        found = seek_opening.CARDS_DRAWN * foe.through * me.chance(best_pool(me, Action.SEEK_OPENING), 1)
        return found * (1 - foe.through) * (3 if fencer else 1)

    def daunting(self) -> Iterator[Intention]:
        me, pool = self.me, best_pool(self.me, Action.DAUNT)
        taken = me.row.last_action is Action.DAUNT or (me.side, 0, Action.DAUNT) in self.plans.tried
        if taken or me.dice(*pool) < ABLE:
            return
        situation, twist = self.situation, panache.TWISTS[Action.DAUNT]
        near = (foe for foe in situation.foes(me) if panache.carries(me.scene, situation.distance(me, foe)))
        count = sum(twist not in foe.twists and RuleState.INSENSIBLE not in foe.sheet.states for foe in near)
        if count > 1:
            yield Intention(min(0.45, 0.1 * count), say("why.daunts"), Action.DAUNT, pool)
