"""Puts the choices in the fighters' rows."""

from collections.abc import Collection, Iterable, Iterator

from model.affrontement.commands.announce import without_roll
from model.affrontement.rules import inside_reach
from model.affrontement.rules.counters import COUNTERING
from model.affrontement.rules.initiative import speaking_rank
from model.affrontement.rules.modifiers import applied
from model.affrontement.rules.movement import tie_break
from model.affrontement.rules.tokens import face
from model.affrontement.rules.turn.allocating import refusals
from model.affrontement.rules.willpower import buy_success
from model.affrontement.state.fight import Announcement, Fight, Fighter, Modifier, Scene
from model.affrontement.state.gear import Armoury
from model.affrontement.state.options import HouseRules
from model.affrontement.state.sheet import Character
from model.affrontement.tactics.intentions import IntentionChooser
from model.affrontement.tactics.plans import Intention, SidePlans
from model.affrontement.tactics.random_play import any_allocation, any_announcement
from model.affrontement.tactics.situation import Participant, Situation
from model.affrontement.tactics.spending import Declarations, plan
from model.board.areas import LastingArea
from model.board.board import TERRAIN, Token
from model.campaign.autoplay import is_npc
from model.core.draft import Draft
from model.core.messages import Message
from model.core.state import Memo, Temperament
from model.maps.doors import SetFixture

# By who is asked. No choice depends on the dice to come, so simulated fights share their first.
_CHOSEN = Memo(
    dict[tuple[int, ...], dict[int, Intention]],
    *(Character, Fighter, Fight, Token, HouseRules, Armoury, LastingArea, *TERRAIN),
)


def _choices(situation: Situation, ids: Collection[int]) -> dict[int, Intention]:
    known, key = situation.scene.state.kept(_CHOSEN), tuple(ids)
    if key not in known:
        known[key] = _choose(situation, ids)
    return known[key]


def _choose(situation: Situation, ids: Collection[int]) -> dict[int, Intention]:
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
    draft.edit(
        Fighter, me.id, announcement=announcement, suggested=False, advised=False, forced=False, reason=reason
    )
    watched = situation.people.get(announcement.target or 0) or next(iter(situation.nearest(me, 1)), None)
    face(draft, me.id, me.square, watched.square if watched else None)


def _take_the_initiative(draft: Draft, leaders: Iterable[Participant]) -> None:
    """An opponents' leader does, to open an exchange or when they could not parry anyway.

    Only if nobody holds it, since a hero's change of target may yet join two exchanges into one.
    """
    scene = Scene(draft)
    for leader in leaders:
        said = scene.fighter(leader.id).announcement
        pays = said.attribute not in COUNTERING or leader.row.last_action is not said.action
        opens = said.spec.span and said.spec.has_main and is_npc(draft, leader.id) and not leader.row.roll
        if pays and opens and not any(other.announcement.initiative for other in scene.fighters):
            draft.edit(Fighter, leader.id, announcement=said.but(initiative=True))


def advise(draft: Draft, ids: Collection[int]) -> None:
    """The same choices, left as suggestions. Doors are the players' to open."""
    for id, choice in _choices(Situation(Scene(draft)), ids).items():
        draft.edit(Fighter, id, announcement=choice.announcement, advised=True, reason=choice.reason)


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
    people = [situation.people[id] for id in thinking]
    _take_the_initiative(draft, (one for one in people if one.temperament is Temperament.LEADER))
    scene = Scene(draft)
    for id in (id for id in thinking if inside_reach.may_try(scene, id)):
        if Modifier.TOO_CLOSE in applied(scene, id, scene.fighter(id).announcement):
            inside_reach.attempt(draft, id)


def _in_speaking_order(scene: Scene, ids: Collection[int]) -> Iterator[tuple[Declarations, Participant]]:
    """Each hears those who rolled fewer successes, and must guess at the others."""
    heard = Declarations(Situation(scene))
    rolled = (fighter for fighter in scene.fighters if fighter.roll)
    for row in sorted(rolled, key=lambda fighter: (speaking_rank(fighter), tie_break(fighter))):
        me = heard.situation.people[row.id]
        if row.id in ids:
            yield heard, me
        heard.hear(me, scene.fighter(row.id).allocation)


def allocate_for(draft: Draft, ids: Collection[int], aimless: Collection[int] = ()) -> None:
    scene = Scene(draft)
    for heard, me in _in_speaking_order(scene, ids):
        row, reason = me.row, None
        if row.id in aimless:
            allocation = any_allocation(draft, row)
        else:
            allocation, reason, buys = plan(heard, me)
            row = row.but(roll=buy_success(draft, row.id, row.roll, True)) if buys and row.roll else row
        draft.refuse_any(refusals(scene, row, allocation))
        draft.put(row.but(allocation=allocation, reason=reason))


def advise_spending(draft: Draft, ids: Collection[int]) -> None:
    """The same allocations, left as proposals. Volonté is the players' to spend."""
    for heard, me in _in_speaking_order(Scene(draft), ids):
        allocation, reason, _ = plan(heard, me, may_buy=False)
        draft.put(me.row.but(allocation=allocation.but(by_hand=False), reason=reason))
