"""The consequences of a command, whichever it was. Keeping them here means that no command can forget one."""

from model.affrontement.rules.dropped_items import follow_what_falls
from model.affrontement.rules.movement import face_target, release
from model.affrontement.rules.turn.announcing import suggest
from model.affrontement.rules.turn.dealing import work_through
from model.affrontement.rules.turn.default_allocation import propose_all
from model.affrontement.rules.turn.end_of_turn import conclude
from model.affrontement.rules.turn.next_turn import drop_lost_reserves
from model.affrontement.state.fight import Fight, Fighter, Phase
from model.affrontement.state.options import HouseRules
from model.affrontement.state.pending_draws import PendingDraws
from model.affrontement.state.scene import Scene
from model.affrontement.state.sheet import Character, Condition
from model.core.draft import Draft


def _note_falls(draft: Draft) -> None:
    rules_before = draft.before.find(HouseRules)
    for key, after in draft.changes().items():
        before = draft.before.at(key)
        if isinstance(before, Character) and isinstance(after, Character) and rules_before:
            if after.willpower and not before.willpower:
                draft.put(after.with_condition(Condition.PANICKED, False))
            elif before.willpower and not after.willpower:
                draft.log("log.frayed", who=after.name)
            is_out = after.is_out(draft.get(HouseRules))
            if is_out and not before.is_out(rules_before):
                draft.log("log.out", who=after.name)
            elif before.is_out(rules_before) and not is_out:
                draft.log("log.back_up", who=after.name)


def _loosen_holds(draft: Draft) -> None:
    scene = Scene(draft)
    for holder in scene.fighters:
        unable = scene.character(holder.id).conditions & {Condition.PRONE, Condition.DAZED}
        if holder.holds is not None and (unable or scene.is_out(holder.id)):
            release(draft, holder)


def _withdraw_leave(draft: Draft) -> None:
    """What the GM forced while a fighter was fit to act does not carry them through a fall or a daze."""
    scene, before = Scene(draft), Scene(draft.before)
    for fighter in scene.fighters:
        id = fighter.id
        if fighter.forced and before.in_fight(id) and before.is_fit(id) and not scene.is_fit(id):
            draft.put(fighter.but(forced=False))


def _refresh_suggestions(draft: Draft) -> None:
    scene = Scene(draft)
    for fighter in scene.fighters:
        if fighter.suggested and fighter.roll is None and scene.can_act(fighter.id):
            announcement = draft.edit(
                Fighter, fighter.id, announcement=suggest(scene, fighter.id)
            ).announcement
            if announcement.target != fighter.announcement.target:
                face_target(draft, fighter.id)


def finish_narration(draft: Draft) -> None:
    fight = draft.find(Fight)
    if fight and fight.phase is Phase.NARRATE and not fight.concluded and not draft.get(PendingDraws).next:
        conclude(draft)


def settle(draft: Draft) -> None:
    scene = Scene(draft)
    work_through(draft, app_draws=not scene.rules.real_cards)
    finish_narration(draft)
    _note_falls(draft)
    if scene.fighting:
        follow_what_falls(draft)
    # In the midst of a turn, someone who falls still holds on until its end.
    if scene.phase is Phase.ANNOUNCE or (scene.phase is Phase.NARRATE and draft.get(Fight).concluded):
        _loosen_holds(draft)
    if scene.phase is Phase.ANNOUNCE:
        drop_lost_reserves(draft)
        _withdraw_leave(draft)
        _refresh_suggestions(draft)
    elif scene.phase is Phase.ADAPT:
        propose_all(draft)
