"""Dur à cuire and Volonté de fer: seeing a Blessure or a Perturbation, then laying it face down instead.

Each rank can be used once a fight.
"""

from typing import NamedTuple

from model.affrontement.state.cards import Card, Face, Pile
from model.affrontement.state.fight import Fight, Scene
from model.affrontement.state.pending_draws import LayDownOffer, PendingDraws
from model.affrontement.state.sheet import Character, RuleState
from model.affrontement.state.traits import Gift
from model.core.draft import Draft
from model.core.messages import term
from model.core.state import State

GIFT_AGAINST = {Pile.WOUNDS: Gift.TOUGH, Pile.DISTURBANCES: Gift.IRON_WILL}


def uses_left(scene: Scene, id: int, gift: Gift) -> int:
    if not scene.in_fight(id):
        return 0
    return max(0, scene.character(id).rank(gift) - scene.state.get(Fight).gifts_used.count((id, gift)))


def may_lay_down(scene: Scene, id: int, card: Card) -> bool:
    """Nobody is asked about a card that helps."""
    if card.face_up or card.face is Face.SURGE:
        return False
    return uses_left(scene, id, GIFT_AGAINST[card.pile]) > 0


def _would_hurt(scene: Scene, holder: Character, card: Card) -> bool:
    if card.face is Face.ALARM:
        return bool(scene.allies(holder.id))
    hidden = {other.pile for other in holder.cards if not other.face_up and other.id != card.id}
    harmless = {
        Face.TURN_WOUND: Pile.WOUNDS not in hidden,
        Face.TURN_DISTURBANCE: Pile.DISTURBANCES not in hidden,
        Face.DROP_ALL: not holder.in_hand,
        Face.DROP_ONE: not holder.in_hand,
        Face.PRONE: RuleState.PRONE in holder.states,
        Face.SHAKEN: any(other.shown is Face.SHAKEN for other in holder.cards),
        Face.HIDDEN_DISTURBANCE: RuleState.INSENSIBLE in holder.states,
    }
    return not scene.is_out(holder.id) and not (card.face and harmless.get(card.face))


class LayDownChoice(NamedTuple):
    who: int
    card: Card
    gift: Gift
    uses: int
    # The app's proposal, which keeps the gift for a card that would do some harm.
    lay_down: bool


def waiting_choice(state: State) -> LayDownChoice | None:
    """The choice that play is waiting for, if any."""
    scene, step = Scene(state), state.get(PendingDraws).next
    if not isinstance(step, LayDownOffer) or (holder := state.find(Character, step.who)) is None:
        return None
    if (card := holder.card(step.card)) is None or not may_lay_down(scene, holder.id, card):
        return None
    gift = GIFT_AGAINST[card.pile]
    return LayDownChoice(
        holder.id, card, gift, uses_left(scene, holder.id, gift), _would_hurt(scene, holder, card)
    )


def lay_face_down(draft: Draft, asked: LayDownChoice) -> None:
    draft.edit(Fight, gifts_used=(*draft.get(Fight).gifts_used, (asked.who, asked.gift)))
    draft.log("log.laid_down", who=Scene(draft).name(asked.who), gift=term(asked.gift), left=asked.uses - 1)
