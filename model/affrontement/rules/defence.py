"""Défense: each character has a deck of 6 Ouvertures, plus the Protection and Usure cards of what they wear.

Against a blow, one card is drawn for each success, all together. An Ouverture lets a Blessure through, and
any other card stops one. Usures are discarded until their piece is repaired. With no protection nothing is
drawn. Each rank of the gift Caparaçonné takes out an Ouverture.
"""

from model.affrontement.rules import layered_armour
from model.affrontement.rules.gifts import tell_gift
from model.affrontement.state.cards import Defence, Face, Pile, Share, face_of, piece_of
from model.affrontement.state.fight import Fighter, Scene
from model.affrontement.state.gear import Carry, Piece, Protection, Slot
from model.affrontement.state.pending_draws import Blow
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import Gift
from model.core.beats import CardMoved, Motion, Shuffled
from model.core.draft import Draft
from model.core.memo import by_identity
from model.core.messages import term

OPENINGS = 6


def defence_of(character: Character, set_aside: int = 0) -> Defence:
    return _defence(character.pieces, character.gifts, set_aside)


@by_identity(256)
def _defence(pieces: tuple[Piece, ...], gifts: tuple[Gift, ...], set_aside: int) -> Defence:
    worn = [piece for piece in pieces if piece.carry is Carry.DRAWN]
    armours = [piece for piece in worn if piece.gear.slot is Slot.ARMOUR]
    layered = {id(share.piece): share for share in layered_armour.shares(armours)} if armours[1:] else {}
    shares = tuple(layered.get(id(p)) or Share(p, p.gear.protection, p.gear.wear) for p in worn)
    closed = gifts.count(Gift.CAPARISONED)
    return Defence(max(0, OPENINGS - closed - set_aside), shares, closed)


def defence_deck(scene: Scene, id: int) -> Defence:
    """As it is now, without the Ouvertures that someone has sought out."""
    fighter = scene.state.find(Fighter, id)
    return defence_of(scene.character(id), sum(held.count for held in fighter.exposures) if fighter else 0)


def defence_in(*worn: Protection) -> Defence:
    """The deck of someone who wears these and nothing else."""
    pieces = tuple(Piece(id=id, gear=gear) for id, gear in enumerate(worn))
    return defence_of(Character(name="-", side=0, pieces=pieces))


def draws_against(hits: int, openings: int, stopping: int) -> int:
    """How many cards are drawn. Successes past the size of the deck go through."""
    return min(hits, openings + stopping) if stopping else 0


def show_draws(draft: Draft, who: int, faces: list[Face], spends_wear: bool) -> None:
    if not draft.is_told:
        return
    for face in faces:
        motion = Motion.SPENT if spends_wear and face is Face.WEAR else Motion.SHOWN
        draft.show(CardMoved(motion=motion, deck=Pile.DEFENCE, holder=who, face=face))
    if faces:
        character = Scene(draft).character(who)
        if Gift.CAPARISONED in character.gifts:
            tell_gift(draft, who, Gift.CAPARISONED)
        draft.log("log.defence", who=character.name, faces=tuple(map(term, faces)))
        draft.show(Shuffled(deck=Pile.DEFENCE))


def stop_wounds(draft: Draft, blow: Blow) -> int:
    """Plays the cards drawn against the blow, and returns the Blessures that get through."""
    character, faces = draft.get(Character, blow.who), [face_of(card) for card in blow.drawn]
    show_draws(draft, blow.who, [Face.OPENING] * (blow.planted or 0) + faces, spends_wear=True)
    for id in map(piece_of, blow.drawn):
        if piece := next((piece for piece in character.pieces if piece.id == id), None):
            character = draft.put(character.with_item(piece.id, worn=piece.worn + 1))
    return blow.hits - sum(face is not Face.OPENING for face in faces)
