"""Rolling, resolving, going on to the next turn, and ending the fight."""

from pydantic import Field

from model.affrontement.commands.allocate import rolled_row
from model.affrontement.rules.dropped_items import follow_what_falls, give_back
from model.affrontement.rules.initiative import next_to_roll, ready_to_roll, rolling_before
from model.affrontement.rules.pool import pool_of
from model.affrontement.rules.recovery import return_cards_of_the_fallen
from model.affrontement.rules.rolling import roll_for
from model.affrontement.rules.turn.dealing import finish_first
from model.affrontement.rules.turn.end_of_turn import finish_narration
from model.affrontement.rules.turn.join_leave import stand_down
from model.affrontement.rules.turn.narration import resolve
from model.affrontement.rules.turn.next_turn import begin_next_turn
from model.affrontement.rules.willpower import buy_success, take_back
from model.affrontement.state.fight import UNSPENT, Fight, Fighter, Phase, Scene
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.fight.durations import end_with_the_fight


def roll_row(draft: Draft, fighter: Fighter, typed: str | None) -> None:
    pool = pool_of(Scene(draft), fighter.id)
    with draft.prelude(fighter.id):
        take_back(draft, fighter.id, fighter.roll)
        roll = roll_for(draft, fighter.id, pool, typed)
    draft.edit(Fighter, fighter.id, roll=roll, allocation=UNSPENT, reason=None)


class RollDice(Command):
    """Typing over a roll corrects it. Having the app throw again is against the rules."""

    fighter: int
    typed: str | None = None

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft).during(Phase.ADAPT)
        fighter, who = scene.fighter(self.fighter), scene.name(self.fighter)
        if not fighter.acting or not fighter.announcement.rolls:
            raise InvalidCommand(say("error.no_roll", who=who))
        if fighter.roll and self.typed is None:
            draft.refuse(say("refusal.already_rolled", who=who))
        for other in rolling_before(scene, fighter):
            draft.refuse(say("refusal.initiative_first", who=scene.name(other.id)))
        roll_row(draft, fighter, self.typed)
        return say("step.roll", who=who)


class ModifyRoll(Command):
    """More or fewer dice for a roll that is still to be made."""

    fighter: int
    modifier: int

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        if (fighter := scene.fighter(self.fighter)).roll:
            raise InvalidCommand(say("error.modifier_too_late"))
        draft.put(
            fighter.but(announcement=fighter.announcement.but(extra_dice=self.modifier), suggested=False)
        )
        return say("step.modifier", who=scene.name(fighter.id))


class RollTogether(Command):
    """Of the others, it skips those who have rolled, have nothing to roll, or wait for the initiative."""

    fighter: int
    others: tuple[int, ...]

    def run(self, draft: Draft) -> Message:
        others = ready_to_roll(Scene(draft), (id for id in self.others if id != self.fighter))
        label = RollDice(fighter=self.fighter).run(draft)
        for other in others:
            roll_row(draft, other, None)
        return say("step.roll_together", count=len(others) + 1) if others else label


class RollAll(Command):
    def run(self, draft: Draft) -> Message:
        scene = Scene(draft).during(Phase.ADAPT)
        for fighter in next_to_roll(scene):
            roll_row(draft, fighter, None)
        return say("step.roll_all")


class BuySuccess(Command):
    fighter: int
    bought: bool = True

    def run(self, draft: Draft) -> Message:
        scene, fighter = Scene(draft), rolled_row(draft, self.fighter)
        assert fighter.roll
        with draft.prelude(fighter.id):
            roll = buy_success(draft, fighter.id, fighter.roll, self.bought)
        gained, allocation = roll.successes - fighter.roll.successes, fighter.allocation
        if allocation.main:
            allocation = allocation.but(main=allocation.main + gained)
        elif gained < 0:
            allocation = UNSPENT
        draft.put(fighter.but(roll=roll, allocation=allocation, reason=None))
        return say("step.buy", who=scene.name(fighter.id))


class SetTieDie(Command):
    """The die that says who moves first among equal rolls."""

    fighter: int
    face: int = Field(ge=1, le=10)

    def run(self, draft: Draft) -> Message:
        draft.edit(Fighter, self.fighter, tie_die=self.face)
        return say("step.tie_die", who=Scene(draft).name(self.fighter))


class Resolve(Command):
    """Forced before everyone has rolled, those left do nothing with their turn."""

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft).during(Phase.ADAPT)
        if waiting := [scene.name(fighter.id) for fighter in scene.fighters if fighter.must_roll]:
            draft.refuse(say("refusal.not_rolled", who=tuple(waiting)))
        resolve(draft)
        return say("step.resolve", turn=scene.turn)


class NextTurn(Command):
    def run(self, draft: Draft) -> Message:
        scene = Scene(draft).during(Phase.NARRATE)
        finish_first(draft)
        finish_narration(draft)
        begin_next_turn(draft)
        return say("step.next_turn", turn=scene.turn)


class EndFight(Command):
    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        if not scene.fighting:
            raise InvalidCommand(say("error.phase"))
        finish_first(draft)
        finish_narration(draft)
        follow_what_falls(draft)
        give_back(draft)
        turns = scene.turn - (scene.phase is not Phase.NARRATE)
        fight = draft.put(Fight(turn=turns, phase=Phase.OVER).but(**scene.verdict()))
        map, ids = scene.map, [fighter.id for fighter in scene.fighters]
        for id in ids:
            stand_down(draft, id)
        draft.log("log.won" if fight.winner else "log.ended", side=fight.winner or "", turns=turns)
        return_cards_of_the_fallen(draft, ids)
        end_with_the_fight(draft, map)
        return say("step.end")
