"""Play at random, against which tactics are measured. It is legal, and never turns on an ally."""

from collections import Counter

from model.affrontement.rules import counters, movement
from model.affrontement.rules.side_costs import STAND, taking_in_hand
from model.affrontement.rules.turn import allocating, announcing
from model.affrontement.rules.weapons import weapons_for, wielding
from model.affrontement.state.actions import SPECS
from model.affrontement.state.fight import Allocation, Announcement, Fighter, Scene
from model.affrontement.state.sheet import RuleState
from model.affrontement.state.traits import Trait
from model.board.pathfinding import reachable, route
from model.core.draft import Draft
from model.rulesets.creation import any_of


def any_announcement(draft: Draft, id: int) -> Announcement:
    """Each legal mix of action, Attribute, weapon and target is as likely as the next."""
    scene = Scene(draft)
    character, enemies = scene.character(id), scene.enemies(id)
    mixes = [
        (action, attribute, weapon, target)
        for action, spec in SPECS.items()
        for attribute in spec.attributes or (Trait.DEXTERITY,)
        for weapon in (None, *(arm.id for arm in weapons_for(character, action)))
        for target in (enemies if spec.span else (None,))
    ]
    while mixes:
        action, attribute, weapon, target = mixes.pop(draft.die(len(mixes)) - 1)
        blank = Announcement(action=action, attribute=attribute, target=target)
        if not announcing.refusals(scene, id, choice := wielding(character, blank, weapon)):
            return choice
    return Announcement()


def any_allocation(draft: Draft, fighter: Fighter) -> Allocation:
    """Each success goes to any of the uses open to it, and the movement to any square that it pays for."""
    scene, id = Scene(draft), fighter.id
    needed = taking_in_hand(scene.character(id), fighter.announcement)
    chores = [*([STAND] if scene.has(id, RuleState.PRONE) else []), *([needed] if needed else [])]
    paid = Allocation(side_costs=tuple(chores[: fighter.budget]), by_hand=True)
    attackers = (other for other in scene.fighters if other.id != id and other.announcement.target == id)
    uses: list[int | str] = [o.id for o in attackers if not counters.refusal(scene, fighter, o)]
    uses += ["main"] * fighter.announcement.spec.has_main
    uses += ["move"] * (not movement.refusal(scene, fighter, paid))
    left = fighter.budget - allocating.cost(scene, id, paid) if uses and len(chores) <= fighter.budget else 0
    shares = Counter(any_of(draft, uses) for _ in range(left))
    main, metres, path = shares.pop("main", 0), shares.pop("move", 0), None
    if metres and (start := scene.square(id)):
        grid, barred = scene.grid_for(id), scene.barred(id)
        ends = sorted(reachable(grid, (start,), metres, barred) - scene.taken(id)) or [start]
        path = route(grid, start, (any_of(draft, ends),), barred)
    return paid.but(main=main, counters=shares, path=path or ())
