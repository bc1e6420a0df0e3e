"""Annonce: every sensible intention is given a worth, and the best legal one is announced.

A worth of 1 is about one enemy put out. No enemy's announcement is read, nor the facing that gives it away.
"""

from collections.abc import Iterator

from model.affrontement.rules import disturb, panache
from model.affrontement.rules.aim import turns_aimed
from model.affrontement.rules.blows import pile_dealt
from model.affrontement.rules.charge import LONGEST_RUN, SHORTEST_RUN, run_difficulty
from model.affrontement.rules.endurance import is_exhausted
from model.affrontement.rules.improvised_weapon import LONGEST_THROW
from model.affrontement.rules.modifiers import applied
from model.affrontement.rules.movement import price_of
from model.affrontement.rules.turn.announcing import refusals
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Pile
from model.affrontement.state.fight import Announcement, Modifier
from model.affrontement.state.gear import Carry
from model.affrontement.state.roll import BASE_DIFFICULTY, difficulty_with
from model.affrontement.state.sheet import RuleState
from model.affrontement.state.traits import Gift, Trait
from model.affrontement.tactics.manoeuvres import Manoeuvres
from model.affrontement.tactics.movement import toward
from model.affrontement.tactics.plans import CONSIDERED, NEAR, Intention, SidePlans, announcement_of
from model.affrontement.tactics.situation import Participant
from model.affrontement.tactics.temperaments import PREFERENCES
from model.affrontement.tactics.weapon_choice import best_pool, line_of_fire, weapons_of
from model.board.pathfinding import Path
from model.board.trails import Goal
from model.core.messages import Message, say
from model.core.state import Temperament

# The worth of a turn spent coming closer, which any real blow beats.
PROGRESS = 0.11
# In metres: as far as a good roll goes.
LONG_STRIDE = 5
_HIDDEN_AT_ANNONCE = (Modifier.FLANK, Modifier.BEHIND, Modifier.PINCER, Modifier.DODGING)


class IntentionChooser:
    def __init__(self, plans: SidePlans, me: Participant) -> None:
        self.plans, self.situation, self.scene, self.me = plans, plans.situation, me.scene, me
        self.weapons, self.likes = weapons_of(me), PREFERENCES[me.temperament]
        self.mark, self.manoeuvres = plans.marks.get(me.side), Manoeuvres(plans, me, self.weapons)
        self._jams: dict[Goal, bool] = {}
        self.nearest = self.situation.nearest(me, CONSIDERED)
        self.close = [foe for foe in self.nearest if self.situation.distance(me, foe) <= NEAR]
        if me.square is None:
            # With no board, the enemies are shared out.
            self.close = self.close[: max(1, len(self.situation.foes(me)) // plans.numbers[me.side])]

    def choose(self) -> Intention:
        burning = self.me.square in self.me.hazards
        options = sorted(
            self._options(), key=lambda option: (burning and not option.announcement.moves, -option.worth)
        )
        legal = (option for option in options if not refusals(self.scene, self.me.id, option.announcement))
        # After a charge one must strike, even when the only enemy in reach is one that nobody has noticed.
        return next(legal, None) or self._blindly()

    def _blindly(self) -> Intention:
        foe, blade = self.situation.people[self.scene.enemies(self.me.id)[0]], self.weapons.blade
        return Intention(0, say("why.follows_through"), Action.STRIKE, self.weapons.strong, foe, blade.id)

    def _options(self) -> Iterator[Intention]:
        me, foes = self.me, self.situation.foes(self.me)
        yield Intention(0, say("why.no_way") if foes else say("why.sees_nobody"), Action.PASS)
        yield from self._breath()
        if RuleState.PANICKED in me.sheet.states:
            yield Intention(0.01, say("why.cowers"), Action.PASS)
            if self.close or me.prone:
                yield Intention(2, say("why.panics"), Action.FLEE, best_pool(me, Action.FLEE))
            return
        yield from self._emergencies()
        extras = (self.mark, foes[0] if foes and self.likes.preys else None)
        targets = dict.fromkeys(foe for foe in (*self.nearest, *extras) if foe)
        if march := self.situation.march(me, [foe.square for foe in targets]):
            yield self._going(*march, say("why.closes_in"))
            return
        options = [option for foe in targets for option in self._against(foe)]
        yield from self._for_the_side() if options else ()
        yield from options or self._farther_afield()
        yield from (option for foe in self.nearest for option in self._manoeuvres(foe))
        yield from self.manoeuvres.daunting() if self.close else ()

    def _manoeuvres(self, foe: Participant) -> Iterator[Intention]:
        me = self.me
        yield from self.manoeuvres.wrestling(foe)
        yield from self.manoeuvres.luring(foe)
        if cards := self.manoeuvres.openings_to_gain(foe):
            worth, pool = self._harm(foe, Pile.WOUNDS, cards), best_pool(me, Action.SEEK_OPENING)
            yield Intention(worth, say("why.seeks_opening"), Action.SEEK_OPENING, pool, foe)
        if (
            Gift.IMPROVISER in me.sheet.gifts
            and pile_dealt(self.scene, Action.IMPROVISE)
            and self._way(foe, 1) == ()
        ):
            pool = best_pool(me, Action.IMPROVISE)
            cards = me.expects(me.dice(*pool), spent=me.prone) * foe.through
            worth = self.likes.force * self._harm(foe, Pile.WOUNDS, cards)
            yield Intention(worth, say("why.improvises"), Action.IMPROVISE, pool, foe, cards=cards)

    def _against(self, foe: Participant) -> Iterator[Intention]:
        yield from self._blows(foe)
        yield from self._shots(foe)
        if self.weapons.edge_of_words >= self.likes.speaks_from:
            yield from self._words(foe, 1 if self.weapons.edge_of_words > 0 else 0.65)

    def _farther_afield(self) -> Iterator[Intention]:
        """When the nearest enemies cannot be reached: walk to another, or else taunt or throw something."""
        me = self.me
        if (trail := self.situation.trail(me)) and (foe := trail[0]).square:
            if self._is_jammed(Goal(foe.square, foe.size, 1), trail[1]):
                yield from self._against(foe)
            elif trail[1]:
                yield self._going(foe, trail[1], say("why.closes_in"))
        for foe in self.nearest:
            yield from self._words(foe, 0.2)
            near = self.situation.distance(me, foe) <= LONGEST_THROW
            if (
                near
                and pile_dealt(self.scene, Action.THROW)
                and self._way(foe, LONGEST_THROW, by_sight=True) == ()
            ):
                pool = best_pool(me, Action.THROW)
                difficulty = self._difficulty(announcement_of(Action.THROW, pool, foe.id, None))
                cards = me.expects(me.dice(*pool), difficulty) * foe.through
                worth = 0.2 * self._harm(foe, Pile.WOUNDS, cards)
                yield Intention(worth, say("why.throws"), Action.THROW, pool, foe)
        # Two who stand on either side of a doorway may each be what keeps the other out.
        if self.close and me.square and me.row.last_action is not Action.FLEE:
            yield Intention(0.001, say("why.makes_room"), Action.FLEE, best_pool(me, Action.FLEE))

    def _way(self, foe: Participant, reach: int | None, by_sight: bool = False) -> Path | None:
        if self.me.square is None or foe.square is None:
            return ()
        goal = Goal(foe.square, foe.size, reach, by_sight) if reach else line_of_fire(foe.square, foe.size)
        way = self.situation.way(self.me.square, self.me.size, goal)
        return None if way and self._is_jammed(goal, way) else way

    def _is_jammed(self, goal: Goal, way: Path) -> bool:
        """Whether other tokens block the way. Only someone who stood still last turn checks."""
        me, situation = self.me, self.situation
        stood_still = not me.row.moved and me.row.last_action is not None
        if not way or not stood_still or situation.is_free(me, way[:LONG_STRIDE][-1]):
            return False
        if goal not in self._jams:
            at_a_door = me.square and situation.pathfinder.door_across(me.square, me.size, way)
            self._jams[goal] = not at_a_door and not toward(situation, me, goal, LONG_STRIDE)
        return self._jams[goal]

    def _appeal(self, foe: Participant) -> float:
        prey = self.likes.preys and foe.cards_to_fall == self.situation.foes(self.me)[0].cards_to_fall
        return (1.5 if foe is self.mark else 1) * (1.5 if prey else 1)

    def _harm(self, foe: Participant, pile: Pile, cards: float) -> float:
        """Cards count for more on someone near to falling, unless allies are already seeing to it."""
        left = foe.left[pile] - self.plans.promised[self.me.side, foe.id, pile]
        worth = 0.7 * min(1, cards / max(1, left)) + 0.04 * cards
        return self._appeal(foe) * (worth if left > -1 else 0.3 * worth)

    def _why(self, foe: Participant, pile: Pile, cards: float, plainly: Message) -> Message:
        if foe is self.mark:
            return say("why.leaders_target")
        if cards >= foe.left[pile]:
            return say("why.finishes")
        if self.me.temperament is Temperament.LEADER and self.plans.numbers[self.me.side] > 1:
            return say("why.shows_target")
        foes = self.situation.foes(self.me)
        weakest = self.likes.preys and foe.cards_to_fall == foes[0].cards_to_fall < foes[-1].cards_to_fall
        return say("why.weakest") if weakest else plainly

    def _difficulty(self, announcement: Announcement) -> int:
        modifiers = applied(self.scene, self.me.id, announcement).items()
        return difficulty_with(sum(value for case, value in modifiers if case not in _HIDDEN_AT_ANNONCE))

    def _steps(self, way: Path) -> int:
        """What the walk costs, in successes."""
        return price_of(self.me.sheet, len(way)) if way else 0

    def _progress(self, foe: Participant, way: Path) -> float:
        return PROGRESS * self._appeal(foe) / (1 + len(way) / 15) if way else 0

    def _going(self, foe: Participant, way: Path, reason: Message, weight: float = 1) -> Intention:
        pool = best_pool(self.me, Action.MOVE)
        return Intention(weight * self._progress(foe, way), reason, Action.MOVE, pool, foe, way=way)

    def _blows(self, foe: Participant) -> Iterator[Intention]:
        me, blade, likes = self.me, self.weapons.blade, self.likes
        if (way := self._way(foe, blade.gear.reach)) is None:
            return
        nimble, strong = self.weapons.nimble, self.weapons.strong
        spent, difficulty = blade.price + me.prone, BASE_DIFFICULTY
        if foe.sheet.states or foe.id in self.plans.held:
            difficulty = self._difficulty(announcement_of(Action.ATTACK, nimble, foe.id, blade.id))
        plainly = say("why.closes_in") if way else say("why.in_reach")
        if me.prone:
            plainly = say("why.stands")
        elif blade.arm and blade.arm.carry is Carry.DROPPED:
            plainly = say("why.picks_up")
        if not way:
            cards = (me.expects(me.dice(*strong), difficulty, spent) + (me.row.reserve or 0)) * foe.through
            reason = self._why(foe, Pile.WOUNDS, cards, plainly if spent else say("why.hits_hard"))
            reason = reason if me.row.reserve is None else say("why.follows_through")
            worth = likes.force * self._harm(foe, Pile.WOUNDS, cards) + 0.02
            yield Intention(worth, reason, Action.STRIKE, strong, foe, blade.id, cards)
        else:
            yield from self._charge(foe, strong)
        dice, steps = me.dice(*nimble), self._steps(way)
        # The enemy may come part of the way.
        if steps > me.expects(dice, spent=spent) + NEAR:
            yield self._going(foe, way, say("why.closes_in"), likes.melee)
            return
        cards = me.expects(dice, difficulty, spent + steps) * foe.through
        worth = likes.melee * (self._harm(foe, Pile.WOUNDS, cards) + self._progress(foe, way)) + 0.02
        reason = self._why(foe, Pile.WOUNDS, cards, plainly)
        yield Intention(worth, reason, Action.ATTACK, nimble, foe, blade.id, cards, way)

    def _charge(self, foe: Participant, strong: tuple[Trait, Trait]) -> Iterator[Intention]:
        """Not twice running: two who charge each other could change places for ever."""
        me, run = self.me, self.situation.distance(self.me, foe) - 1
        if not SHORTEST_RUN <= run <= LONGEST_RUN or me.row.last_action is Action.CHARGE or self.close:
            return
        if me.sheet.usable(Trait.STRENGTH) + self.likes.charges > me.sheet.usable(Trait.DEXTERITY):
            pool = best_pool(me, Action.CHARGE)
            reserve = me.expects(me.dice(*pool), difficulty_with(run_difficulty(self.scene, run)))
            cards = (me.expects(me.dice(*strong)) + reserve) * foe.through
            worth = self.likes.force * (PROGRESS + 0.4 * self._harm(foe, Pile.WOUNDS, cards))
            yield Intention(worth, say("why.charges"), Action.CHARGE, pool, foe)

    def _shots(self, foe: Participant) -> Iterator[Intention]:
        me, gun, weight = self.me, self.weapons.gun, self.likes.shooting
        if gun is None or (way := self._way(foe, None)) is None:
            return
        pool = (Trait.DEXTERITY, gun.ability)
        dice, spent = me.dice(*pool) + turns_aimed(me.row, foe.id), gun.price + me.prone + self._steps(way)
        if not self.weapons.loaded:
            harm = self._harm(foe, Pile.WOUNDS, me.expects(dice) * foe.through)
            worth = weight * harm * (0.3 if self.close else 0.65)
            if gun.arm and gun.arm.carry is Carry.DRAWN:
                yield Intention(worth, say("why.reloads"), Action.RELOAD, weapon=gun.id)
            else:
                yield Intention(worth / 2, say("why.draws"), Action.DEFEND, best_pool(me, Action.DEFEND))
            return
        if self._steps(way) > me.expects(dice) + NEAR:
            yield self._going(
                foe, way, say("why.seeks_line"), weight * self.weapons.shooting / self.weapons.melee
            )
            return
        difficulty = self._difficulty(announcement_of(Action.SHOOT, pool, foe.id, gun.id))
        cards = me.expects(dice, difficulty, spent) * foe.through
        worth = weight * (self._harm(foe, Pile.WOUNDS, cards) + self._progress(foe, way)) + 0.02
        reason = say("why.seeks_line") if way else self._why(foe, Pile.WOUNDS, cards, say("why.clear_shot"))
        yield Intention(worth, reason, Action.SHOOT, pool, foe, gun.id, cards, way)
        patient = me.temperament is Temperament.CAREFUL or (gun.arm and gun.arm.sight)
        safe = patient and self.situation.distance(me, self.nearest[0]) > 2 * NEAR
        if safe and not (way or me.row.aim or me.prone):
            yield Intention(1.1 * worth, say("why.aims"), Action.AIM, foe=foe, weapon=gun.id)

    def _words(self, foe: Participant, weight: float) -> Iterator[Intention]:
        me, rules = self.me, self.scene.rules
        if disturb.is_ignored(Action.DISTURB, foe.sheet):
            return
        if way := self._way(foe, rules.social_range, by_sight=True):
            yield self._going(foe, way, say("why.closes_in"), weight)
        elif way is not None:
            dice = me.dice(*self.weapons.taunt)
            cards = me.expects(dice, spent=me.prone)
            cards -= me.expects(dice, spent=me.prone + 1) if rules.one_disturbance else 0
            plainly = say("why.words") if self.weapons.edge_of_words >= 0 else say("why.taunts")
            reason = self._why(foe, Pile.DISTURBANCES, cards, plainly)
            worth = weight * self._harm(foe, Pile.DISTURBANCES, cards)
            yield Intention(worth, reason, Action.DISTURB, self.weapons.taunt, foe, cards=cards)

    def _breath(self) -> Iterator[Intention]:
        """Resting at 0 gives it all back. Below, it gives back 1, and going on costs Volonté."""
        endurance, spent = self.me.sheet.endurance, self.me.sheet.endurance_spent
        if is_exhausted(self.me.sheet) and self.me.spare_willpower < self.likes.keeps_willpower:
            yield Intention(3, say("why.exhausted"), Action.PASS)
        elif endurance <= 0 and self.likes.rests:
            yield Intention(0.6 if endurance == 0 else 0.3, say("why.breathless"), Action.PASS)
        elif endurance <= self.likes.rests and spent > endurance and not self.close:
            yield Intention(0.25, say("why.lull"), Action.PASS)

    def _emergencies(self) -> Iterator[Intention]:
        me, last, likes = self.me, self.me.row.last_action, self.likes
        if me.id in self.plans.held:
            yield Intention(1, say("why.held"), Action.BREAK_FREE, (Trait.WITS, Trait.DEXTERITY))
        held = self.situation.people.get(me.row.holds or 0)
        if held and any(
            self.situation.distance(friend, held) <= NEAR for friend in self.situation.friends(me)
        ):
            yield Intention(0.8, say("why.holds_on"), Action.GRAPPLE, best_pool(me, Action.GRAPPLE), held)
        if me.square in me.hazards:
            yield Intention(0.02, say("why.leaves_hazard"), Action.MOVE, best_pool(me, Action.MOVE))
        if me.prone:
            yield Intention(0.015, say("why.stands"), Action.MOVE, best_pool(me, Action.MOVE))
        if errand := self.weapons.to_fetch(me, self.plans.things):
            worth = 0.45 / (1 + len(errand[1]) / 4) / (2 if last is Action.MOVE and self.close else 1)
            yield Intention(
                worth, say("why.picks_up"), Action.MOVE, best_pool(me, Action.MOVE), way=errand[1]
            )
        # Never twice running, so that no fight is spent backing away.
        if not self.close or last in (Action.DEFEND, Action.TAKE_BLOW, Action.FLEE):
            return
        if likes.preys and self.weapons.gun and not self.weapons.loaded and me.square:
            yield Intention(0.4, say("why.keeps_away"), Action.FLEE, best_pool(me, Action.FLEE))
        danger = (
            sum(foe.feared_successes(self.situation.distance(me, foe) - 1) for foe in self.close) * me.through
        )
        if danger * likes.fear >= me.left[Pile.WOUNDS]:
            guard = max(Action.DEFEND, Action.TAKE_BLOW, key=lambda action: me.dice(*best_pool(me, action)))
            # Alone, there is nobody to gain time for.
            worth = 0.25 * likes.fear / (1 if self.plans.numbers[me.side] > 1 else 1.5)
            yield Intention(worth, say("why.defends"), guard, best_pool(me, guard))

    def _for_the_side(self) -> Iterator[Intention]:
        me, situation = self.me, self.situation
        if me.temperament is not Temperament.LEADER or me.row.last_action is Action.RALLY or not self.nearest:
            return
        # It lasts one turn, so it is kept for when blows are about to fall.
        if self.situation.distance(me, self.nearest[0]) <= 4 * NEAR:
            near = (
                f for f in situation.friends(me) if panache.carries(self.scene, situation.distance(me, f))
            )
            if count := sum(panache.TWISTS[Action.RALLY] not in friend.row.panache for friend in near):
                worth = min(0.6, (0.12 if self.close else 0.25) * count)
                yield Intention(worth, say("why.rallies"), Action.RALLY, best_pool(me, Action.RALLY))
