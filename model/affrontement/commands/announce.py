"""The Annonce phase."""

from model.affrontement.rules import charge, inside_reach
from model.affrontement.rules.tokens import face_target
from model.affrontement.rules.turn.announcing import refusals
from model.affrontement.rules.willpower import take_back
from model.affrontement.state.fight import UNSPENT, Announcement, Fight, Fighter, Phase, Scene
from model.affrontement.state.sheet import RuleState
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import Message, say


def incapacity(scene: Scene, id: int) -> Message | None:
    if scene.is_out(id):
        return say("refusal.out", who=scene.name(id))
    return say("refusal.dazed", who=scene.name(id)) if scene.has(id, RuleState.DAZED) else None


def without_roll(draft: Draft, id: int) -> Fighter:
    """Annonce was reopened and this action will not happen: its roll goes, and the counters against it."""
    take_back(draft, id, draft.get(Fighter, id).roll)
    for other in draft.all(Fighter):
        if id in other.allocation.counters:
            draft.put(other.but(allocation=other.allocation.without_counter(id)))
    return draft.edit(Fighter, id, roll=None, allocation=UNSPENT, reason=None)


class Announce(Command):
    fighter: int
    announcement: Announcement

    def run(self, draft: Draft) -> Message:
        scene, id, announcement = Scene(draft).during(Phase.ANNOUNCE), self.fighter, self.announcement
        fighter = scene.fighter(id)
        unfit = incapacity(scene, id)
        reasons = [reason for reason in (unfit, *refusals(scene, id, announcement)) if reason]
        # What was forced once is not refused again while the GM adjusts the rest of the row.
        granted = [unfit, *refusals(scene, id, fighter.announcement)] if fighter.forced else []
        draft.refuse_any(reason for reason in reasons if reason not in granted)
        if announcement != fighter.announcement:
            fighter = without_roll(draft, id)
        draft.put(
            fighter.but(announcement=announcement, suggested=False, advised=False, forced=bool(reasons))
        )
        if announcement.target != fighter.announcement.target:
            face_target(draft, id)
        return say("step.announce", who=scene.name(id))


class AskAdvice(Command):
    """The app chooses for this fighter again, until the GM does."""

    fighter: int

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft).during(Phase.ANNOUNCE)
        draft.put(without_roll(draft, self.fighter).but(suggested=True, forced=False))
        return say("step.announce", who=scene.name(self.fighter))


class StepInside(Command):
    """The roll of the gift Dans l'allonge."""

    fighter: int
    typed: str | None = None

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft).during(Phase.ANNOUNCE)
        who = scene.name(self.fighter)
        if not inside_reach.may_try(scene, self.fighter):
            draft.refuse(say("refusal.inside_reach", who=who))
        inside_reach.attempt(draft, self.fighter, self.typed)
        return say("step.roll", who=who)


def close_announcements(draft: Draft) -> None:
    scene = Scene(draft)
    for fighter, die in zip(scene.fighters, draft.dice(len(scene.fighters), 10), strict=True):
        acting = scene.can_act(fighter.id)
        if not acting and (fighter.roll or fighter.acting):
            without_roll(draft, fighter.id)
        settled = {"acting": acting, "reserve": charge.reserve_kept(fighter), "tie_die": die}
        draft.edit(Fighter, fighter.id, has_fought=True, suggested=False, **settled)
    draft.edit(Fight, phase=Phase.ADAPT)


class CloseAnnouncements(Command):
    def run(self, draft: Draft) -> Message:
        scene = Scene(draft).during(Phase.ANNOUNCE)
        for fighter in scene.fighters:
            if scene.can_act(fighter.id) and not fighter.forced:
                for reason in refusals(scene, fighter.id, fighter.announcement):
                    draft.refuse(say("refusal.row", who=scene.name(fighter.id), reason=reason))
        close_announcements(draft)
        return say("step.close_announcements")


class ReopenAnnouncements(Command):
    """Only a row whose announcement is then changed loses its roll."""

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft).during(Phase.ADAPT)
        if any(fighter.roll for fighter in scene.fighters):
            draft.refuse(say("refusal.dice_cast"))
        for fighter in scene.fighters:
            draft.edit(Fighter, fighter.id, allocation=fighter.allocation.but(target=None))
        draft.edit(Fight, phase=Phase.ANNOUNCE)
        return say("step.reopen")
