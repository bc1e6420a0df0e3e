"""Draws the pending cards in order. With real cards it stops at each draw, and waits for its name."""

from typing import NamedTuple

from model.affrontement.rules import blows, card_effects, disturb, seek_opening
from model.affrontement.rules.defence import defence_deck, draws_against
from model.affrontement.rules.face_down_gifts import lay_face_down, waiting_choice
from model.affrontement.state.cards import Decks, Pile
from model.affrontement.state.fight import Scene
from model.affrontement.state.pending_draws import (
    Blow,
    Deal,
    Disturbing,
    LayDownOffer,
    OpeningSearch,
    PendingDraws,
    Reveal,
    Step,
)
from model.affrontement.state.sheet import Character
from model.core.draft import Draft
from model.core.messages import InvalidCommand, say, term
from model.core.state import State


class Question(NamedTuple):
    """Which card came out? `choices` counts what is left of each."""

    who: int
    pile: Pile
    choices: dict[str, int]
    number: int = 1
    out_of: int = 1
    turning_over: bool = False


def choices_in(state: State, pile: Pile) -> dict[str, int]:
    deck = state.get(Decks).of(pile)
    return {face: deck.unseen.get(face, 0) for face in deck.make_up}


def _draws_wanted(scene: Scene, step: Blow | OpeningSearch) -> int:
    deck = defence_deck(scene, step.who)
    if isinstance(step, OpeningSearch):
        return min(len(deck), seek_opening.cards_drawn(step.successes))
    return draws_against(step.hits - (step.planted or 0), deck.opening, deck.stopping)


def _undrawn(scene: Scene, step: Blow | OpeningSearch) -> dict[str, int]:
    """The cards are drawn all together, so none comes twice."""
    counts = defence_deck(scene, step.who).counts.items()
    return {card: left for card, count in counts if (left := count - step.drawn.count(card)) > 0}


def _drawn_to_the_end(draft: Draft, step: Blow | OpeningSearch) -> Blow | OpeningSearch:
    """With the cards that are still wanted, drawn by the app."""
    scene, drawn = Scene(draft), list(step.drawn)
    if (wanted := _draws_wanted(scene, step)) <= len(drawn):
        return step
    left = _undrawn(scene, step)
    while len(drawn) < wanted and any(left.values()):
        drawn.append(draft.pick(left))
        left[drawn[-1]] -= 1
    return step.but(drawn=drawn)


def question(state: State) -> Question | None:
    """The card that the next step needs, if it needs one."""
    scene, step = Scene(state), state.get(PendingDraws).next
    character = state.find(Character, step.who) if step else None
    if step is None or character is None:
        return None
    if isinstance(step, Blow | OpeningSearch):
        wanted, left = _draws_wanted(scene, step), _undrawn(scene, step)
        asks = len(step.drawn) < wanted and left
        return Question(step.who, Pile.DEFENCE, left, len(step.drawn) + 1, wanted) if asks else None
    if isinstance(step, Deal) and step.face_up and step.face is None:
        return Question(step.who, step.pile, choices_in(state, step.pile))
    if isinstance(step, Reveal) and step.face is None:
        card = card_effects.card_to_reveal(character, step)
        if card and card.face is None:
            return Question(step.who, step.pile, choices_in(state, step.pile), turning_over=True)
    return None


def _replace_next(draft: Draft, *steps: Step) -> None:
    pending = draft.get(PendingDraws)
    if pending.cards:
        draft.put(pending.but(cards=(*steps, *pending.cards[1:])))
    else:
        draft.put(pending.but(actions=(*steps, *pending.actions[1:])))


def answer(draft: Draft, card: str | None) -> None:
    """Gives the waiting question its card: the one named, or else one drawn by the app."""
    asked, step = question(draft), draft.get(PendingDraws).next
    if asked is None or step is None:
        raise InvalidCommand(say("error.no_question"))
    if isinstance(step, Blow | OpeningSearch):
        if card is not None and card not in asked.choices:
            raise InvalidCommand(say("error.not_in_deck", pile=term(Pile.DEFENCE)))
        _replace_next(draft, step.but(drawn=(*step.drawn, card or draft.pick(asked.choices))))
    else:
        _play(draft, step, card)


def _play(draft: Draft, step: Step, named: str | None = None) -> None:
    _replace_next(draft)
    if draft.find(Character, step.who):
        with draft.sequel(step.beat):
            _apply(draft, step, named)


def _apply(draft: Draft, step: Step, named: str | None) -> None:
    match step:
        case Deal():
            card_effects.deal(draft, step, step.face or named)
        case Reveal():
            card_effects.reveal(draft, step, step.face or named)
        case LayDownOffer():
            card_effects.take_face_up(draft, step)
        case Blow():
            blows.land(draft, step)
        case OpeningSearch():
            seek_opening.set_aside(draft, step)
        case Disturbing():
            disturb.land(draft, step)


def choose(draft: Draft, lay_down: bool) -> None:
    asked, step = waiting_choice(draft), draft.get(PendingDraws).next
    if asked is None or step is None:
        raise InvalidCommand(say("error.no_question"))
    if lay_down:
        _replace_next(draft)
        with draft.sequel(step.beat):
            lay_face_down(draft, asked)
    else:
        _play(draft, step)


def _waits_for_a_card(draft: Draft, step: Step) -> bool:
    _replace_next(draft, step)
    if isinstance(step, Deal):
        with draft.sequel(step.beat):
            card_effects.refill(draft, step.pile)
    return question(draft) is not None


def work_through(draft: Draft, app_draws: bool) -> None:
    """It also stops when someone may lay a card face down, even if the app draws."""
    while step := draft.get(PendingDraws).next:
        if isinstance(step, LayDownOffer) and waiting_choice(draft):
            return
        if isinstance(step, Blow) and step.planted is None:
            with draft.sequel(step.beat):
                step = step.but(planted=seek_opening.play(draft, step))
        if not app_draws and _waits_for_a_card(draft, step):
            return
        if isinstance(step, Blow | OpeningSearch) and draft.find(Character, step.who):
            step = _drawn_to_the_end(draft, step)
        _play(draft, step)


def finish_first(draft: Draft) -> None:
    """Forced past a waiting question, the app draws what is left and makes the choices."""
    if asked := waiting_choice(draft):
        draft.refuse(say("refusal.choice_waiting", who=Scene(draft).name(asked.who)))
    elif draft.get(PendingDraws).next:
        draft.refuse(say("refusal.cards_waiting"))
    work_through(draft, app_draws=True)
    while asked := waiting_choice(draft):
        choose(draft, asked.lay_down)
        work_through(draft, app_draws=True)
