"""The app makes the choices of the non-player characters."""

from functools import partial

from pydantic import InstanceOf

from model.campaign.autoplay import is_npc
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.garde.commands import legal_actions
from model.garde.commands.resolve import ApplyHit, RollTest
from model.garde.rules.after_command import settle
from model.garde.state.fight import Fight, PendingRoll, Phase
from model.garde.state.options import Way
from model.garde.state.scene import Scene
from model.garde.tactics.decisions import next_decision, opening_decisions, undecided
from model.garde.tactics.profiles import Decision


def _next(scene: Scene) -> Decision | None:
    over = scene.decided and not scene.waiting
    return None if over else next_decision(scene, partial(is_npc, scene.state))


def routine(scene: Scene) -> Command | None:
    """An opponent's own dice or hit, unless a hero has a choice to make first."""
    waiting, plays = scene.waiting, partial(is_npc, scene.state)
    if not isinstance(waiting, PendingRoll):
        return ApplyHit() if waiting and plays(waiting.actor) else None
    if not plays(waiting.target) and legal_actions.may_engage(scene, waiting):
        return None
    due = (test for test in waiting.tests if test.margin is None and test.way is not Way.OWN)
    return next((RollTest(fighter=test.who) for test in due if plays(test.who)), None)


def _play_routine(draft: Draft) -> None:
    while command := routine(Scene(draft)):
        command.run(draft)
        settle(draft)


class PlayThrough(Command):
    """An opponent's action, and then its dice and its hit."""

    first: InstanceOf[Command]

    def run(self, draft: Draft) -> Message:
        label = self.first.run(draft)
        _play_routine(draft)
        return label


def npcs_may_choose(scene: Scene) -> bool:
    """Not while their reasons are shown: they have already chosen, and nothing has changed since."""
    if scene.phase is Phase.OPENING:
        return bool(undecided(scene, partial(is_npc, scene.state)))
    if scene.phase is not Phase.PLAY:
        return False
    return routine(scene) is not None or (not scene.fight.reasons and _next(scene) is not None)


class PlayNpcs(Command):
    """Plays them up to a hero's turn, choice or dice, or to the end of the round."""

    def run(self, draft: Draft) -> Message:
        scene, reasons = Scene(draft), list[Message]()
        if not npcs_may_choose(scene):
            raise InvalidCommand(say("error.no_npc_choice"))

        def make(decision: Decision) -> None:
            reason = say("log.npc_reason", who=scene.name(decision.who), reason=decision.reason)
            if reason not in reasons[-1:]:
                reasons.append(reason)
                with draft.prelude(decision.who):
                    draft.lines.append(reason)
            if decision.command:
                decision.command.run(draft)

        if scene.phase is Phase.OPENING:
            for guard in opening_decisions(scene, partial(is_npc, draft)):
                make(guard)
        while scene.phase is Phase.PLAY:
            if decision := _next(scene):
                make(decision)
                settle(draft)
            if not routine(scene) and not (decision and decision.command):
                break
            _play_routine(draft)
        draft.edit(Fight, reasons=reasons)
        return say("step.play_npcs")
