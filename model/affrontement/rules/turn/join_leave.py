"""Joining and leaving a fight, and copying or deleting a character."""

from model.affrontement.rules import grapple
from model.affrontement.rules.card_effects import discard
from model.affrontement.rules.tokens import face_target
from model.affrontement.state.fight import Fight, Fighter, FreeRoll, Phase, Scene
from model.affrontement.state.gear import Carry
from model.affrontement.state.pending_draws import PendingDraws
from model.affrontement.state.sheet import Character, RuleState
from model.core.draft import Draft


def enlist(draft: Draft, id: int) -> None:
    """Someone who arrives after Annonce acts from the next turn."""
    scene = Scene(draft)
    draft.put(Fighter(id=id, dazed_next=scene.has(id, RuleState.DAZED) and scene.phase is not Phase.ANNOUNCE))


def begin(draft: Draft) -> None:
    draft.put(Fight())
    draft.log("log.turn", turn=1)


def displaced(draft: Draft, id: int) -> None:
    grapple.end_holds(draft, id)
    if row := draft.find(Fighter, id):
        draft.put(row.but(allocation=row.allocation.but(path=()), reason=None))
        face_target(draft, id)


def renewed(draft: Draft, id: int) -> Character:
    """No cards, no wear, nothing spent, and gear of its own."""
    original = draft.get(Character, id)
    carries = {Carry.DROPPED: Carry.DRAWN}
    arms = [a.but(id=draft.new_id(), loaded=True, carry=carries.get(a.carry, a.carry)) for a in original.arms]
    return original.but(
        arms=arms,
        pieces=[piece.but(id=draft.new_id(), worn=0, carry=Carry.DRAWN) for piece in original.pieces],
        cards=(),
        fallen=False,
        willpower_spent=0,
        endurance_spent=0,
        states=original.states & {RuleState.INSENSIBLE},
        appraised=frozenset(),
    )


def forget(draft: Draft, id: int) -> None:
    for card in draft.get(Character, id).cards:
        discard(draft, id, card)
    draft.put(draft.get(PendingDraws).without(id))
    draft.remove(FreeRoll, id)


def stand_down(draft: Draft, id: int) -> None:
    """Takes a fighter out of the fight, with everything that pointed at them or only lasts while fighting."""
    character = draft.get(Character, id)
    cards = [card.but(fresh=False, turns_left=0) for card in character.cards]
    passing = {RuleState.DAZED, RuleState.PANICKED, RuleState.PRONE}
    draft.put(character.but(cards=cards, states=character.states - passing))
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
