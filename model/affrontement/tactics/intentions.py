"""Annonce: every sensible intention is given a worth, and the best legal one is announced.

A worth of 1 is about one enemy put out. No enemy's announcement is read, nor the facing that gives it away.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from model.affrontement.actions import LONGEST_THROW, Action
from model.affrontement.announcing import refusals
from model.affrontement.cards import Pile
from model.affrontement.charge import run_difficulty
from model.affrontement.fight import LONGEST_RUN, SHORTEST_RUN, Announcement, Modifier
from model.affrontement.gear import Carry
from model.affrontement.gifts import Gift
from model.affrontement.ground import lying
from model.affrontement.modifiers import applied
from model.affrontement.roll import BASE_DIFFICULTY, EASIEST, HARDEST, Twist
from model.affrontement.sheet import Condition
from model.affrontement.tactics.footwork import toward
from model.affrontement.tactics.kit import Kit, best_pool, line_of_fire
from model.affrontement.tactics.survey import Figure, Survey
from model.affrontement.tactics.temper import TEMPERS
from model.affrontement.traits import Trait
from model.board.door_paths import Goal
from model.board.pathfinding import Path
from model.core.messages import Message, say
from model.core.state import Temperament

CONSIDERED = 3
# The worth of a turn spent coming closer, which any real blow beats.
PROGRESS = 0.11
# In metres: an enemy this near can strike within the turn.
NEAR = 3
# In metres: as far as a good roll goes.
LONG_STRIDE = 5
_GIVEAWAYS = (Modifier.FLANK, Modifier.BEHIND, Modifier.PINCER)


class Option(NamedTuple):
    worth: float
    reason: Message
    action: Action
    pool: tuple[Trait, Trait | None] = (Trait.DEXTERITY, None)
    foe: Figure | None = None
    weapon: int | None = None
    cards: float = 0  # that the foe should take
    way: Path = ()

    @property
    def announcement(self) -> Announcement:
        return _announcement(self.action, self.pool, self.foe.id if self.foe else None, self.weapon)


@lru_cache(maxsize=4096)
def _announcement(
    action: Action, pool: tuple[Trait, Trait | None], target: int | None, weapon: int | None
) -> Announcement:
    return Announcement(action=action, attribute=pool[0], ability=pool[1], target=target, weapon=weapon)


class Council:
    """What allies tell one another as they choose. Each side reads only its own part."""

    def __init__(self, survey: Survey) -> None:
        self.survey, self.things = survey, list(lying(survey.scene).values())
        self.held = {figure.row.holds for figure in survey.figures.values()}
        self.numbers = Counter(figure.side for figure in survey.standing)
        self.promised = defaultdict[tuple[int, int, Pile], float](float)
        self.marks: dict[int, Figure] = {}

    def note(self, me: Figure, choice: Option) -> None:
        if choice.foe:
            pile = Pile.DISTURBANCES if choice.action is Action.DISTURB else Pile.WOUNDS
            self.promised[me.side, choice.foe.id, pile] += choice.cards
        if me.temperament is Temperament.LEADER and me.side not in self.marks:
            nearest = self.survey.nearest(me, CONSIDERED)
            if mark := choice.foe or min(nearest, key=lambda foe: foe.frailty, default=None):
                self.marks[me.side] = mark


class Mind:
    def __init__(self, council: Council, me: Figure) -> None:
        self.council, self.survey, self.scene, self.me = council, council.survey, me.scene, me
        self.kit, self.temper, self.mark = Kit(me), TEMPERS[me.temperament], council.marks.get(me.side)
        self.nearest = self.survey.nearest(me, CONSIDERED)
        self.close = [foe for foe in self.nearest if self.survey.distance(me, foe) <= NEAR]
        if me.square is None:
            # With no board, the enemies are shared out.
            self.close = self.close[: max(1, len(self.survey.foes(me)) // council.numbers[me.side])]

    def choose(self) -> Option:
        options = sorted(self._options(), key=lambda option: -option.worth)
        legal = (option for option in options if not refusals(self.scene, self.me.id, option.announcement))
        # After a charge one must strike, even when the only enemy in reach is one that nobody has noticed.
        return next(legal, None) or self._blindly()

    def _blindly(self) -> Option:
        foe, blade = self.survey.figures[self.scene.enemies(self.me.id)[0]], self.kit.blade
        return Option(
            0, say("why.follows_through"), Action.STRIKE, (Trait.STRENGTH, blade.ability), foe, blade.id
        )

    def _options(self) -> Iterator[Option]:
        me, foes = self.me, self.survey.foes(self.me)
        yield Option(0, say("why.no_way") if foes else say("why.sees_nobody"), Action.PASS)
        yield from self._breath()
        if Condition.PANICKED in me.sheet.conditions:
            yield Option(0.01, say("why.cowers"), Action.PASS)
            if self.close or me.prone:
                yield Option(2, say("why.panics"), Action.FLEE, best_pool(me, Action.FLEE))
            return
        yield from self._predicaments()
        extras = (self.mark, foes[0] if foes and self.temper.preys else None)
        targets = dict.fromkeys(foe for foe in (*self.nearest, *extras) if foe)
        options = [option for foe in targets for option in self._against(foe)]
        yield from self._for_the_side() if options else ()
        yield from options or self._farther_afield()

    def _against(self, foe: Figure) -> Iterator[Option]:
        yield from self._blows(foe)
        yield from self._shots(foe)
        if self.kit.eloquence >= self.temper.speaks_from:
            yield from self._words(foe, 1 if self.kit.eloquence > 0 else 0.65)

    def _farther_afield(self) -> Iterator[Option]:
        """The nearest cannot be got at: anyone who can be, or else insults and whatever can be thrown."""
        me = self.me
        if (trail := self.survey.trail(me)) and (foe := trail[0]).square:
            if self._is_jammed(Goal(foe.square, foe.size, 1), trail[1]):
                yield from self._against(foe)
            elif trail[1]:
                yield self._going(foe, trail[1], say("why.closes_in"))
        for foe in self.nearest:
            yield from self._words(foe, 0.2)
            near = self.survey.distance(me, foe) <= LONGEST_THROW
            if near and self.scene.rules.wits_wound and self._way(foe, LONGEST_THROW, by_sight=True) == ():
                pool = best_pool(me, Action.THROW)
                difficulty = self._difficulty(_announcement(Action.THROW, pool, foe.id, None))
                cards = me.expects(me.dice(*pool), difficulty) * foe.through
                yield Option(
                    0.2 * self._harm(foe, Pile.WOUNDS, cards), say("why.throws"), Action.THROW, pool, foe
                )
        # Two who stand on either side of a doorway may each be what keeps the other out.
        if self.close and me.square and me.row.last_action is not Action.FLEE:
            yield Option(0.001, say("why.makes_room"), Action.FLEE, best_pool(me, Action.FLEE))

    def _way(self, foe: Figure, reach: int | None, by_sight: bool = False) -> Path | None:
        if self.me.square is None or foe.square is None:
            return ()
        goal = Goal(foe.square, foe.size, reach, by_sight) if reach else line_of_fire(foe.square, foe.size)
        way = self.survey.pathfinder.way(self.me.square, self.me.size, goal)
        return None if way and self._is_jammed(goal, way) else way

    def _is_jammed(self, goal: Goal, way: Path) -> bool:
        """Having stood still for a turn, they check that bodies, the fallen too, leave a way through."""
        me, survey = self.me, self.survey
        if not way or me.row.moved or me.row.last_action is None or survey.is_free(me, way[:LONG_STRIDE][-1]):
            return False
        at_a_door = me.square and survey.pathfinder.door_across(me.square, me.size, way)
        return not at_a_door and not toward(survey, me, goal, LONG_STRIDE)

    def _appeal(self, foe: Figure) -> float:
        prey = self.temper.preys and foe.frailty == self.survey.foes(self.me)[0].frailty
        return (1.5 if foe is self.mark else 1) * (1.5 if prey else 1)

    def _harm(self, foe: Figure, pile: Pile, cards: float) -> float:
        """Cards count for more on someone near to falling, unless allies are already seeing to it."""
        left = foe.left[pile] - self.council.promised[self.me.side, foe.id, pile]
        worth = 0.7 * min(1, cards / max(1, left)) + 0.04 * cards
        return self._appeal(foe) * (worth if left > -1 else 0.3 * worth)

    def _why(self, foe: Figure, pile: Pile, cards: float, plainly: Message) -> Message:
        if foe is self.mark:
            return say("why.leaders_target")
        if cards >= foe.left[pile]:
            return say("why.finishes")
        if self.me.temperament is Temperament.LEADER and self.council.numbers[self.me.side] > 1:
            return say("why.shows_target")
        foes = self.survey.foes(self.me)
        weakest = self.temper.preys and foe.frailty == foes[0].frailty < foes[-1].frailty
        return say("why.weakest") if weakest else plainly

    def _difficulty(self, announcement: Announcement) -> int:
        modifiers = applied(self.scene, self.me.id, announcement).items()
        total = BASE_DIFFICULTY + sum(value for modifier, value in modifiers if modifier not in _GIVEAWAYS)
        return min(HARDEST, max(EASIEST, total))

    def _steps(self, way: Path) -> int:
        """In successes."""
        return max(0, len(way) - self.me.sheet.rank(Gift.QUICK_STEPS))

    def _progress(self, foe: Figure, way: Path) -> float:
        return PROGRESS * self._appeal(foe) / (1 + len(way) / 15) if way else 0

    def _going(self, foe: Figure, way: Path, reason: Message, weight: float = 1) -> Option:
        pool = best_pool(self.me, Action.MOVE)
        return Option(weight * self._progress(foe, way), reason, Action.MOVE, pool, foe, way=way)

    def _blows(self, foe: Figure) -> Iterator[Option]:
        me, blade, temper = self.me, self.kit.blade, self.temper
        if (way := self._way(foe, blade.gear.reach)) is None:
            return
        nimble, strong = (Trait.DEXTERITY, blade.ability), (Trait.STRENGTH, blade.ability)
        spent, difficulty = blade.price + me.prone, BASE_DIFFICULTY
        if foe.sheet.conditions or foe.id in self.council.held:
            difficulty = self._difficulty(_announcement(Action.ATTACK, nimble, foe.id, blade.id))
        plainly = say("why.closes_in") if way else say("why.in_reach")
        if me.prone:
            plainly = say("why.stands")
        elif blade.arm and blade.arm.carry is Carry.DROPPED:
            plainly = say("why.picks_up")
        if not way:
            cards = (me.expects(me.dice(*strong), difficulty, spent) + (me.row.reserve or 0)) * foe.through
            reason = self._why(foe, Pile.WOUNDS, cards, plainly if spent else say("why.hits_hard"))
            reason = reason if me.row.reserve is None else say("why.follows_through")
            worth = temper.force * self._harm(foe, Pile.WOUNDS, cards) + 0.02
            yield Option(worth, reason, Action.STRIKE, strong, foe, blade.id, cards)
        else:
            yield from self._charge(foe, strong)
        dice, steps = me.dice(*nimble), self._steps(way)
        # The enemy may come part of the way.
        if steps > me.expects(dice, spent=spent) + NEAR:
            yield self._going(foe, way, say("why.closes_in"), temper.melee)
            return
        cards = me.expects(dice, difficulty, spent + steps) * foe.through
        worth = temper.melee * (self._harm(foe, Pile.WOUNDS, cards) + self._progress(foe, way)) + 0.02
        yield Option(
            worth,
            self._why(foe, Pile.WOUNDS, cards, plainly),
            Action.ATTACK,
            nimble,
            foe,
            blade.id,
            cards,
            way,
        )

    def _charge(self, foe: Figure, strong: tuple[Trait, Trait]) -> Iterator[Option]:
        """Not twice running: two who charge each other could change places for ever."""
        me, run = self.me, self.survey.distance(self.me, foe) - 1
        if not SHORTEST_RUN <= run <= LONGEST_RUN or me.row.last_action is Action.CHARGE or self.close:
            return
        if me.sheet.usable(Trait.STRENGTH) + self.temper.charges > me.sheet.usable(Trait.DEXTERITY):
            pool = best_pool(me, Action.CHARGE)
            reserve = me.expects(
                me.dice(*pool), min(HARDEST, BASE_DIFFICULTY + run_difficulty(self.scene, run))
            )
            cards = (me.expects(me.dice(*strong)) + reserve) * foe.through
            worth = self.temper.force * (PROGRESS + 0.4 * self._harm(foe, Pile.WOUNDS, cards))
            yield Option(worth, say("why.charges"), Action.CHARGE, pool, foe)

    def _shots(self, foe: Figure) -> Iterator[Option]:
        me, gun, weight = self.me, self.kit.gun, self.temper.shooting
        if gun is None or (way := self._way(foe, None)) is None:
            return
        pool = (Trait.DEXTERITY, gun.ability)
        dice, spent = me.dice(*pool) + me.row.turns_aimed(foe.id), gun.price + me.prone + self._steps(way)
        if not self.kit.loaded:
            worth = (
                weight
                * self._harm(foe, Pile.WOUNDS, me.expects(dice) * foe.through)
                * (0.3 if self.close else 0.65)
            )
            if gun.arm and gun.arm.carry is Carry.DRAWN:
                yield Option(worth, say("why.reloads"), Action.RELOAD, weapon=gun.id)
            else:
                yield Option(worth / 2, say("why.draws"), Action.DEFEND, best_pool(me, Action.DEFEND))
            return
        if self._steps(way) > me.expects(dice) + NEAR:
            yield self._going(foe, way, say("why.seeks_line"), weight * self.kit.shooting / self.kit.melee)
            return
        difficulty = self._difficulty(_announcement(Action.SHOOT, pool, foe.id, gun.id))
        cards = me.expects(dice, difficulty, spent) * foe.through
        worth = weight * (self._harm(foe, Pile.WOUNDS, cards) + self._progress(foe, way)) + 0.02
        reason = say("why.seeks_line") if way else self._why(foe, Pile.WOUNDS, cards, say("why.clear_shot"))
        yield Option(worth, reason, Action.SHOOT, pool, foe, gun.id, cards, way)
        patient = me.temperament is Temperament.CAREFUL or (gun.arm and gun.arm.sight)
        if (
            patient
            and not (way or me.row.aim or me.prone)
            and self.survey.distance(me, self.nearest[0]) > 2 * NEAR
        ):
            yield Option(1.1 * worth, say("why.aims"), Action.AIM, foe=foe, weapon=gun.id)

    def _words(self, foe: Figure, weight: float) -> Iterator[Option]:
        me, rules = self.me, self.scene.rules
        if Condition.INSENSIBLE in foe.sheet.conditions:
            return
        if way := self._way(foe, rules.social_range, by_sight=True):
            yield self._going(foe, way, say("why.closes_in"), weight)
        elif way is not None:
            dice = me.dice(*self.kit.taunt)
            cards = me.expects(dice, spent=me.prone)
            cards -= me.expects(dice, spent=me.prone + 1) if rules.one_disturbance else 0
            plainly = say("why.words") if self.kit.eloquence >= 0 else say("why.taunts")
            reason, worth = (
                self._why(foe, Pile.DISTURBANCES, cards, plainly),
                self._harm(foe, Pile.DISTURBANCES, cards),
            )
            yield Option(weight * worth, reason, Action.DISTURB, self.kit.taunt, foe, cards=cards)

    def _breath(self) -> Iterator[Option]:
        """Resting at 0 gives it all back. Below, it gives back 1, and going on costs Volonté."""
        endurance, spent = self.me.sheet.endurance, self.me.sheet.endurance_spent
        if endurance < 0 and self.me.spare_willpower < self.temper.keeps_willpower:
            yield Option(3, say("why.exhausted"), Action.PASS)
        elif endurance <= 0 and self.temper.rests:
            yield Option(0.6 if endurance == 0 else 0.3, say("why.breathless"), Action.PASS)
        elif endurance <= self.temper.rests and spent > endurance and not self.close:
            yield Option(0.25, say("why.lull"), Action.PASS)

    def _predicaments(self) -> Iterator[Option]:
        me, last, temper = self.me, self.me.row.last_action, self.temper
        if me.id in self.council.held:
            yield Option(1, say("why.held"), Action.BREAK_FREE, (Trait.WITS, Trait.DEXTERITY))
        held = self.survey.figures.get(me.row.holds or 0)
        if held and any(self.survey.distance(friend, held) <= NEAR for friend in self.survey.friends(me)):
            yield Option(0.8, say("why.holds_on"), Action.GRAPPLE, best_pool(me, Action.GRAPPLE), held)
        if me.prone:
            yield Option(0.015, say("why.stands"), Action.MOVE, best_pool(me, Action.MOVE))
        if errand := self.kit.to_fetch(self.council.things):
            worth = 0.45 / (1 + len(errand[1]) / 4) / (2 if last is Action.MOVE and self.close else 1)
            yield Option(worth, say("why.picks_up"), Action.MOVE, best_pool(me, Action.MOVE), way=errand[1])
        # Never twice running, so that no fight is spent backing away.
        if not self.close or last in (Action.DEFEND, Action.TAKE_BLOW, Action.FLEE):
            return
        if temper.preys and self.kit.gun and not self.kit.loaded and me.square:
            yield Option(0.4, say("why.keeps_away"), Action.FLEE, best_pool(me, Action.FLEE))
        danger = sum(foe.menace(self.survey.distance(me, foe) - 1) for foe in self.close) * me.through
        if danger * temper.fear >= me.left[Pile.WOUNDS]:
            guard = max(Action.DEFEND, Action.TAKE_BLOW, key=lambda action: me.dice(*best_pool(me, action)))
            # Alone, there is nobody to gain time for.
            worth = 0.25 * temper.fear / (1 if self.council.numbers[me.side] > 1 else 1.5)
            yield Option(worth, say("why.defends"), guard, best_pool(me, guard))

    def _for_the_side(self) -> Iterator[Option]:
        me, radius = self.me, self.scene.rules.panache_radius
        if me.temperament is not Temperament.LEADER or me.row.last_action is Action.RALLY or not self.nearest:
            return
        # It lasts one turn, so it is kept for when blows are about to fall.
        if self.survey.distance(me, self.nearest[0]) <= 4 * NEAR:
            near = (
                friend for friend in self.survey.friends(me) if self.survey.distance(me, friend) <= radius
            )
            if count := sum(Twist.EXPLODE not in friend.row.panache for friend in near):
                worth = min(0.6, (0.12 if self.close else 0.25) * count)
                yield Option(worth, say("why.rallies"), Action.RALLY, best_pool(me, Action.RALLY))
