"""Puts the choices in the fighters' rows."""

from collections.abc import Collection

from model.affrontement.commands.announce import without_roll
from model.affrontement.rules.initiative import speaking_rank
from model.affrontement.rules.movement import tie_break
from model.affrontement.rules.tokens import face
from model.affrontement.rules.turn.allocating import refusals
from model.affrontement.rules.willpower import buy_success
from model.affrontement.state.fight import Announcement, Fighter, Scene
from model.affrontement.tactics.intentions import Intention, IntentionChooser, SidePlans
from model.affrontement.tactics.random_play import any_allocation, any_announcement
from model.affrontement.tactics.situation import Participant, Situation
from model.affrontement.tactics.spending import Declarations, plan
from model.core.draft import Draft
from model.core.messages import Message
from model.core.state import Temperament
from model.maps.doors import SetFixture


def _choices(situation: Situation, ids: Collection[int]) -> dict[int, Intention]:
    """Leaders speak first, so that the others can follow them."""
    plans, found = SidePlans(situation), {}
    for id in sorted(ids, key=lambda id: situation.people[id].temperament is not Temperament.LEADER):
        found[id] = IntentionChooser(plans, situation.people[id]).choose()
        plans.note(situation.people[id], found[id])
    return found


def _open_doors(draft: Draft, situation: Situation, choices: dict[int, Intention]) -> bool:
    """Those that stand right in someone's way. Says whether there was any."""
    doors = {}
    for id, choice in choices.items():
        me = situation.people[id]
        if me.square and (door := situation.pathfinder.door_across(me.square, me.size, choice.way)):
            doors[door] = me.sheet.name
    for bounds, who in doors.items():
        SetFixture(bounds=bounds, map=situation.scene.map, open=True).run(draft)
        draft.log("log.opens_door", who=who)
    return bool(doors)


def _announce(
    draft: Draft, situation: Situation, me: Participant, announcement: Announcement, reason: Message | None
) -> None:
    """With no target, they keep an eye on the nearest enemy."""
    if me.row.acting and announcement != me.row.announcement:
        without_roll(draft, me.id)
    draft.edit(Fighter, me.id, announcement=announcement, suggested=False, forced=False, reason=reason)
    watched = situation.people.get(announcement.target or 0) or next(iter(situation.nearest(me, 1)), None)
    face(draft, me.id, me.square, watched.square if watched else None)


def announce_for(draft: Draft, ids: Collection[int], aimless: Collection[int] = ()) -> None:
    """Once a door is opened, everyone thinks again."""
    thinking = [id for id in ids if id not in aimless]
    choices = _choices(situation := Situation(Scene(draft)), thinking)
    if _open_doors(draft, situation, choices):
        choices = _choices(situation := Situation(Scene(draft)), thinking)
    for id in ids:
        choice = choices.get(id)
        announcement = choice.announcement if choice else any_announcement(draft, id)
        _announce(draft, situation, situation.people[id], announcement, choice.reason if choice else None)


def allocate_for(draft: Draft, ids: Collection[int], aimless: Collection[int] = ()) -> None:
    """In speaking order: each hears those who rolled fewer successes, and must guess at the others."""
    scene = Scene(draft)
    heard = Declarations(Situation(scene))
    rolled = (fighter for fighter in scene.fighters if fighter.roll)
    for row in sorted(rolled, key=lambda fighter: (speaking_rank(fighter), tie_break(fighter))):
        me, allocation, reason = heard.situation.people[row.id], row.allocation, None
        if row.id in ids and row.roll:
            if row.id in aimless:
                allocation = any_allocation(draft, row)
            else:
                allocation, reason, buys = plan(heard, me)
                row = row.but(roll=buy_success(draft, row.id, row.roll, True)) if buys else row
            draft.refuse_any(refusals(scene, row, allocation))
            draft.put(row.but(allocation=allocation, reason=reason))
        heard.hear(me, allocation)
