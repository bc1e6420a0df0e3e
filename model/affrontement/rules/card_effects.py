"""Blessures and Perturbations: dealing them, turning them over, and what each does face up.

A face-down card counts toward the quota and has no effect. Effects on the dice start next turn, and last
while the card is held. Effects that deal or turn over cards wait in line in `PendingDraws`.
"""

from collections.abc import Sequence
from functools import lru_cache

from model.affrontement.rules.face_down_gifts import may_lay_down
from model.affrontement.rules.panache import nearby
from model.affrontement.state.cards import Card, Decks, Face, Pile
from model.affrontement.state.fight import Fighter, Phase, Scene
from model.affrontement.state.gear import Carry
from model.affrontement.state.pending_draws import (
    ActionStep,
    CardStep,
    Deal,
    LayDownOffer,
    PendingDraws,
    Reveal,
)
from model.affrontement.state.sheet import Character, RuleState
from model.core.beats import CardMoved, Motion, Shuffled
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say, term
from model.dice.decks import Deck
from model.fight.scene import count_harm

SURGE_TURNS = 2


def queue(draft: Draft, *steps: CardStep) -> None:
    """They belong to the beat that is being told."""
    told = (step.but(beat=draft.teller) for step in steps) if draft.is_told else steps
    draft.edit(PendingDraws, cards=(*draft.get(PendingDraws).cards, *told))


def deal_cards(draft: Draft, step: ActionStep, pile: Pile, count: int) -> None:
    """The first card that an action deals lies face down."""
    queue(draft, *(_deal(step.who, pile, n > 0, step.by) for n in range(count)))


@lru_cache(maxsize=256)
def _deal(who: int, pile: Pile, face_up: bool, by: int | None) -> Deal:
    return Deal(who=who, pile=pile, face_up=face_up, by=by)


def _set_deck(draft: Draft, pile: Pile, deck: Deck) -> None:
    draft.put(draft.get(Decks).replacing(pile, deck))


def reshuffle(draft: Draft, pile: Pile) -> None:
    _set_deck(draft, pile, draft.get(Decks).of(pile).reshuffled())
    draft.log("log.reshuffled", pile=term(pile))
    draft.show(Shuffled(deck=pile))


def _add_fresh_copy(draft: Draft, pile: Pile) -> None:
    _set_deck(draft, pile, draft.get(Decks).of(pile).with_fresh_copy())
    draft.log("log.fresh_copy", pile=term(pile))
    draft.show(Shuffled(deck=pile))


def refill(draft: Draft, pile: Pile) -> None:
    """An empty deck takes back its discards; with none, a fresh copy is shuffled in."""
    deck = draft.get(Decks).of(pile)
    if not deck.size:
        (reshuffle if deck.discarded else _add_fresh_copy)(draft, pile)


def _identify(draft: Draft, pile: Pile, named: str | None, dealing: bool = False) -> Face:
    """Gives a card its face: the one named at the table, or else one drawn from those not yet seen."""
    deck = draft.get(Decks).of(pile)
    if named is not None and named not in deck.make_up:
        raise InvalidCommand(say("error.not_in_deck", pile=term(pile)))
    if named is not None and not deck.unseen.get(named):
        draft.refuse(say("refusal.none_left", pile=term(pile)))
        (reshuffle if deck.discards.get(named) else _add_fresh_copy)(draft, pile)
        deck = draft.get(Decks).of(pile)
    face = Face(named or draft.pick(deck.unseen))
    _set_deck(draft, pile, deck.identifying(face, dealing))
    return face


def _offer_choice(draft: Draft, who: int, card: Card) -> None:
    offer = LayDownOffer(who=who, card=card.id, beat=draft.teller)
    draft.edit(PendingDraws, cards=(offer, *draft.get(PendingDraws).cards))
    draft.log("log.sees", who=Scene(draft).name(who), card=say(f"card.{card.pile}"))


def _dealt_line(character: Character, cards: Sequence[Card]) -> Message:
    who, pile, first = character.name, cards[0].pile, cards[0].face
    if len(cards) > 1:
        faces = tuple(say("card.quoted", face=term(c.face)) if c.face else say("card.down") for c in cards)
        if pile is Pile.WOUNDS:
            return say("log.dealt_wounds", who=who, count=len(cards), faces=faces)
        return say("log.dealt_disturbances", who=who, count=len(cards), faces=faces)
    if first is None:
        return say("log.dealt_down", who=who, card=say(f"card.{pile}"))
    return say("log.dealt_up", who=who, card=say(f"card.{pile}"), face=term(first))


def _just_shaken(draft: Draft) -> tuple[int | str | Message, ...]:
    """Who took a face-down Perturbation in the last line: one card can alarm a whole side."""
    for line in draft.lines[-1:]:
        if line.key == "log.dealt_each" or (
            line.key == "log.dealt_down" and line.args["card"] == say("card.disturbances")
        ):
            return who if isinstance(who := line.args["who"], tuple) else (who,)
    return ()


def _log_dealt(draft: Draft, character: Character, card: Card) -> None:
    """Cards of one deck that follow each other share a line. `character` does not hold `card` yet."""
    before = {old.id for old in known.cards} if (known := draft.before.find(Character, character.id)) else ()
    new = [held for held in character.held(card.pile) if held.id not in before]
    runs = (new[start:] for start in range(len(new)))
    earlier = next((run for run in runs if draft.lines[-1:] == [_dealt_line(character, run)]), ())
    line = _dealt_line(character, (*earlier, card))
    if earlier:
        draft.lines.pop()
    elif card.face is None and card.pile is Pile.DISTURBANCES and (others := _just_shaken(draft)):
        draft.lines.pop()
        line = say("log.dealt_each", who=(*others, character.name))
    draft.lines.append(line)


def deal(draft: Draft, step: Deal, named: str | None) -> None:
    refill(draft, step.pile)
    if not (face := _identify(draft, step.pile, named, dealing=True) if step.face_up else None):
        _set_deck(draft, step.pile, draft.get(Decks).of(step.pile).dealing_one())
    card = Card(id=draft.new_id(), pile=step.pile, face=face)
    character = draft.get(Character, step.who)
    draft.put(character.but(cards=(*character.cards, card)))
    count_harm(draft, step.who, step.by)
    chooses = card.face is not None and may_lay_down(Scene(draft), step.who, card)
    if draft.is_told:
        shown = None if chooses else card.face
        draft.show(CardMoved(motion=Motion.DEALT, deck=step.pile, holder=step.who, card=card.id, face=shown))
        if not chooses:
            _log_dealt(draft, character, card)
    if chooses:
        _offer_choice(draft, step.who, card)
    elif card.face is not None:
        _turn_up(draft, step.who, card)


def card_to_reveal(character: Character, step: Reveal) -> Card | None:
    down = [card for card in character.held(step.pile) if not card.face_up]
    return next((card for card in down if step.card in (None, card.id)), None)


def reveal(draft: Draft, step: Reveal, named: str | None) -> None:
    """Turning over with no face-down card does nothing."""
    character = draft.get(Character, step.who)
    card = card_to_reveal(character, step)
    if card is None:
        return
    face = card.face or _identify(draft, step.pile, named)
    card = card.but(face=face)
    # A card that the GM turns over by hand is meant to be seen.
    if step.card is None and not step.peek and may_lay_down(Scene(draft), step.who, card):
        draft.put(character.with_card(card))
        _offer_choice(draft, step.who, card)
        return
    motion = Motion.PEEKED if step.peek else Motion.FLIPPED
    draft.show(CardMoved(motion=motion, deck=step.pile, holder=step.who, card=card.id, face=face))
    if step.peek:
        draft.put(character.with_card(card))
        draft.log("log.peeked", who=character.name, card=say(f"card.{step.pile}"))
    else:
        draft.log("log.turned", who=character.name, card=say(f"card.{step.pile}"), face=term(face))
        _turn_up(draft, step.who, card)


def take_face_up(draft: Draft, step: LayDownOffer) -> None:
    if card := draft.get(Character, step.who).card(step.card):
        reveal(draft, Reveal(who=step.who, pile=card.pile, card=card.id), None)


def discard(draft: Draft, who: int, card: Card) -> None:
    character = draft.get(Character, who)
    draft.put(character.but(cards=[held for held in character.cards if held.id != card.id]))
    _set_deck(draft, card.pile, draft.get(Decks).of(card.pile).discarding(card.face, card.face_up))
    draft.show(CardMoved(motion=Motion.DISCARDED, deck=card.pile, holder=who, card=card.id, face=card.shown))


def daze(draft: Draft, who: int) -> None:
    """No action in the next turn to be played: this one if Annonce is still open."""
    draft.put(draft.get(Character, who).with_state(RuleState.DAZED))
    if draft.find(Fighter, who) and Scene(draft).phase is not Phase.ANNOUNCE:
        draft.edit(Fighter, who, dazed_next=True)


def _drop(draft: Draft, who: int, most: int | None) -> None:
    character = draft.get(Character, who)
    things = character.in_hand[:most]
    for thing in things:
        character = draft.put(character.with_item(thing.id, carry=Carry.DROPPED))
    if names := tuple(thing.gear.name.message for thing in things):
        draft.log("log.dropped", who=character.name, things=names)


def _disturb(draft: Draft, victims: list[int], face_up: bool) -> None:
    feeling = [id for id in victims if not Scene(draft).has(id, RuleState.INSENSIBLE)]
    queue(draft, *(Deal(who=id, pile=Pile.DISTURBANCES, face_up=face_up) for id in feeling))


def _turn_up(draft: Draft, who: int, card: Card) -> None:
    scene = Scene(draft)
    turns = SURGE_TURNS if card.face is Face.SURGE else 0
    card = card.but(face_up=True, fresh=scene.in_fight(who), turns_left=turns)
    character = draft.put(scene.character(who).with_card(card))
    match card.face:
        case Face.TURN_WOUND:
            queue(draft, Reveal(who=who, pile=Pile.WOUNDS))
        case Face.TURN_DISTURBANCE:
            queue(draft, Reveal(who=who, pile=Pile.DISTURBANCES))
        case Face.HIDDEN_WOUND:
            queue(draft, Deal(who=who, pile=Pile.WOUNDS, face_up=False))
        case Face.TWO_WOUNDS:
            queue(draft, *[Deal(who=who, pile=Pile.WOUNDS, face_up=True)] * 2)
        case Face.HIDDEN_DISTURBANCE:
            _disturb(draft, [who], face_up=False)
        case Face.TWO_DISTURBANCES:
            _disturb(draft, [who, who], face_up=True)
        case Face.ALARM if scene.in_fight(who):
            # It is the first card that this action deals to each of them.
            _disturb(draft, nearby(scene, who, scene.allies(who)), face_up=False)
        case Face.ALARM:
            draft.log("log.alarm_no_fight", who=character.name)
        case Face.DROP_ALL:
            _drop(draft, who, None)
        case Face.DROP_ONE:
            _drop(draft, who, 1)
        case Face.PRONE:
            draft.put(character.with_state(RuleState.PRONE))
        case Face.DAZED:
            daze(draft, who)


def age_cards(draft: Draft, fighter: Fighter) -> None:
    """Between turns: new cards take effect, “+1 die” counts down, and a daze wears off."""
    character = draft.get(Character, fighter.id)
    cards = [
        card.but(fresh=False, turns_left=card.turns_left - (not card.fresh))
        if card.fresh or card.turns_left
        else card
        for card in character.cards
    ]
    conditions = character.states if fighter.dazed_next else character.states - {RuleState.DAZED}
    if (tuple(cards), conditions) != (character.cards, character.states):
        draft.put(character.but(cards=cards, states=conditions))
