"""A fight's opening, its rounds and its end."""

from pydantic import Field, NonNegativeInt

from model.core.command import Command
from model.core.draft import Draft
from model.core.frozen import EMPTY, FrozenMap
from model.core.messages import InvalidCommand, Message, say
from model.fight.durations import end_with_the_fight
from model.garde.rules.action_points import correct_points, round_points
from model.garde.rules.guard import guard_of, lower_guard, most_opening_guard
from model.garde.rules.order import turn_order
from model.garde.rules.rounds import begin_first_round, begin_next_round
from model.garde.rules.wielding import give_back
from model.garde.state.fight import MOST_SITUATION, Engagement, Fight, Fighter, Phase
from model.garde.state.scene import Scene

MOST_POINTS = 30


class SetSituation(Command):
    """During a round the points follow at once, since the GM is correcting what it gave."""

    fighters: tuple[int, ...]
    surprises: bool | None = None
    situation: int | None = Field(default=None, ge=-MOST_SITUATION, le=MOST_SITUATION)

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        for id in self.fighters:
            before = round_points(scene, id)
            draft.edit(Fighter, id, **self.model_dump(exclude={"fighters"}, exclude_none=True))
            correct_points(draft, id, before)
        return say("step.situation", who=tuple(map(scene.name, self.fighters)))


class SetOpeningGuard(Command):
    """The `others` put in the same number of points, or as many as they can."""

    fighter: int
    points: NonNegativeInt
    others: tuple[int, ...] = ()

    def run(self, draft: Draft) -> Message:
        scene, id = Scene(draft), self.fighter
        scene.during(Phase.OPENING)
        points = min(self.points, guard_of(scene.character(id)).points_to_fill)
        draft.edit(Fighter, id, guard_points=points)
        if points > (allowed := round_points(scene, id)):
            draft.refuse(say("refusal.points", who=scene.name(id), needed=points, points=allowed))
        others = [other for other in self.others if other != id and other in scene.standing()]
        for other in others:
            draft.edit(Fighter, other, guard_points=min(self.points, most_opening_guard(scene, other)))
        return say("step.guards", count=len(others) + 1) if others else say("step.guard", who=scene.name(id))


class RaiseGuards(Command):
    """Ends the opening: the points go into the guards, and what is left sets the order."""

    # For those whose guard nobody has set.
    proposed: FrozenMap[int, NonNegativeInt] = EMPTY

    def run(self, draft: Draft) -> Message:
        Scene(draft).during(Phase.OPENING)
        for id, points in self.proposed.items():
            SetOpeningGuard(fighter=id, points=points).run(draft)
        begin_first_round(draft)
        return say("step.raise_guards")


class SetPoints(Command):
    """The GM sets a fighter's free points, outside the rules."""

    fighter: int
    points: int = Field(ge=0, le=MOST_POINTS)

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        scene.during(Phase.PLAY)
        if self.points and scene.is_out(self.fighter):
            draft.refuse(say("refusal.out", who=scene.name(self.fighter)))
        draft.edit(Fighter, self.fighter, points=self.points, rush=0, passed=False)
        return say("step.trait", who=scene.name(self.fighter), trait=say("term.points"), value=self.points)


class SetTieDie(Command):
    fighter: int
    face: int = Field(ge=1, le=6)

    def run(self, draft: Draft) -> Message:
        draft.edit(Fighter, self.fighter, tie_die=self.face)
        return say("step.tie_die", who=Scene(draft).name(self.fighter))


class NextRound(Command):
    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        scene.expect_nothing_waiting()
        if still_to_act := tuple(scene.name(fighter.id) for fighter in turn_order(scene)):
            draft.refuse(say("refusal.round_not_over", who=still_to_act))
        begin_next_round(draft)
        return say("step.next_round", round=scene.fight.round)


class EndFight(Command):
    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        if not scene.fighting:
            raise InvalidCommand(say("error.phase"))
        if scene.waiting:
            draft.refuse(say("error.finish_action", who=scene.name(scene.waiting.actor)))
        give_back(draft)
        rounds = scene.fight.round if scene.phase is Phase.PLAY else 0
        fight = draft.put(Fight(round=rounds, phase=Phase.OVER).but(**scene.verdict()))
        for engagement in draft.all(Engagement):
            draft.remove(Engagement, engagement.id)
        map = scene.map
        for fighter in scene.fighters:
            lower_guard(draft, fighter.id)
            draft.remove(Fighter, fighter.id)
        draft.log("log.won" if fight.winner else "log.ended", side=fight.winner or "", turns=rounds)
        end_with_the_fight(draft, map)
        return say("step.end")
