"""What it takes for a character to come and go."""

from model.affrontement.rules.card_effects import discard
from model.affrontement.rules.turn.next_turn import stand_down
from model.affrontement.state.fight import Fighter, FreeRoll, Phase
from model.affrontement.state.gear import Carry
from model.affrontement.state.pending_draws import PendingDraws
from model.affrontement.state.scene import Scene
from model.affrontement.state.sheet import Character, Condition
from model.core.draft import Draft
from model.fight.scene import note_departure, resume_tally
from model.maps.placing import place_with_side


def enlist(draft: Draft, id: int) -> None:
    """Someone who arrives after Annonce acts from the next turn."""
    scene = Scene(draft)
    draft.put(Fighter(id=id, dazed_next=scene.has(id, Condition.DAZED) and scene.phase is not Phase.ANNOUNCE))
    resume_tally(draft, id)
    place_with_side(draft, id)


def withdraw(draft: Draft, id: int) -> None:
    note_departure(draft, Scene(draft), id)
    stand_down(draft, id)


def renewed(draft: Draft, id: int) -> Character:
    """No cards, no wear, nothing spent, and gear of its own."""
    original = draft.get(Character, id)
    arms = [
        arm.but(
            id=draft.new_id(), loaded=True, carry=Carry.DRAWN if arm.carry is Carry.DROPPED else arm.carry
        )
        for arm in original.arms
    ]
    return original.but(
        arms=arms,
        pieces=[piece.but(id=draft.new_id(), worn=0, carry=Carry.DRAWN) for piece in original.pieces],
        cards=(),
        willpower_spent=0,
        endurance_spent=0,
        conditions=original.conditions & {Condition.INSENSIBLE},
        appraised=frozenset(),
    )


def forget(draft: Draft, id: int) -> None:
    if Scene(draft).in_fight(id):
        withdraw(draft, id)
    for card in draft.get(Character, id).cards:
        discard(draft, id, card)
    draft.put(draft.get(PendingDraws).without(id))
    draft.remove(FreeRoll, id)
