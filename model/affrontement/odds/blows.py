"""The Blessures that the turn would deal as now allocated, before any card's own effect.

The turn is resolved on a draft, which draws nothing. Then every way the Défense draws could go is followed,
since a blow meets the deck that earlier ones left: Usures gone, Ouvertures set aside or played.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from model.affrontement.rules import blows, take_blow
from model.affrontement.rules.defence import defence_of, draws_against
from model.affrontement.rules.seek_opening import cards_drawn, limit, playable
from model.affrontement.rules.turn.narration import resolve
from model.affrontement.state.cards import Defence
from model.affrontement.state.fight import Fighter, Scene
from model.affrontement.state.pending_draws import Blow, OpeningSearch, PendingDraws
from model.core.draft import Draft
from model.core.memo import by_identity
from model.core.state import Campaign
from model.dice.odds import Odds, gathered


class _Held(NamedTuple):
    """One Ouverture that is set aside."""

    target: int
    seeker: int


class _Course(NamedTuple):
    """One way the draws may have gone so far."""

    held: tuple[_Held, ...]
    worn: tuple[int, ...] = ()  # the owner of each Usure discarded
    played: tuple[int, ...] = ()  # the seeker of each Ouverture played
    shrugged: frozenset[int] = frozenset()
    wounds: int = 0


def _draws(openings: int, protection: int, wear: int, count: int) -> Iterator[tuple[int, int, float]]:
    """How many Ouvertures and Usures come out together, and the chance of it."""
    count = min(count, openings + protection + wear)
    hands = comb(openings + protection + wear, count)
    for open_ in range(min(count, openings) + 1):
        for worn in range(max(0, count - open_ - protection), min(count - open_, wear) + 1):
            ways = comb(openings, open_) * comb(wear, worn) * comb(protection, count - open_ - worn)
            yield open_, worn, ways / hands


def means_to_wound(scene: Scene, fighter: Fighter) -> bool:
    return blows.wounds(scene, fighter) and fighter.allocation.main > 0


class TurnOdds:
    def __init__(self, state: Campaign) -> None:
        draft = Draft(state)
        resolve(draft)
        self._scene = Scene(draft)
        self._steps = [
            step
            for step in draft.get(PendingDraws).actions
            if isinstance(step, Blow | OpeningSearch) and self._scene.in_fight(step.who)
        ]
        self.blows = {step.by: step for step in self._steps if isinstance(step, Blow) and step.by}
        self._decks: dict[int, Defence] = {}
        self._held = [
            _Held(fighter.id, exposure.seeker)
            for fighter in self._scene.fighters
            for exposure in fighter.exposures
            for _ in range(exposure.count)
        ]
        self._dealt: dict[int, Odds] = {}

    def dealt_by(self, id: int) -> Odds:
        """For one of `blows`."""
        if id not in self._dealt:
            self._follow(self.blows[id].who, counted=False)
        return self._dealt[id]

    def taken_by(self, target: int) -> Odds:
        """From all of the turn's blows together."""
        return gathered((course.wounds, chance) for course, chance in self._follow(target, True).items())

    def _deck(self, who: int, course: _Course) -> tuple[int, int, int]:
        if who not in self._decks:
            self._decks[who] = defence_of(self._scene.character(who))
        deck, aside = self._decks[who], sum(held.target == who for held in course.held)
        return max(0, deck.opening - aside), deck.protection, deck.wear - course.worn.count(who)

    def _linked(self, target: int) -> set[int]:
        """A seeker who may play only so many Ouvertures ties together the targets of them all."""
        sought = [*self._held, *(_Held(s.who, s.by) for s in self._steps if isinstance(s, OpeningSearch))]
        limited = [held for held in sought if limit(self._scene, held.seeker) is not None]
        targets = {target}
        while True:
            seekers = {held.seeker for held in limited if held.target in targets}
            if not (more := {held.target for held in limited if held.seeker in seekers} - targets):
                return targets
            targets |= more

    def _plant(self, blow: Blow, course: _Course) -> _Course:
        """Plays the Ouvertures that the blow can use."""
        held = [(card.seeker, int(card.target == blow.who)) for card in course.held]
        plays = list(zip(course.held, playable(self._scene, blow, held, course.played), strict=True))
        played = (*course.played, *(card.seeker for card, count in plays if count))
        kept = tuple(card for card, count in plays if not count)
        return course._replace(held=kept, played=tuple(sorted(played)))

    def _after_blow(self, blow: Blow, course: _Course) -> Iterator[tuple[_Course, int, float]]:
        who, (openings, protection, wear) = blow.who, self._deck(blow.who, course)
        target, start = self._scene.fighter(who), self._plant(blow, course) if protection + wear else course
        draws = draws_against(blow.hits - len(course.held) + len(start.held), openings, protection + wear)
        for open_, worn, chance in _draws(openings, protection, wear, draws):
            after = start._replace(worn=tuple(sorted(start.worn + (who,) * worn)))
            wounds = blow.hits - draws + open_
            if who not in start.shrugged and (ignored := take_blow.ignored(target, wounds, foreseen=True)):
                after, wounds = after._replace(shrugged=start.shrugged | {who}), wounds - ignored
            yield after, wounds, chance

    def _after(self, step: Blow | OpeningSearch, course: _Course) -> Iterator[tuple[_Course, int, float]]:
        """Each way the step can go, with the Blessures that it deals and its chance."""
        if isinstance(step, Blow):
            yield from self._after_blow(step, course)
            return
        for found, _, chance in _draws(*self._deck(step.who, course), cards_drawn(step.successes)):
            yield course._replace(held=course.held + (_Held(step.who, step.by),) * found), 0, chance

    def _follow(self, target: int, counted: bool) -> dict[_Course, float]:
        """Counting the target's Blessures multiplies the courses, so it is done only when asked."""
        targets = self._linked(target)
        courses = {_Course(tuple(held for held in self._held if held.target in targets)): 1.0}
        for step in (step for step in self._steps if step.who in targets):
            following, dealt = defaultdict[_Course, float](float), []
            for course, so_far in courses.items():
                for after, wounds, chance in self._after(step, course):
                    taken = wounds if counted and step.who == target else 0
                    following[after._replace(wounds=after.wounds + taken)] += so_far * chance
                    dealt.append((wounds, so_far * chance))
            if isinstance(step, Blow) and step.by:
                self._dealt[step.by] = gathered(dealt)
            courses = following
        return courses


@by_identity(1)
def turn_odds(state: Campaign) -> TurnOdds:
    """Every row asks about the same turn."""
    return TurnOdds(state)
