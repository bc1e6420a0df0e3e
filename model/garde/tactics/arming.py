"""Changing to a better weapon, or going to pick one up."""

from model.board.door_paths import Goal
from model.core.messages import say
from model.garde.commands.wield import PickUp, Wield
from model.garde.gear import FIST
from model.garde.tactics.figures import Choice, arms_of
from model.garde.tactics.footwork import go_to
from model.garde.tactics.survey import Survey
from model.garde.tactics.worth import round_worth
from model.garde.wielding import carried, change_price, lying, weapon_name

# How much better another weapon must be: it costs points, and nobody should swap back and forth.
CLEARLY = 1.5
# In moves.
WORTH_A_WALK = 2


def _worth(survey: Survey, id: int, foe: int, key: str, from_here: bool = True) -> float:
    """Of a round with that weapon, less the time that it takes to bring it to bear."""
    me, weapon = survey.figures(id), survey.armoury.weapons[key]
    arms = me.arms if key == me.sheet.in_hand else arms_of(me.sheet, weapon, survey.rules)
    match = survey.match(id, foe, arms)
    if handling := weapon.handling - me.arms.weapon.handling:
        match = match._replace(allowance=max(1, match.allowance + handling))
    rounds = survey.moves_to(id, foe, arms) * me.stride / match.allowance if from_here else 0
    return round_worth(match) / (1 + rounds / 2)


def _way_to_change(survey: Survey, id: int, key: str) -> bool | None:
    """Whether to drop what is in hand, which is quicker. None if even that is too dear."""
    for drop in (False, True):
        cost = change_price(survey.scene, id, key, drop)
        if cost is None or cost.total <= survey.fighters[id].points:
            return drop
    return None


def _from_the_ground(survey: Survey, id: int, foe: int, own: list[str]) -> Choice | None:
    scene, here = survey.scene, survey.square(id)
    if not (things := [thing for thing in lying(scene) if thing.weapon not in own]):
        return None
    worths = {key: _worth(survey, id, foe, key, False) for key in (*own, *(thing.weapon for thing in things))}
    for thing in sorted(things, key=lambda thing: -worths[thing.weapon]):
        if worths[thing.weapon] <= CLEARLY * max(worths[key] for key in own):
            break
        item = weapon_name(scene, thing.weapon)
        if scene.can_touch(id, here, thing.square):
            if (drop := _way_to_change(survey, id, thing.weapon)) is not None:
                return Choice(id, PickUp(fighter=id, thing=thing, drop=drop), say("why.weapon", item=item))
        elif here and survey.grid.distance(here, thing.square) <= WORTH_A_WALK * survey.rules.move_metres:
            reason = say("why.fetches", item=item)
            if survey.patient and (going := go_to(survey, id, [Goal(thing.square, 1, 1)], reason)):
                return going
    return None


def better_weapon(survey: Survey, id: int, foe: int) -> Choice | None:
    scene, me = survey.scene, survey.figures(id)
    held, weapon, own = me.sheet.in_hand, me.arms.weapon, [*carried(scene, id), FIST]
    if found := _from_the_ground(survey, id, foe, own):
        return found
    brawl = me.sheet.skill(survey.armoury.weapons[FIST].skill)
    fists_serve = brawl > me.sheet.skill(weapon.skill) or weapon.inertia > survey.allowance(id)
    if not (others := [key for key in own if key != held and (key != FIST or fists_serve)]):
        return None
    worth, key = max((_worth(survey, id, foe, key), key) for key in others)
    if worth <= CLEARLY * _worth(survey, id, foe, held) or (drop := _way_to_change(survey, id, key)) is None:
        return None
    reason = say("why.weapon", item=weapon_name(scene, key))
    return Choice(id, Wield(fighter=id, weapon=key, drop=drop), reason)
