"""From one turn to the next: what carries over, and what expires."""

from model.affrontement.rules import aim, card_effects, charge, seek_opening
from model.affrontement.rules.side_costs import taking_in_hand
from model.affrontement.rules.turn.announcing import compose, still_makes_sense
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import NO_TWISTS, Fight, Fighter, Phase, Scene
from model.core.draft import Draft
from model.core.frozen import EMPTY


def _carried_over(draft: Draft, fighter: Fighter) -> Fighter:
    scene, announcement = Scene(draft), fighter.announcement
    action, target = announcement.action if fighter.acting else None, scene.target(fighter)
    aimed = aim.carry_over(fighter, target)
    # What the GM granted for one roll does not follow the announcement into the next turn.
    once = {"initiative": False, "extra_dice": 0, "extra_difficulty": 0, "twists": NO_TWISTS}
    still_to_swap = announcement.swap and taking_in_hand(scene.character(fighter.id), announcement)
    swap = announcement.swap if still_to_swap else None
    return Fighter(
        id=fighter.id,
        announcement=announcement.but(target=target, ticks=EMPTY, run_to=None, swap=swap, **once),
        suggested=fighter.suggested or fighter.advised,
        has_fought=fighter.has_fought,
        last_action=action,
        known_to=fighter.known_to | {scene.side(target)} if action and target else fighter.known_to,
        moved=fighter.moved,
        aim=aimed,
        aim_at=target if aimed else None,
        reserve=charge.reserve_banked(fighter),
        holds=fighter.holds,
        panache=fighter.panache,
        fading=tuple(fading for fading in fighter.fading if fading.last_turn > scene.turn),
        inside_until=fighter.inside_until,
        exposures=seek_opening.carry_over(draft, fighter),
        dealt=fighter.dealt,
        taken=fighter.taken,
    )


def open_next_turn(draft: Draft) -> None:
    scene = Scene(draft)
    for fighter in scene.fighters:
        card_effects.age_cards(draft, fighter)
        draft.put(_carried_over(draft, fighter))
    turn = draft.edit(Fight, turn=scene.turn + 1, phase=Phase.ANNOUNCE, concluded=False).turn
    draft.log("log.turn", turn=turn)
    charge.drop_lost_reserves(draft)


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
