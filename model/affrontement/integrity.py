"""What Affrontement's rules take for granted in a stored state."""

from model.affrontement.state.cards import HELD_PILES, MAKE_UP, Decks, Pile
from model.affrontement.state.fight import Fight, Fighter, FreeRoll
from model.affrontement.state.gear import Armoury
from model.affrontement.state.pending_draws import PendingDraws
from model.affrontement.state.roll import Roll
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import Group
from model.characters.templates import BestiaryEntry
from model.core.state import Campaign, Entity
from model.storage.integrity import MOST, are_small, are_squares

_GROUPS = sorted(Group)


def _sheet_is_sound(sheet: Character) -> bool:
    cards = all(card.fits_its_deck for card in sheet.cards)
    spent = (sheet.willpower_spent, sheet.endurance_spent, *(piece.worn for piece in sheet.pieces))
    return cards and sorted(sheet.ranking) == _GROUPS and are_small(*spent)


def _deck_is_sound(state: Campaign, pile: Pile) -> bool:
    deck, faces = state.get(Decks).of(pile), MAKE_UP[pile]
    cards = (card for sheet in state.all(Character) for card in sheet.cards)
    faceless = sum(card.pile is pile and card.face is None for card in cards)
    return (
        deck.make_up == faces
        and {*deck.unseen, *deck.discards, deck.top_discard} - {None} <= faces.keys()
        and deck.size >= 0
        and deck.faceless_held >= faceless
        and sum(deck.unseen.values()) + deck.discarded <= MOST * sum(faces.values())
    )


def _roll_is_sound(roll: Roll) -> bool:
    terms = (*roll.pool.terms, *roll.pool.modifiers, *roll.pool.granted)
    return are_small(
        roll.net,
        *roll.pool.limits.values(),
        *(term.value for term in terms),
        *(die.face for die in roll.dice),
    )


def _fighter_is_sound(state: Campaign, fighter: Fighter) -> bool:
    said, spent = fighter.announcement, fighter.allocation
    others = (spent.target, fighter.holds, *spent.counters)
    counts = (fighter.aim, fighter.reserve, fighter.landed, fighter.openings_allowed)
    return (
        all(id is None or state.find(Fighter, id) for id in others)
        and all(state.find(Fighter, pool.seeker) and 0 <= pool.count <= MOST for pool in fighter.exposures)
        and are_small(
            *(fading.count for fading in fighter.fading),
            *counts,
            spent.main,
            spent.metres,
            *spent.counters.values(),
        )
        and are_squares((said.run_to, spent.lure_to, *spent.path))
        and (fighter.roll is None or _roll_is_sound(fighter.roll))
    )


def _draws_are_sound(state: Campaign, pending: PendingDraws) -> bool:
    for step in (*pending.cards, *pending.actions):
        fields = dict(step)
        pile, face = fields.get("pile"), fields.get("face")
        if pile and (pile not in HELD_PILES or (face and face not in MAKE_UP[pile])):
            return False
        counts = map(fields.get, ("hits", "successes", "planted"))
        if not (state.find(Character, step.who) and are_small(*counts)):
            return False
    return True


def is_sound(state: Campaign, entity: Entity) -> bool:
    match entity:
        case Character():
            piles = {card.pile for card in entity.cards if card.face is None}
            return _sheet_is_sound(entity) and all(state.get(Decks).of(pile).faceless_held for pile in piles)
        case BestiaryEntry(sheet=Character() as sheet):
            return _sheet_is_sound(sheet)
        case Armoury():
            edited = (*entity.edited.items(), *entity.edited_protections.items())
            return all(key == gear.key for key, gear in edited) and not entity.removed & {*entity.essentials}
        case Decks():
            return all(_deck_is_sound(state, pile) for pile in HELD_PILES)
        case PendingDraws():
            return _draws_are_sound(state, entity)
        case Fight():
            return are_squares(entity.ground.values())
        case Fighter():
            return _fighter_is_sound(state, entity)
        case FreeRoll():
            return _roll_is_sound(entity.roll)
    return True
