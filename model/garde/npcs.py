"""The app makes the choices of the non-player characters."""

from functools import partial

from model.campaign.autoplay import is_npc
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.garde.commands.resolve import SpreadForTheBest
from model.garde.rules.after_command import settle
from model.garde.state.fight import Fight, Phase
from model.garde.state.scene import Scene
from model.garde.tactics.decisions import next_decision, opening_decisions, undecided
from model.garde.tactics.profiles import Decision


def _next(scene: Scene) -> Decision | None:
    over = scene.decided and not scene.waiting
    return None if over else next_decision(scene, partial(is_npc, scene.state))


def npcs_may_choose(scene: Scene) -> bool:
    """Not while their reasons are shown: they have already chosen, and nothing has changed since."""
    if scene.phase is Phase.OPENING:
        return bool(undecided(scene, partial(is_npc, scene.state)))
    return scene.phase is Phase.PLAY and not scene.fight.reasons and _next(scene) is not None


class PlayNpcs(Command):
    """Plays them up to a hero's turn, the end of the round, dice to roll or a hit to apply."""

    def run(self, draft: Draft) -> Message:
        scene, reasons = Scene(draft), list[Message]()
        if not npcs_may_choose(scene):
            raise InvalidCommand(say("error.no_npc_choice"))

        def make(decision: Decision) -> None:
            reason = say("log.npc_reason", who=scene.name(decision.who), reason=decision.reason)
            if reason not in reasons[-1:]:
                reasons.append(reason)
                draft.lines.append(reason)
            if decision.command:
                decision.command.run(draft)
                settle(draft)

        if scene.phase is Phase.OPENING:
            for guard in opening_decisions(scene, partial(is_npc, draft)):
                make(guard)
        else:
            while decision := _next(scene):
                make(decision)
                if decision.command is None or isinstance(decision.command, SpreadForTheBest):
                    break
        draft.edit(Fight, reasons=reasons)
        return say("step.play_npcs")
