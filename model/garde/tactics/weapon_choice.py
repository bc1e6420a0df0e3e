"""Changing to a better weapon, or going to pick one up."""

from model.board.trails import Goal
from model.core.messages import say
from model.garde.commands import legal_actions
from model.garde.commands.act import PickUp, Wield
from model.garde.rules.wielding import carried, on_the_ground, weapon_name
from model.garde.state.gear import FIST
from model.garde.tactics.evaluation import round_worth
from model.garde.tactics.movement import go_to
from model.garde.tactics.profiles import Decision, arms_of
from model.garde.tactics.situation import Situation

# How much better another weapon must be: it costs points, and nobody should swap back and forth.
CLEARLY_BETTER = 1.5
# How many moves away a weapon on the ground is still worth fetching.
WORTH_A_WALK = 2


def _worth(now: Situation, id: int, foe: int, key: str, from_here: bool = True) -> float:
    """The worth of a round with that weapon, less the time that it takes to get within its reach."""
    me, weapon = now.profile(id), now.armoury.weapons[key]
    if me.sheet.lacks_ammunition(weapon.name):
        return 0
    arms = me.arms if key == me.sheet.in_hand else now.modified(id, arms_of(me.sheet, weapon, now.rules))
    match = now.matchup(id, foe, arms)
    if handling := weapon.handling - me.arms.weapon.handling:
        match = match._replace(allowance=max(1, match.allowance + handling))
    rounds = now.moves_to(id, foe, arms) * me.move_cost / match.allowance if from_here else 0
    return round_worth(match) / (1 + rounds / 2)


def _change(now: Situation, command: Wield | PickUp, weapon: str) -> Decision | None:
    """Puts away what is in hand or, if that is too dear, drops it. None if even that is too dear."""
    for way in (command, command.but(drop=True)):
        if not legal_actions.change_weapon(now.scene, way).refusal:
            return Decision(way.fighter, way, say("why.weapon", item=weapon_name(now.scene, weapon)))
    return None


def _from_the_ground(now: Situation, id: int, foe: int, own: list[str]) -> Decision | None:
    scene, here = now.scene, now.square(id)
    if not (things := [thing for thing in on_the_ground(scene) if thing.weapon not in own]):
        return None
    worths = {key: _worth(now, id, foe, key, False) for key in (*own, *(thing.weapon for thing in things))}
    for thing in sorted(things, key=lambda thing: -worths[thing.weapon]):
        if worths[thing.weapon] <= CLEARLY_BETTER * max(worths[key] for key in own):
            break
        if scene.can_touch(id, here, thing.square):
            if taking := _change(now, PickUp(fighter=id, thing=thing), thing.weapon):
                return taking
        elif here and now.grid.distance(here, thing.square) <= WORTH_A_WALK * now.rules.move_metres:
            reason = say("why.fetches", item=weapon_name(scene, thing.weapon))
            if now.patient and (going := go_to(now, id, [Goal(thing.square, 1, 1)], reason)):
                return going
    return None


def better_weapon(now: Situation, id: int, foe: int) -> Decision | None:
    scene, me = now.scene, now.profile(id)
    held, weapon, own = me.sheet.in_hand, me.arms.weapon, [*carried(scene, id), FIST]
    if found := _from_the_ground(now, id, foe, own):
        return found
    brawl = me.sheet.skill(now.armoury.weapons[FIST].skill)
    fists_serve = brawl > me.sheet.skill(weapon.skill) or weapon.inertia > now.allowance(id)
    fists_serve = fists_serve or me.sheet.lacks_ammunition(weapon.name)
    if not (others := [key for key in own if key != held and (key != FIST or fists_serve)]):
        return None
    worth, key = max((_worth(now, id, foe, key), key) for key in others)
    better = worth > CLEARLY_BETTER * _worth(now, id, foe, held)
    return _change(now, Wield(fighter=id, weapon=key), key) if better else None
