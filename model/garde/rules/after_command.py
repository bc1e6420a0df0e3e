"""Calls the rules that any command may set off, such as falling or an engagement that breaks."""

from model.core.draft import Draft
from model.garde.rules.engagement import break_those_that_cannot_go_on
from model.garde.rules.guard import guard_of, trim_opening_guards
from model.garde.rules.rounds import interrupt
from model.garde.rules.wielding import tidy_ground
from model.garde.rules.wounds import fall
from model.garde.state.fight import Fight, Phase
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character


def _note_changes(draft: Draft) -> None:
    for after in draft.edited(Character):
        if (before := draft.before.find(Character, after.id)) is None:
            continue
        if after.is_out and not before.is_out:
            with draft.fall_of(after.id):
                fall(draft, after)
                interrupt(draft, after.id)
        elif before.is_out and not after.is_out:
            draft.log("log.back_up", who=after.name)
        elif after.guard_damage and guard_of(after).is_broken and not guard_of(before).is_broken:
            draft.log("log.guard_broken", who=after.name)


def _forget_reasons(draft: Draft) -> None:
    """The reasons that non-player characters gave are shown until a later command changes something."""
    before, after = draft.before.find(Fight), draft.find(Fight)
    if not (before and after and before.reasons and after.reasons):
        return
    if after.reasons[-1] is before.reasons[-1] and draft.changes():
        draft.put(after.but(reasons=()))


def settle(draft: Draft) -> None:
    _note_changes(draft)
    tidy_ground(draft)
    if (phase := Scene(draft).phase) is Phase.OPENING:
        trim_opening_guards(draft)
    elif phase is Phase.PLAY:
        break_those_that_cannot_go_on(draft)
    _forget_reasons(draft)
