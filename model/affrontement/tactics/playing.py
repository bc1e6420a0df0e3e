"""Puts the choices in the fighters' rows."""

from collections.abc import Collection

from model.affrontement.allocating import refusals
from model.affrontement.commands.announce import without_roll
from model.affrontement.fight import Announcement, Fighter
from model.affrontement.forecast import drawn_lot
from model.affrontement.rolling import buy_success
from model.affrontement.scene import Scene
from model.affrontement.tactics.aimless import any_allocation, any_announcement
from model.affrontement.tactics.intentions import Council, Mind, Option
from model.affrontement.tactics.spending import Round, plan
from model.affrontement.tactics.survey import Figure, Survey
from model.board.facing import facing_toward
from model.board.grid import Token
from model.core.draft import Draft
from model.core.messages import Message
from model.core.state import Temperament
from model.maps.editing import SetFixture


def _choices(survey: Survey, ids: Collection[int]) -> dict[int, Option]:
    """Leaders speak first, so that the others can follow them."""
    council, found = Council(survey), {}
    for id in sorted(ids, key=lambda id: survey.figures[id].temperament is not Temperament.LEADER):
        found[id] = Mind(council, survey.figures[id]).choose()
        council.note(survey.figures[id], found[id])
    return found


def _open_doors(draft: Draft, survey: Survey, choices: dict[int, Option]) -> bool:
    """Those that stand right in someone's way. Says whether there was any."""
    doors = {}
    for id, choice in choices.items():
        me = survey.figures[id]
        if me.square and (door := survey.pathfinder.door_across(me.square, me.size, choice.way)):
            doors[door] = me.sheet.name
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
    """Once a door is opened, everyone thinks again."""
    thinking = [id for id in ids if id not in aimless]
    choices = _choices(survey := Survey(Scene(draft)), thinking)
    if _open_doors(draft, survey, choices):
        choices = _choices(survey := Survey(Scene(draft)), thinking)
    for id in ids:
        choice = choices.get(id)
        announcement = choice.announcement if choice else any_announcement(draft, id)
        _announce(draft, survey, survey.figures[id], announcement, choice.reason if choice else None)


def _speaking(fighter: Fighter) -> tuple[bool, int, tuple[int, int]]:
    return not fighter.announcement.initiative, fighter.rolled, drawn_lot(fighter)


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
