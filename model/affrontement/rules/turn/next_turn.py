"""From one turn to the next: what carries over, and what expires."""

from model.affrontement.rules.reach import reach_miss
from model.affrontement.rules.turn.allocating import taking_in_hand
from model.affrontement.rules.turn.announcing import compose, still_makes_sense
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Fight, Fighter, Phase
from model.affrontement.state.scene import Scene
from model.affrontement.state.sheet import Character, Condition
from model.core.draft import Draft


def _age_cards(draft: Draft, fighter: Fighter) -> None:
    character = draft.get(Character, fighter.id)
    cards = [
        card.but(fresh=False, turns_left=card.turns_left - (not card.fresh))
        if card.fresh or card.turns_left
        else card
        for card in character.cards
    ]
    conditions = character.conditions if fighter.dazed_next else character.conditions - {Condition.DAZED}
    if (tuple(cards), conditions) != (character.cards, character.conditions):
        draft.put(character.but(cards=cards, conditions=conditions))


def _carried_over(draft: Draft, fighter: Fighter) -> Fighter:
    scene, announcement = Scene(draft), fighter.announcement
    action, target = announcement.action if fighter.acting else None, scene.target(fighter)
    aim = 1 + fighter.turns_aimed(target) if action is Action.AIM else 0
    kept = [e for e in fighter.exposures if e.last_turn > scene.turn and not scene.is_out(e.seeker)]
    if expired := fighter.set_aside - sum(exposure.count for exposure in kept):
        draft.log("log.openings_expired", who=scene.name(fighter.id), count=expired)
    # What the GM granted for one roll does not follow the announcement into the next turn.
    once = {"initiative": False, "extra_dice": 0, "extra_difficulty": 0, "twists": frozenset()}
    swap = (
        announcement.swap
        if announcement.swap and taking_in_hand(scene.character(fighter.id), announcement)
        else None
    )
    return Fighter(
        id=fighter.id,
        announcement=announcement.but(target=target, ticks={}, run_to=None, swap=swap, **once),
        suggested=fighter.suggested,
        has_fought=fighter.has_fought,
        last_action=action,
        known_to=fighter.known_to | {scene.side(target)} if action and target else fighter.known_to,
        moved=fighter.moved,
        aim=aim,
        aim_at=target if aim else None,
        reserve=fighter.landed if action is Action.CHARGE else None,
        holds=fighter.holds,
        panache=fighter.panache,
        exposures=tuple(kept),
        dealt=fighter.dealt,
        taken=fighter.taken,
    )


def can_follow_through(scene: Scene, id: int) -> bool:
    """A charge's reserve is lost with nobody in reach, or if the charger is in no state to strike."""
    if scene.is_out(id) or scene.is_immobilised(id) or scene.character(id).conditions & _HELPLESS:
        return False
    strikes = (compose(scene, id, Action.STRIKE, target=enemy) for enemy in scene.enemies(id))
    return any(not reach_miss(scene, id, s, scene.square(id), scene.square(s.target)) for s in strikes)


_HELPLESS = frozenset({Condition.DAZED, Condition.PANICKED})


def drop_lost_reserves(draft: Draft) -> None:
    scene = Scene(draft)
    for fighter in scene.fighters:
        if fighter.reserve is not None and not can_follow_through(scene, fighter.id):
            draft.put(fighter.but(reserve=None))
            draft.log("log.reserve_lost", who=scene.name(fighter.id))


def open_next_turn(draft: Draft) -> None:
    scene = Scene(draft)
    for fighter in scene.fighters:
        _age_cards(draft, fighter)
        draft.put(_carried_over(draft, fighter))
    turn = draft.edit(Fight, turn=scene.turn + 1, phase=Phase.ANNOUNCE, concluded=False).turn
    draft.log("log.turn", turn=turn)
    drop_lost_reserves(draft)


def begin_next_turn(draft: Draft) -> None:
    """Each row keeps its announcement if it still makes sense."""
    scene = Scene(draft)
    open_next_turn(draft)
    for fighter in scene.fighters:
        id = fighter.id
        if fighter.reserve is not None:
            draft.put(fighter.but(announcement=compose(scene, id, Action.STRIKE)))
        if not still_makes_sense(scene, id, scene.fighter(id).announcement):
            draft.edit(Fighter, id, suggested=True)


def stand_down(draft: Draft, id: int) -> None:
    """Takes a fighter out of the fight, with everything that pointed at them or only lasts while fighting."""
    character = draft.get(Character, id)
    cards = [card.but(fresh=False, turns_left=0) for card in character.cards]
    draft.put(character.but(cards=cards, conditions=character.conditions - _HELPLESS - {Condition.PRONE}))
    draft.remove(Fighter, id)
    for other in draft.all(Fighter):
        target = None if other.allocation.target == id else other.allocation.target
        aimed_at_them = other.announcement.target == id
        draft.put(
            other.but(
                announcement=other.announcement.aimed_at(None) if aimed_at_them else other.announcement,
                suggested=other.suggested or (aimed_at_them and other.roll is None),
                allocation=other.allocation.without_counter(id).but(target=target),
                reason=None if aimed_at_them or id in other.allocation.counters else other.reason,
                holds=None if other.holds == id else other.holds,
                exposures=[exposure for exposure in other.exposures if exposure.seeker != id],
            )
        )
