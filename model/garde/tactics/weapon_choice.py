"""Changing to a better weapon, or going to pick one up."""

from model.board.door_paths import Goal
from model.core.messages import say
from model.garde.commands.wield import PickUp, Wield
from model.garde.rules.wielding import carried, change_price, on_the_ground, weapon_name
from model.garde.state.gear import FIST
from model.garde.tactics.evaluation import round_worth
from model.garde.tactics.movement import go_to
from model.garde.tactics.profiles import Decision, arms_of
from model.garde.tactics.situation import Situation

# How much better another weapon must be: it costs points, and nobody should swap back and forth.
CLEARLY_BETTER = 1.5
# In moves.
WORTH_A_WALK = 2


def _worth(situation: Situation, id: int, foe: int, key: str, from_here: bool = True) -> float:
    """Of a round with that weapon, less the time that it takes to bring it to bear."""
    me, weapon = situation.profile(id), situation.armoury.weapons[key]
    arms = me.arms if key == me.sheet.in_hand else arms_of(me.sheet, weapon, situation.rules)
    match = situation.match(id, foe, arms)
    if handling := weapon.handling - me.arms.weapon.handling:
        match = match._replace(allowance=max(1, match.allowance + handling))
    rounds = situation.moves_to(id, foe, arms) * me.move_cost / match.allowance if from_here else 0
    return round_worth(match) / (1 + rounds / 2)


def _way_to_change(situation: Situation, id: int, key: str) -> bool | None:
    """Whether to drop what is in hand, which is quicker. None if even that is too dear."""
    for drop in (False, True):
        cost = change_price(situation.scene, id, key, drop)
        if cost is None or cost.total <= situation.fighters[id].points:
            return drop
    return None


def _from_the_ground(situation: Situation, id: int, foe: int, own: list[str]) -> Decision | None:
    scene, here = situation.scene, situation.square(id)
    if not (things := [thing for thing in on_the_ground(scene) if thing.weapon not in own]):
        return None
    worths = {
        key: _worth(situation, id, foe, key, False) for key in (*own, *(thing.weapon for thing in things))
    }
    for thing in sorted(things, key=lambda thing: -worths[thing.weapon]):
        if worths[thing.weapon] <= CLEARLY_BETTER * max(worths[key] for key in own):
            break
        item = weapon_name(scene, thing.weapon)
        if scene.can_touch(id, here, thing.square):
            if (drop := _way_to_change(situation, id, thing.weapon)) is not None:
                return Decision(id, PickUp(fighter=id, thing=thing, drop=drop), say("why.weapon", item=item))
        elif (
            here and situation.grid.distance(here, thing.square) <= WORTH_A_WALK * situation.rules.move_metres
        ):
            reason = say("why.fetches", item=item)
            if situation.patient and (going := go_to(situation, id, [Goal(thing.square, 1, 1)], reason)):
                return going
    return None


def better_weapon(situation: Situation, id: int, foe: int) -> Decision | None:
    scene, me = situation.scene, situation.profile(id)
    held, weapon, own = me.sheet.in_hand, me.arms.weapon, [*carried(scene, id), FIST]
    if found := _from_the_ground(situation, id, foe, own):
        return found
    brawl = me.sheet.skill(situation.armoury.weapons[FIST].skill)
    fists_serve = brawl > me.sheet.skill(weapon.skill) or weapon.inertia > situation.allowance(id)
    if not (others := [key for key in own if key != held and (key != FIST or fists_serve)]):
        return None
    worth, key = max((_worth(situation, id, foe, key), key) for key in others)
    if (
        worth <= CLEARLY_BETTER * _worth(situation, id, foe, held)
        or (drop := _way_to_change(situation, id, key)) is None
    ):
        return None
    reason = say("why.weapon", item=weapon_name(scene, key))
    return Decision(id, Wield(fighter=id, weapon=key, drop=drop), reason)
