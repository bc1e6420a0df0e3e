"""Answers to the question that is waiting: the dice, then the spread of the margin."""

from pydantic import NonNegativeInt

from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say, term
from model.garde.rules.attack import begin_hit, conclude, inflict
from model.garde.rules.damage import headroom
from model.garde.rules.dice import make_test
from model.garde.state.degrees import HIGHEST
from model.garde.state.fight import Fight, PendingHit, PendingRoll
from model.garde.state.gear import Score
from model.garde.state.scene import Scene


def _spread(scene: Scene) -> PendingHit:
    if not isinstance(scene.waiting, PendingHit):
        raise InvalidCommand(say("error.phase"))
    return scene.waiting


class RollTest(Command):
    """For one fighter, or with none for all who have yet to roll. Typed dice go to the first of them."""

    fighter: int | None = None
    typed: str | None = None

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        roll = scene.waiting
        tests = roll.tests if isinstance(roll, PendingRoll) else ()
        due = [test for test in tests if test.margin is None and self.fighter in (None, test.who)]
        if not isinstance(roll, PendingRoll) or not due:
            raise InvalidCommand(say("error.phase"))
        due = due if self.typed is None else due[:1]
        made = [
            make_test(draft, test, self.typed, scene.name(test.who)) if test in due else test
            for test in tests
        ]
        roll = roll.but(tests=made)
        draft.edit(Fight, waiting=roll)
        if all(test.margin is not None for test in made):
            conclude(draft, roll)
        return say("step.roll", who=tuple(scene.name(test.who) for test in due))


class SpreadMargin(Command):
    """Puts that much of the margin on one score. The other scores give way, the last first."""

    score: Score
    added: NonNegativeInt

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        spread = _spread(scene)
        wanted = min(self.added, HIGHEST - spread.base.of(self.score))
        if wanted > headroom(spread.base, self.score, scene.rules):
            draft.refuse(say("refusal.gentle_margin", score=term(self.score)))
        if wanted > max(spread.margin, spread.added.of(self.score)):
            draft.refuse(say("refusal.over_margin", margin=spread.margin))
        added = spread.added.but(**{self.score: wanted})
        for other in reversed(Score):
            if other is not self.score and (excess := added.total - spread.margin) > 0:
                added = added.but(**{other: max(0, added.of(other) - excess)})
        draft.edit(Fight, waiting=spread.but(added=added))
        return say("step.spread")


class SpreadForTheBest(Command):
    def run(self, draft: Draft) -> Message:
        spread = _spread(Scene(draft))
        begin_hit(draft, spread.actor, spread.target, spread.margin)
        return say("step.spread")


class ApplyHit(Command):
    def run(self, draft: Draft) -> Message:
        spread = _spread(Scene(draft))
        outcome = inflict(draft, spread.target, spread.base.plus(spread.added), by=spread.actor)
        draft.edit(Fight, waiting=None, last_outcome=outcome)
        return say("step.harm", who=Scene(draft).name(spread.target))
