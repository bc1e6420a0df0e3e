"""Puts the choices in the fighters' rows."""

from collections.abc import Collection

from model.affrontement.allocating import refusals
from model.affrontement.commands.announce import without_roll
from model.affrontement.fight import Announcement, Fighter
from model.affrontement.forecast import drawn_lot
from model.affrontement.rolling import buy_success
from model.affrontement.scene import Scene
from model.affrontement.tactics.aimless import any_allocation, any_announcement
from model.affrontement.tactics.intentions import Council, Mind
from model.affrontement.tactics.spending import Round, plan
from model.affrontement.tactics.survey import Figure, Survey
from model.board.editing import SetFixture
from model.board.facing import facing_toward
from model.board.grid import Token
from model.campaign import Temperament
from model.draft import Draft
from model.messages import Message


def _open_doors(draft: Draft, survey: Survey, ids: Collection[int]) -> bool:
    """Before anyone chooses, so that all find the same doors open. Says whether any was."""
    terrain, doors = survey.terrain, {}
    for me in (survey.figures[id] for id in ids) if terrain.doors else ():
        if me.square and terrain.is_at_a_door(me.square, me.size):
            way = Mind(Council(survey), me).choose().way
            if door := terrain.door_across(me.square, me.size, way):
                doors[door.bounds] = me.sheet.name
    for bounds, who in doors.items():
        SetFixture(bounds=bounds, open=True).run(draft)
        draft.log("log.opens_door", who=who)
    return bool(doors)


def _announce(
    draft: Draft, survey: Survey, me: Figure, announcement: Announcement, reason: Message | None
) -> None:
    """With no target, they keep an eye on the nearest enemy."""
    if me.row.acting and announcement != me.row.announcement:
        without_roll(draft, me.id)
    draft.edit(Fighter, me.id, announcement=announcement, suggested=False, forced=False, reason=reason)
    watched = survey.figures.get(announcement.target or 0) or next(iter(survey.nearest(me, 1)), None)
    if watched and watched.square and me.square and me.square != watched.square:
        token, facing = draft.get(Token, me.id), facing_toward(me.square, watched.square)
        if facing != token.facing:
            draft.put(token.but(facing=facing))


def announce_for(draft: Draft, ids: Collection[int], aimless: Collection[int] = ()) -> None:
    """Leaders speak first, so that the others can follow them."""
    survey = Survey(Scene(draft))
    if _open_doors(draft, survey, [id for id in ids if id not in aimless]):
        survey = Survey(Scene(draft))
    council = Council(survey)
    for me in sorted(
        map(survey.figures.__getitem__, ids), key=lambda f: f.temperament is not Temperament.LEADER
    ):
        if me.id in aimless:
            _announce(draft, survey, me, any_announcement(draft, me.id), None)
        else:
            council.note(me, choice := Mind(council, me).choose())
            _announce(draft, survey, me, choice.announcement, choice.reason)


def _speaking(fighter: Fighter) -> tuple[bool, int, tuple[int, int]]:
    return (
        not fighter.announcement.initiative,
        max(0, fighter.roll.net) if fighter.roll else 0,
        drawn_lot(fighter),
    )


def allocate_for(draft: Draft, ids: Collection[int], aimless: Collection[int] = ()) -> None:
    """In speaking order: each hears those who rolled fewer successes, and must guess at the others."""
    scene = Scene(draft)
    round = Round(Survey(scene))
    for row in sorted((fighter for fighter in scene.fighters if fighter.roll), key=_speaking):
        me, allocation, reason = round.survey.figures[row.id], row.allocation, None
        if row.id in ids and row.roll:
            if row.id in aimless:
                allocation = any_allocation(draft, row)
            else:
                allocation, reason, buys = plan(round, me)
                row = row.but(roll=buy_success(draft, row.id, row.roll, True)) if buys else row
            draft.refuse_any(refusals(scene, row, allocation))
            draft.put(row.but(allocation=allocation, reason=reason))
        round.hear(me, allocation)
