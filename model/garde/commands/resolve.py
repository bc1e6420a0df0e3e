"""Answers to the question that is waiting: the dice, then the spread of the margin."""

from pydantic import Field, NonNegativeInt

from model.core.command import Command
from model.core.conditions import MOST_MODIFIER
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.garde.rules.attack import conclude_attack
from model.garde.rules.damage import inflict
from model.garde.rules.dice import make_test, with_gm_modifier
from model.garde.rules.engagement import conclude_exchange
from model.garde.rules.feint import conclude_feint
from model.garde.rules.margin import begin_hit, spread_margin
from model.garde.state.fight import Deed, Fight, PendingHit, PendingRoll
from model.garde.state.gear import Score
from model.garde.state.scene import Scene


def _conclude(draft: Draft, roll: PendingRoll) -> Message:
    if roll.deed is Deed.EXCHANGE:
        return conclude_exchange(draft, roll)
    with draft.sequel(roll.actor):
        draft.lines.append(
            line := (conclude_feint if roll.deed is Deed.FEINT else conclude_attack)(draft, roll)
        )
    return line


def _waiting_hit(scene: Scene) -> PendingHit:
    if not isinstance(scene.waiting, PendingHit):
        raise InvalidCommand(say("error.phase"))
    return scene.waiting


class RollTest(Command):
    """Rolls for one fighter or, if none is named, for all who have yet to. Typed dice go to the first."""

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
        with (draft.prelude if roll.deed is Deed.EXCHANGE else draft.sequel)(roll.actor):
            made = [make_test(draft, t, self.typed, scene.name(t.who)) if t in due else t for t in tests]
        roll = roll.but(tests=made)
        if any(test.margin is None for test in made):
            draft.edit(Fight, waiting=roll)
        else:
            draft.edit(Fight, waiting=None)
            outcome = _conclude(draft, roll)
            draft.edit(Fight, last_tests=made, last_outcome=outcome)
        return say("step.roll", who=tuple(scene.name(test.who) for test in due))


class ModifyTest(Command):
    """The GM's bonus or malus on a test that waits for its dice."""

    fighter: int
    modifier: int = Field(ge=-MOST_MODIFIER, le=MOST_MODIFIER)

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        roll, due = scene.waiting, (self.fighter, None)
        if not isinstance(roll, PendingRoll) or all((test.who, test.margin) != due for test in roll.tests):
            raise InvalidCommand(say("error.modifier_too_late"))
        tests = [with_gm_modifier(t, self.modifier) if t.who == self.fighter else t for t in roll.tests]
        draft.edit(Fight, waiting=roll.but(tests=tests))
        return say("step.modifier", who=scene.name(self.fighter))


class SpreadMargin(Command):
    score: Score
    added: NonNegativeInt

    def run(self, draft: Draft) -> Message:
        spread_margin(draft, _waiting_hit(Scene(draft)), self.score, self.added)
        return say("step.spread")


class SpreadForTheBest(Command):
    def run(self, draft: Draft) -> Message:
        hit = _waiting_hit(Scene(draft))
        begin_hit(draft, hit.actor, hit.target, hit.margin)
        return say("step.spread")


class ApplyHit(Command):
    def run(self, draft: Draft) -> Message:
        hit = _waiting_hit(Scene(draft))
        with draft.sequel(hit.actor):
            outcome = inflict(draft, hit.target, hit.base.plus(hit.added), by=hit.actor)
        draft.edit(Fight, waiting=None, last_outcome=outcome)
        return say("step.harm", who=Scene(draft).name(hit.target))
