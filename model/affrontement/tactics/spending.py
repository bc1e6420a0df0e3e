"""Adaptation: each in turn shares out their successes, knowing the dice rolled and what was said before."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator

from model.affrontement.actions import Action
from model.affrontement.allocating import (
    STAND,
    counter_refusal,
    free_metres,
    movement_refusal,
    price,
    readying,
)
from model.affrontement.cards import Pile
from model.affrontement.fight import Allocation, Chore, SideCost
from model.affrontement.forecast import intended_path, parrying_reach
from model.affrontement.gear import Arm, Carry, Piece
from model.affrontement.ground import lying, passes_by
from model.affrontement.sheet import Condition
from model.affrontement.tactics.footwork import away, toward
from model.affrontement.tactics.kit import Kit, line_of_fire
from model.affrontement.tactics.survey import Figure, Survey
from model.affrontement.tactics.temper import TEMPERS
from model.affrontement.traits import Trait
from model.board.door_paths import Goal
from model.board.grid import Square
from model.board.pathfinding import Path
from model.core.messages import Message, say
from model.core.state import Temperament

# In metres: how far a skirmisher likes to be from the nearest enemy.
ELBOW_ROOM = 4


class Round:
    """What has been said so far. An allocation is unknown to the others until its turn to speak."""

    def __init__(self, survey: Survey) -> None:
        self.survey, self.scene = survey, survey.scene
        self.said: dict[int, Allocation] = {}
        self.ends: dict[int, Square] = dict(survey.squares)
        self.countered = Counter[int]()
        # By target.
        self.aiming = defaultdict[int | None, list[Figure]](list)
        for figure in survey.figures.values():
            if figure.row.acting and figure.row.announcement.rolls:
                self.aiming[figure.row.announcement.target].append(figure)
                if figure.row.announcement.action is Action.CHARGE:
                    self._going(figure, intended_path(self.scene, figure.row))

    def _going(self, figure: Figure, path: Path) -> None:
        if path and figure.square:
            self.ends[figure.id] = path[-1]
            self.survey.claim(figure, path[-1])

    def hear(self, figure: Figure, allocation: Allocation) -> None:
        self.said[figure.id], announced = allocation, figure.row.announcement.target
        self.countered.update(allocation.counters)
        self._going(figure, allocation.path)
        if allocation.target not in (None, announced):
            self.aiming[announced].remove(figure)
            self.aiming[allocation.target].append(figure)

    def goal(self, figure: Figure, target: Figure, there: Square) -> Goal:
        announcement = figure.row.announcement
        if announcement.rule.span is None:
            return Goal(there, target.size, 1)
        if (reach := self.scene.reach(figure.id, announcement)) is None:
            return line_of_fire(there, target.size)
        return Goal(there, target.size, reach, announcement.rule.by_sight)

    def carries(self, figure: Figure, target: Figure) -> bool:
        """Whether the action reaches, as far as anyone can yet tell."""
        if figure.square is None or target.square is None:
            return True
        grid, goal = self.survey.grid, self.goal(figure, target, self.ends[target.id])
        if goal.is_met(grid, self.ends[figure.id], figure.size):
            return True
        before_counts = goal.by_sight or not self.scene.rules.reach_after_only
        return before_counts and goal._replace(square=target.square).is_met(grid, figure.square, figure.size)

    def hits(self, figure: Figure, target: Figure) -> int:
        """The successes to be feared from that action, less the counters already set against it."""
        row, said, gap = figure.row, self.said.get(figure.id), 0
        if not self.carries(figure, target):
            if said or not row.announcement.moves:
                return 0
            gap = max(
                1, self.survey.distance(figure, target) - (self.scene.reach(row.id, row.announcement) or 99)
            )
        rolled = row.budget - gap if row.roll else round(figure.menace(gap))
        return max(0, (said.main if said else rolled) - self.countered[figure.id])


class Purse:
    """One fighter's successes, spent in order: chores, movement, survival, the action, then the rest."""

    def __init__(self, round: Round, me: Figure, budget: int) -> None:
        self.round, self.survey, self.scene, self.me, self.left = round, round.survey, round.scene, me, budget
        self.announcement, self.temper = me.row.announcement, TEMPERS[me.temperament]
        self.target = self.survey.figures.get(self.announcement.target or 0)
        self.chores: list[SideCost] = []
        self.path: Path = ()
        self.main = 0
        self.counters: dict[int, int] = {}
        self.reason: Message | None = None
        # One success more would keep them standing, or put an enemy out.
        self.one_short = False

    def _pay(self, chore: SideCost) -> bool:
        if (cost := price(self.me.sheet, chore)) > self.left:
            return False
        self.chores.append(chore)
        self.left -= cost
        return True

    @property
    def _metres(self) -> int:
        """That what is left would pay for."""
        if self.path or movement_refusal(self.scene, self.me.row, Allocation(side_costs=tuple(self.chores))):
            return 0
        return self.left + free_metres(self.scene, self.me.id)

    def _walk(self, path: Path, reason: Message) -> None:
        if path and self.me.square:
            metres = self.scene.grid_for(self.me.id).cost((self.me.square, *path))
            self.left -= max(0, metres - free_metres(self.scene, self.me.id))
            self.path, self.reason, self.round.ends[self.me.id] = path, reason, path[-1]

    def _fetch(self, item: int, square: Square) -> bool:
        if not passes_by(self.scene, self.me.id, item):
            self._walk(toward(self.survey, self.me, Goal(square, 1, 1), self._metres), say("why.picks_up"))
        chore = SideCost(chore=Chore.PICK_UP, item=item)
        if taken := passes_by(self.scene, self.me.id, item, self.path) and self._pay(chore):
            self.reason = say("why.picks_up")
        return taken

    def _get_ready(self) -> bool:
        """Says whether the announced weapon is in hand."""
        if self.me.prone and self._pay(STAND):
            self.reason = say("why.stands")
        if (needed := readying(self.me.sheet, self.announcement)) is None:
            return True
        if thing := lying(self.scene).get(needed.item or 0):
            return self._fetch(thing.item.id, thing.square)
        return self._pay(needed)

    def _pile(self, figure: Figure) -> Pile | None:
        """The cards that their action deals."""
        if self.scene.wounds(action := figure.row.announcement.action):
            return Pile.WOUNDS
        return Pile.DISTURBANCES if action is Action.DISTURB else None

    def _to_fell(self, foe: Figure) -> int | None:
        """The successes that should put that enemy out, after those that allies have said they give."""
        if (pile := self._pile(self.me)) is None or foe.side == self.me.side:
            return None
        if pile is Pile.DISTURBANCES and self.scene.rules.one_disturbance:
            return None
        others = (o for o in self.round.aiming[foe.id] if o.id in self.round.said and o.side == self.me.side)
        given = sum(self.round.hits(o, foe) for o in others if self._pile(o) is pile)
        needed = math.ceil(foe.left[pile] / (foe.through if pile is Pile.WOUNDS else 1))
        return needed + self.round.countered[self.me.id] - given

    def _is_worth_it(self, foe: Figure) -> bool:
        deaf = self.announcement.action is Action.DISTURB and Condition.INSENSIBLE in foe.sheet.conditions
        if deaf or foe.frailty <= 0 or not self.round.carries(self.me, foe):
            return False
        # One to spare, since a counter may yet come.
        return (needed := self._to_fell(foe)) is None or needed >= 0

    def _take_aim(self) -> None:
        """Someone else in reach is better than a walk, or than someone who is done for."""
        target = self.target
        settled = not self._pile(self.me) or (
            target and (target.side == self.me.side or self._is_worth_it(target))
        )
        if not settled and (other := next(filter(self._is_worth_it, self.survey.nearest(self.me, 3)), None)):
            self.target, self.reason = other, say("why.other_target")
        elif target and target.square and not self.round.carries(self.me, target):
            goal = self.round.goal(self.me, target, self.round.ends[target.id])
            reason = say("why.seeks_line") if goal.by_sight else say("why.closes_in")
            self._walk(toward(self.survey, self.me, goal, self._metres), reason)

    def _travel(self) -> None:
        """Whoever fights best from afar stops as soon as they have a line, unless that is where they are."""
        me, target, kit = self.me, self.target, Kit(self.me)
        if target is None and (errand := kit.to_fetch(lying(self.scene).values())):
            self._fetch(errand[0].item.id, errand[0].square)
        elif target and target.square and me.square:
            there = self.round.ends[target.id]
            goals = [Goal(there, target.size, kit.blade.gear.reach)]
            afar = [Goal(there, target.size, self.scene.rules.social_range, by_sight=True)]
            if kit.gun:
                afar.insert(0, Goal(there, target.size, kit.gun.gear.band or 1, by_sight=True))
                afar.insert(1, line_of_fire(there, target.size))
            prefers = kit.shooting * self.temper.shooting > kit.melee or kit.eloquence > max(
                0, self.temper.speaks_from - 1
            )
            paths = (
                toward(self.survey, me, goal, self._metres)
                for goal in (afar + goals if prefers else goals + afar)
            )
            if prefers or not goals[0].is_met(self.survey.grid, me.square, me.size):
                self._walk(next(filter(None, paths), ()), say("why.closes_in"))

    def _back_away(self) -> None:
        """A skirmisher gives up to a third of a good roll for it."""
        me, target, nearest = self.me, self.target, self.survey.nearest(self.me, 1)
        if not (target and target.square and nearest and (metres := self._metres)):
            return
        goal, room = (
            self.round.goal(me, target, self.round.ends[target.id]),
            self.survey.distance(me, nearest[0]),
        )
        metres = min(metres - self.left + self.left // 3, ELBOW_ROOM - room)
        struck_first = goal.by_sight or not self.scene.rules.reach_after_only
        from_here = struck_first and goal._replace(square=target.square).is_met(
            self.survey.grid, me.square or target.square, me.size
        )
        self._walk(away(self.survey, me, metres, None if from_here else goal), say("why.keeps_away"))

    def _threats(self, victim: Figure) -> list[tuple[Figure, int]]:
        """Those that this fighter may counter, the worst first."""
        me, scene = self.me, self.scene
        foes = (foe for foe in self.round.aiming[victim.id] if foe.side != me.side and me.knows_of(foe))
        counterable = (foe for foe in foes if not counter_refusal(scene, me.row, foe.row))
        hits = ((foe, self.round.hits(foe, victim) - self.counters.get(foe.id, 0)) for foe in counterable)
        return sorted((threat for threat in hits if threat[1] > 0), key=lambda threat: -threat[1])

    def _counter(self, threats: list[tuple[Figure, int]], most: int, reason: Message) -> None:
        for foe, hits in threats:
            if (count := min(hits, most, self.left)) > 0:
                self.counters[foe.id] = self.counters.get(foe.id, 0) + count
                self.left, most, self.reason = self.left - count, most - count, reason

    def _to_survive(self, victim: Figure, threats: list[tuple[Figure, int]]) -> int:
        hits = sum(hits for foe, hits in threats if self._pile(foe) is Pile.WOUNDS)
        return hits - int((victim.left[Pile.WOUNDS] - 1) / victim.through)

    def _wards(self) -> Iterator[tuple[Figure, list[tuple[Figure, int]]]]:
        """The allies whose attackers are within reach of a parry, with those attackers."""
        me, round = self.me, self.round
        reach = parrying_reach(self.scene, me.row.but(allocation=Allocation(side_costs=tuple(self.chores))))
        for foe in self.survey.nearest(me, 3):
            said = round.said.get(foe.id)
            ward = self.survey.figures.get((said and said.target) or foe.row.announcement.target or 0)
            ends = (me.id, round.ends.get(me.id), foe.id, round.ends.get(foe.id))
            if ward and ward.side == me.side and ward is not me and self.scene.within_reach(*ends, reach):
                yield ward, [threat for threat in self._threats(ward) if threat[0] is foe]

    def _stay_alive(self, threats: list[tuple[Figure, int]]) -> None:
        """Before the action has its share. Nobody parries a blow that would fell them all the same."""
        temperament, needed = self.me.temperament, self._to_survive(self.me, threats)
        if temperament is Temperament.BRUTE:
            return
        self.one_short = needed == self.left + 1
        if 0 < needed <= self.left:
            self._counter(threats, needed, say("why.parries_to_live"))
        if temperament is Temperament.CAREFUL:
            self._counter(self._threats(self.me), self.left - 1, say("why.parries_first"))
        elif temperament is Temperament.LEADER:
            for ward, theirs in self._wards():
                if 0 < (needed := self._to_survive(ward, theirs)) <= self.left:
                    self._counter(theirs, needed, say("why.shields"))

    def _act(self) -> None:
        target, needed = self.target, None
        if self.announcement.rule.needs_reach:
            if target is None or not self.round.carries(self.me, target):
                # With no parry to pay for, it is worth trying: the target may yet come closer.
                self.main = self.left if target and not self.announcement.moves else 0
                self.left -= self.main
                return
            needed = self._to_fell(target)
        self.main, self.left = self.left, 0
        if needed is not None and needed > 0:
            self.one_short |= needed == self.main + 1
            if self.main >= needed and not self.counters:
                self.reason = say("why.finishes")
        if self.main and (self.reason is None or self.reason == say("why.closes_in")):
            self.reason = say("why.closes_and_strikes") if self.path else say("why.all_in")

    def _tidy_up(self) -> None:
        """Successes that nothing else wants put a weapon in hand, or a shield back on the arm."""
        sheet, kit, handled = self.me.sheet, Kit(self.me), {chore.item for chore in self.chores}
        wanted: list[Arm | Piece] = [means.arm for means in (kit.gun, kit.blade) if means and means.arm]
        bare_arm = not any(shield.carry is Carry.DRAWN for shield in sheet.shields)
        shields = [
            s for s in sheet.shields if s.carry is Carry.DROPPED and passes_by(self.scene, sheet.id, s.id)
        ]
        for item in [*wanted, *shields[:bare_arm]]:
            chore = SideCost(chore=Chore.PICK_UP if item.carry is Carry.DROPPED else Chore.DRAW, item=item.id)
            if item.carry is not Carry.DRAWN and item.id not in handled and self._pay(chore):
                self.reason = self.reason or say("why.draws")

    def spend(self) -> Allocation:
        me, announcement, action = self.me, self.announcement, self.announcement.action
        if me.square:
            self.round.ends[me.id] = self.round.ends[me.id] if action is Action.CHARGE else me.square
        armed = self._get_ready()
        if action is Action.FLEE:
            reason = say("why.panics") if Condition.PANICKED in me.sheet.conditions else say("why.keeps_away")
            self._walk(away(self.survey, me, self._metres), reason)
        elif action is Action.MOVE:
            self._travel()
        elif announcement.rule.needs_reach:
            self._take_aim()
            if self.temper.preys and armed:
                self._back_away()
        counters = announcement.attribute in (Trait.DEXTERITY, Trait.STAMINA, Trait.WITS)
        if counters:
            self._stay_alive(self._threats(me))
        if announcement.rule.has_main and armed:
            self._act()
        if self.left and counters:
            self._counter(self._threats(me), self.left, self.reason or say("why.parries"))
            for _, theirs in self._wards() if self.left else ():
                self._counter(theirs, self.left, self.reason or say("why.shields"))
        if self.left:
            self._tidy_up()
        target = self.target.id if self.target and self.target.id != announcement.target else None
        return Allocation(
            main=self.main,
            target=target,
            path=self.path,
            counters=self.counters,
            side_costs=tuple(self.chores),
            by_hand=True,
        )


def plan(round: Round, me: Figure) -> tuple[Allocation, Message, bool]:
    """The allocation, its reason, and whether it counts on a success bought with Volonté."""
    row, purse = me.row, Purse(round, me, me.row.budget)
    allocation = purse.spend()
    spare = me.spare_willpower - (me.sheet.endurance < 0)
    if (
        purse.one_short
        and row.roll
        and not row.roll.bought
        and spare >= TEMPERS[me.temperament].keeps_willpower
    ):
        richer = Purse(round, me, row.budget + 1)
        allocation = richer.spend()
        return allocation, say("why.willpower", reason=richer.reason or say("why.all_in")), True
    return (
        allocation,
        purse.reason or (say("why.nothing_useful") if row.budget else say("why.no_success")),
        False,
    )
