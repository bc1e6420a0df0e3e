"""Adaptation: each in turn shares out their successes, knowing the dice rolled and what was said before."""

import math
from collections import defaultdict
from collections.abc import Iterator

from model.affrontement.rules import counters, disturb, movement, shove
from model.affrontement.rules.cadre import cadres, too_far
from model.affrontement.rules.dropped_items import lying, passes_by
from model.affrontement.rules.endurance import is_exhausted
from model.affrontement.rules.reach import counts_before_moving, reach_of
from model.affrontement.rules.side_costs import STAND, TO_WIELD, price, taking_in_hand
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Pile
from model.affrontement.state.fight import UNSPENT, Allocation, Chore, SideCost
from model.affrontement.state.gear import Arm, Carry, Piece, Slot
from model.affrontement.state.sheet import RuleState
from model.affrontement.state.traits import Gift
from model.affrontement.tactics.manoeuvres import nearest_hazard
from model.affrontement.tactics.movement import away, toward
from model.affrontement.tactics.situation import Participant, Situation
from model.affrontement.tactics.temperaments import PREFERENCES
from model.affrontement.tactics.weapon_choice import line_of_fire, weapons_of
from model.board.geometry import Square
from model.board.pathfinding import Path, route
from model.board.trails import Goal
from model.core.frozen import EMPTY
from model.core.messages import Message, say
from model.core.state import Temperament
from model.fight.hazards import safe_square

# In metres: how far a skirmisher likes to be from the nearest enemy.
ELBOW_ROOM = 4


class Declarations:
    """What has been said so far. An allocation is unknown to the others until its turn to speak."""

    def __init__(self, situation: Situation) -> None:
        self.situation, self.scene = situation, situation.scene
        self.said: dict[int, Allocation] = {}
        self.ends: dict[int, Square] = dict(situation.squares)
        self.countered, self.cadres = defaultdict[int, int](int), cadres(self.scene)
        # By target.
        self.aiming = defaultdict[int | None, list[Participant]](list)
        for person in situation.people.values():
            if person.row.acting and person.row.announcement.rolls:
                self.aiming[person.row.announcement.target].append(person)
                if person.row.announcement.action is Action.CHARGE:
                    self._going(person, movement.intended_path(self.scene, person.row))

    def _going(self, person: Participant, path: Path) -> None:
        if path and person.square:
            self.ends[person.id] = path[-1]
            self.situation.claim(person, path[-1])

    def hear(self, person: Participant, allocation: Allocation) -> None:
        self.said[person.id], announced = allocation, person.row.announcement.target
        for against, count in allocation.counters.items():
            self.countered[against] += count
        self._going(person, allocation.path)
        if allocation.target not in (None, announced):
            self.aiming[announced].remove(person)
            self.aiming[allocation.target].append(person)

    def goal(self, person: Participant, target: Participant, there: Square) -> Goal:
        announcement = person.row.announcement
        if announcement.spec.span is None:
            return Goal(there, target.size, 1)
        if (reach := reach_of(self.scene, person.id, announcement)) is None:
            return line_of_fire(there, target.size)
        return Goal(there, target.size, reach, announcement.spec.by_sight)

    def carries(self, person: Participant, target: Participant) -> bool:
        """Whether the action reaches, as far as anyone can yet tell."""
        if person.square is None or target.square is None:
            return True
        if too_far(self.scene, person.id, self.cadres.get(person.id, ()), target.id):
            return False
        grid, goal = self.situation.grid, self.goal(person, target, self.ends[target.id])
        if goal.is_met(grid, self.ends[person.id], person.size):
            return True
        before_counts = counts_before_moving(self.scene, melee=not goal.by_sight)
        return before_counts and goal._replace(square=target.square).is_met(grid, person.square, person.size)

    def hits(self, person: Participant, target: Participant) -> int:
        """The successes to be feared from that action, less the counters already set against it."""
        row, said, gap = person.row, self.said.get(person.id), 0
        if not self.carries(person, target):
            if said or not row.announcement.moves:
                return 0
            gap = max(
                1,
                self.situation.distance(person, target)
                - (reach_of(self.scene, row.id, row.announcement) or 99),
            )
        rolled = row.budget - gap if row.roll else round(person.feared_successes(gap))
        return counters.landed(said.main if said else rolled, self.countered[person.id])


class Spender:
    """One fighter's successes, spent in order: chores, movement, survival, the action, then the rest."""

    def __init__(self, heard: Declarations, me: Participant, budget: int) -> None:
        self.heard = heard
        self.situation = heard.situation
        self.scene = heard.scene
        self.me = me
        self.left = budget
        self.announcement, self.likes = me.row.announcement, PREFERENCES[me.temperament]
        self.target = self.situation.people.get(self.announcement.target or 0)
        self.chores: list[SideCost] = []
        self.path: Path = ()
        self.main = 0
        self.lure_to: Square | None = None
        self.counters: dict[int, int] = {}
        self.reason: Message | None = None
        # One success more would keep them standing, or put an enemy out.
        self.one_short = False

    def _pay(self, chore: SideCost) -> bool:
        if (cost := price(self.me.sheet, chore, self.chores)) > self.left:
            return False
        self.chores.append(chore)
        self.left -= cost
        return True

    @property
    def _metres(self) -> int:
        """The metres that the successes left would pay for."""
        if self.path or movement.refusal(self.scene, self.me.row, UNSPENT.but(side_costs=tuple(self.chores))):
            return 0
        return self.left + movement.free_metres(self.me.sheet)

    def _walk(self, path: Path, reason: Message) -> None:
        if path and self.me.square:
            metres = self.scene.grid_for(self.me.id).cost((self.me.square, *path))
            self.left -= movement.price_of(self.me.sheet, metres)
            self.path, self.reason, self.heard.ends[self.me.id] = path, reason, path[-1]

    def _fetch(self, item: int, square: Square) -> bool:
        if not passes_by(self.scene, self.me.id, item):
            self._walk(toward(self.situation, self.me, Goal(square, 1, 1), self._metres), say("why.picks_up"))
        chore = SideCost(chore=Chore.PICK_UP, item=item)
        if taken := passes_by(self.scene, self.me.id, item, self.path) and self._pay(chore):
            self.reason = say("why.picks_up")
        return taken

    def _get_ready(self) -> bool:
        """Says whether the announced weapon is in hand."""
        if self.me.prone and self._pay(STAND):
            self.reason = say("why.stands")
        if (needed := taking_in_hand(self.me.sheet, self.announcement)) is None:
            return True
        if thing := lying(self.scene).get(needed.item or 0):
            return self._fetch(thing.item.id, thing.square)
        return self._pay(needed)

    def _leave_hazard(self) -> None:
        me, target, situation = self.me, self.target, self.situation

        def reaches(square: Square) -> bool:
            there = target and self.heard.ends.get(target.id)
            goal = target and there and self.heard.goal(me, target, there)
            return bool(goal and goal.is_met(situation.grid, square, me.size))

        if me.square and (stop := safe_square(self.scene, me.id, self._metres, reaches)):
            path = route(self.scene.grid_for(me.id), me.square, (stop,), situation.barred(me))
            self._walk(path or (), say("why.leaves_hazard"))

    def _to_fell(self, foe: Participant) -> int | None:
        """The successes that should put that enemy out, after those that allies have said they give."""
        if (pile := self.me.deals) is None or foe.side == self.me.side:
            return None
        if pile is Pile.DISTURBANCES and self.scene.rules.one_disturbance:
            return None
        others = (o for o in self.heard.aiming[foe.id] if o.id in self.heard.said and o.side == self.me.side)
        given = sum(self.heard.hits(o, foe) for o in others if o.deals is pile)
        needed = math.ceil(foe.left[pile] / (foe.through if pile is Pile.WOUNDS else 1))
        return needed + self.heard.countered[self.me.id] - given

    def _is_worth_it(self, foe: Participant) -> bool:
        deaf = disturb.is_ignored(self.announcement.action, foe.sheet)
        cadre = self.heard.cadres.get(self.me.id)
        exposed = cadre and foe.id not in cadre and Gift.LEAVE_CADRE not in self.me.sheet.gifts
        if deaf or exposed or foe.cards_to_fall <= 0 or not self.heard.carries(self.me, foe):
            return False
        # One to spare, since a counter may yet come.
        return (needed := self._to_fell(foe)) is None or needed >= 0

    def _choose_target(self) -> None:
        """Turns on another enemy in reach if the target is too far or already beaten, or else closes in."""
        target = self.target
        settled = not self.me.deals or (target and (target.side == self.me.side or self._is_worth_it(target)))
        if not settled and (
            other := next(filter(self._is_worth_it, self.situation.nearest(self.me, 3)), None)
        ):
            self.target, self.reason = other, say("why.other_target")
        elif target and target.square and not self.heard.carries(self.me, target):
            goal = self.heard.goal(self.me, target, self.heard.ends[target.id])
            reason = say("why.seeks_line") if goal.by_sight else say("why.closes_in")
            self._walk(toward(self.situation, self.me, goal, self._metres), reason)

    def _travel(self) -> None:
        """Toward a weapon or the target. Someone who fights best from afar heads for a line of fire first."""
        me, target, weapons = self.me, self.target, weapons_of(self.me)
        if target is None and (errand := weapons.to_fetch(me, lying(self.scene).values())):
            self._fetch(errand[0].item.id, errand[0].square)
        elif target and target.square and me.square:
            there = self.heard.ends[target.id]
            goals = [Goal(there, target.size, weapons.blade.gear.reach)]
            afar = [Goal(there, target.size, self.scene.rules.social_range, by_sight=True)]
            if weapons.gun:
                afar.insert(0, Goal(there, target.size, weapons.gun.gear.band or 1, by_sight=True))
                afar.insert(1, line_of_fire(there, target.size))
            prefers = weapons.shooting * self.likes.shooting > weapons.melee or weapons.edge_of_words > max(
                0, self.likes.speaks_from - 1
            )
            paths = (
                toward(self.situation, me, goal, self._metres)
                for goal in (afar + goals if prefers else goals + afar)
            )
            if prefers or not goals[0].is_met(self.situation.grid, me.square, me.size):
                self._walk(next(filter(None, paths), ()), say("why.closes_in"))

    def _back_away(self) -> None:
        """A skirmisher spends up to a third of their successes on keeping their distance."""
        me, target, nearest = self.me, self.target, self.situation.nearest(self.me, 1)
        if not (target and target.square and nearest and (metres := self._metres)):
            return
        goal = self.heard.goal(me, target, self.heard.ends[target.id])
        room = self.situation.distance(me, nearest[0])
        metres = min(metres - self.left + self.left // 3, ELBOW_ROOM - room)
        struck_first = counts_before_moving(self.scene, melee=not goal.by_sight)
        from_here = struck_first and goal._replace(square=target.square).is_met(
            self.situation.grid, me.square or target.square, me.size
        )
        self._walk(away(self.situation, me, metres, None if from_here else goal), say("why.keeps_away"))

    def _threats(self, victim: Participant) -> list[tuple[Participant, int]]:
        """Those that this fighter may counter, the worst first."""
        me, scene = self.me, self.scene
        foes = (foe for foe in self.heard.aiming[victim.id] if foe.side != me.side and me.knows_of(foe))
        answered = (foe for foe in foes if counters.answers(self.announcement, foe.row.announcement))
        counterable = (foe for foe in answered if not counters.refusal(scene, me.row, foe.row))
        hits = ((foe, self.heard.hits(foe, victim) - self.counters.get(foe.id, 0)) for foe in counterable)
        return sorted((threat for threat in hits if threat[1] > 0), key=lambda threat: -threat[1])

    def _counter(self, threats: list[tuple[Participant, int]], most: int, reason: Message) -> None:
        for foe, hits in threats:
            if (count := min(hits, most, self.left)) > 0:
                self.counters[foe.id] = self.counters.get(foe.id, 0) + count
                self.left, most, self.reason = self.left - count, most - count, reason

    def _to_survive(self, victim: Participant, threats: list[tuple[Participant, int]]) -> int:
        hits = sum(hits for foe, hits in threats if foe.deals is Pile.WOUNDS)
        return hits - int((victim.left[Pile.WOUNDS] - 1) / victim.through)

    def _allies_to_shield(self) -> Iterator[tuple[Participant, list[tuple[Participant, int]]]]:
        """The allies whose attackers are within reach of a parry, with those attackers."""
        me, heard = self.me, self.heard
        reach = counters.parrying_reach(me.sheet, self.chores)
        for foe in self.situation.nearest(me, 3):
            said = heard.said.get(foe.id)
            ward = self.situation.people.get((said and said.target) or foe.row.announcement.target or 0)
            ends = (me.id, heard.ends.get(me.id), foe.id, heard.ends.get(foe.id))
            if ward and ward.side == me.side and ward is not me and self.scene.within_reach(*ends, reach):
                yield ward, [threat for threat in self._threats(ward) if threat[0] is foe]

    def _stay_alive(self, threats: list[tuple[Participant, int]]) -> None:
        """Before the action has its share. Nobody parries a blow that would fell them all the same."""
        temperament, needed = self.me.temperament, self._to_survive(self.me, threats)
        if temperament and temperament.is_reckless:
            return
        self.one_short = needed == self.left + 1
        if 0 < needed <= self.left:
            self._counter(threats, needed, say("why.parries_to_live"))
        if temperament is Temperament.CAREFUL:
            self._counter(self._threats(self.me), self.left - 1, say("why.parries_first"))
        elif temperament is Temperament.LEADER:
            for ward, theirs in self._allies_to_shield():
                if 0 < (needed := self._to_survive(ward, theirs)) <= self.left:
                    self._counter(theirs, needed, say("why.shields"))

    def _shove(self, target: Participant) -> None:
        """No farther than the fire."""
        ends = self.heard.ends
        if self.announcement.action is Action.LURE:
            self.lure_to = nearest_hazard(self.situation, target, self.main)
        row = self.me.row.but(allocation=Allocation(lure_to=self.lure_to))
        path = shove.path(self.scene, row, self.main, ends)
        if burning := [metres for metres, square in enumerate(path, 1) if square in target.hazards]:
            self.main, self.reason = burning[-1], say("why.into_hazard")

    def _act(self) -> None:
        target, needed = self.target, None
        if self.announcement.spec.needs_reach:
            if target is None or not self.heard.carries(self.me, target):
                # With no parry to pay for, it is worth trying: the target may yet come closer.
                self.main = self.left if target and not self.announcement.moves else 0
                self.left -= self.main
                return
            needed = self._to_fell(target)
        self.main, self.left = self.left, 0
        if target and self.announcement.action in shove.ACTIONS:
            self._shove(target)
        if needed is not None and needed > 0:
            self.one_short |= needed == self.main + 1
            if self.main >= needed and not self.counters:
                self.reason = say("why.finishes")
        if self.main and (self.reason is None or self.reason == say("why.closes_in")):
            self.reason = say("why.closes_and_strikes") if self.path else say("why.all_in")

    def _tidy_up(self) -> None:
        """Successes that nothing else wants put a weapon in hand, or a shield back on the arm."""
        sheet, weapons, handled = self.me.sheet, weapons_of(self.me), {chore.item for chore in self.chores}
        wanted: list[Arm | Piece] = [
            option.arm for option in (weapons.gun, weapons.blade) if option and option.arm
        ]
        shields = sheet.wearing(Slot.SHIELD)
        if not any(shield.carry is Carry.DRAWN for shield in shields):
            wanted += [
                s for s in shields if s.carry is Carry.DROPPED and passes_by(self.scene, sheet.id, s.id)
            ][:1]
        for item in wanted:
            chore = None if item.id in handled else TO_WIELD.get(item.carry)
            if chore and self._pay(SideCost(chore=chore, item=item.id)):
                self.reason = self.reason or say("why.draws")

    def spend(self) -> Allocation:
        me, announcement, action = self.me, self.announcement, self.announcement.action
        if me.square:
            self.heard.ends[me.id] = self.heard.ends[me.id] if action is Action.CHARGE else me.square
        armed = self._get_ready()
        if me.square in me.hazards:
            self._leave_hazard()
        if action is Action.FLEE:
            reason = say("why.panics") if RuleState.PANICKED in me.sheet.states else say("why.keeps_away")
            self._walk(away(self.situation, me, self._metres), reason)
        elif action is Action.MOVE:
            self._travel()
        elif announcement.spec.needs_reach:
            self._choose_target()
            if self.likes.preys and armed:
                self._back_away()
        may_counter = announcement.attribute in counters.COUNTERING
        if may_counter:
            self._stay_alive(self._threats(me))
        if announcement.spec.has_main and armed:
            self._act()
        if self.left and may_counter:
            self._counter(self._threats(me), self.left, self.reason or say("why.parries"))
            for _, theirs in self._allies_to_shield() if self.left else ():
                self._counter(theirs, self.left, self.reason or say("why.shields"))
        if self.left:
            self._tidy_up()
        target = self.target.id if self.target and self.target.id != announcement.target else None
        return UNSPENT.but(
            main=self.main,
            target=target,
            path=self.path,
            lure_to=self.lure_to,
            counters=self.counters or EMPTY,
            side_costs=tuple(self.chores),
            by_hand=True,
        )


def plan(heard: Declarations, me: Participant, may_buy: bool = True) -> tuple[Allocation, Message, bool]:
    """The allocation, its reason, and whether it counts on a success bought with Volonté."""
    row, spender = me.row, Spender(heard, me, me.row.budget)
    allocation = spender.spend()
    spare = me.spare_willpower - (is_exhausted(me.sheet))
    can_buy = row.roll and not row.roll.bought and spare >= spender.likes.keeps_willpower
    if spender.one_short and may_buy and can_buy:
        richer = Spender(heard, me, row.budget + 1)
        allocation = richer.spend()
        return allocation, say("why.willpower", reason=richer.reason or say("why.all_in")), True
    idle = say("why.nothing_useful" if row.budget else "why.no_success")
    return allocation, spender.reason or idle, False
