"""The consequences of a command, whichever it was. Keeping them here means that no command can forget one."""

from model.affrontement.rules import charge, grapple, willpower
from model.affrontement.rules.dropped_items import follow_what_falls
from model.affrontement.rules.tokens import face_target
from model.affrontement.rules.turn.announcing import suggest
from model.affrontement.rules.turn.dealing import work_through
from model.affrontement.rules.turn.default_allocation import propose, rows_to_fill
from model.affrontement.rules.turn.end_of_turn import finish_narration
from model.affrontement.state.fight import Fight, Fighter, Phase, Scene
from model.affrontement.state.options import HouseRules
from model.affrontement.state.sheet import Character
from model.campaign.autoplay import is_npc
from model.core.draft import Draft


def _note_falls(draft: Draft) -> None:
    rules_before, rules = draft.before.find(HouseRules), draft.get(HouseRules)
    for after in draft.edited(Character) if rules is rules_before else draft.all(Character):
        if rules_before and (before := draft.before.find(Character, after.id)):
            willpower.follow_change(draft, before, after)
            is_out = after.is_out(rules)
            if is_out and not before.is_out(rules_before):
                with draft.fall_of(after.id):
                    draft.log("log.out", who=after.name)
            elif before.is_out(rules_before) and not is_out:
                draft.log("log.back_up", who=after.name)


def _cancel_forced_actions(draft: Draft) -> None:
    """A fighter who falls or is dazed stops acting, even if the GM had forced their announcement."""
    scene, before = Scene(draft), Scene(draft.before)
    for fighter in scene.fighters:
        id = fighter.id
        if fighter.forced and before.in_fight(id) and before.is_fit(id) and not scene.is_fit(id):
            draft.put(fighter.but(forced=False))


def _refresh_suggestions(draft: Draft) -> None:
    scene = Scene(draft)
    rows = [row for row in scene.fighters if row.suggested and row.roll is None and scene.can_act(row.id)]
    heroes = [row.id for row in rows if not is_npc(draft, row.id) and scene.is_fit(row.id)]
    for row in rows:
        if row.id not in heroes:
            draft.edit(Fighter, row.id, announcement=suggest(scene, row.id), advised=False)
    if heroes:
        from model.affrontement.tactics.playing import advise

        advise(draft, heroes)
    for row in rows:
        if scene.fighter(row.id).announcement.target != row.announcement.target:
            face_target(draft, row.id)


def _refresh_proposals(draft: Draft) -> None:
    rows = rows_to_fill(draft)
    if plain := [row.id for row in rows if not row.advised]:
        propose(draft, plain)
    if advised := {row.id for row in rows if row.advised}:
        from model.affrontement.tactics.playing import advise_spending

        advise_spending(draft, advised)


def settle(draft: Draft) -> None:
    scene = Scene(draft)
    work_through(draft, app_draws=not scene.rules.real_cards)
    finish_narration(draft)
    work_through(draft, app_draws=not scene.rules.real_cards)  # what conditions dealt as the turn ended
    _note_falls(draft)
    if scene.fighting:
        follow_what_falls(draft)
    # In the midst of a turn, someone who falls still holds on until its end.
    if scene.phase is Phase.ANNOUNCE or (scene.phase is Phase.NARRATE and draft.get(Fight).concluded):
        grapple.release_if_unable(draft)
    if scene.phase is Phase.ANNOUNCE:
        charge.drop_lost_reserves(draft)
        _cancel_forced_actions(draft)
        _refresh_suggestions(draft)
    elif scene.phase is Phase.ADAPT:
        _refresh_proposals(draft)
