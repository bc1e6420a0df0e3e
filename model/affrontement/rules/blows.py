"""Draws from a Défense deck: against a blow, or for someone who seeks an opening."""

from collections import Counter

from model.affrontement.rules.card_effects import queue
from model.affrontement.rules.rolling import tell_gift
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face, Pile
from model.affrontement.state.defence import face_of, piece_of
from model.affrontement.state.fight import Fighter, HeldOpenings
from model.affrontement.state.gear import Piece
from model.affrontement.state.gifts import Gift
from model.affrontement.state.pending_draws import Blow, Deal, Disturbing, OpeningSearch
from model.affrontement.state.roll import PHENOMENAL
from model.affrontement.state.scene import Scene
from model.affrontement.state.traits import Trait
from model.core.cues import CardMoved, Motion, Shuffled
from model.core.draft import Draft
from model.core.messages import term

PROBED_CARDS = 3


def cards_probed(successes: int) -> int:
    return PROBED_CARDS + (successes >= PHENOMENAL)


def undrawn(scene: Scene, step: Blow | OpeningSearch) -> dict[str, int]:
    """The cards are drawn all together, so none comes twice."""
    return dict(Counter(scene.defence(step.who).counts) - Counter(step.drawn))


def draws_wanted(scene: Scene, step: Blow | OpeningSearch) -> int:
    deck = scene.defence(step.who)
    if isinstance(step, OpeningSearch):
        return min(len(deck), cards_probed(step.successes))
    return min(len(deck), step.hits - (step.planted or 0)) if deck.protects else 0


def drawn_to_the_end(draft: Draft, step: Blow | OpeningSearch) -> Blow | OpeningSearch:
    """With the cards that are still wanted, drawn by the app."""
    scene, drawn = Scene(draft), list(step.drawn)
    if (wanted := draws_wanted(scene, step)) <= len(drawn):
        return step
    left = undrawn(scene, step)
    while len(drawn) < wanted and any(left.values()):
        drawn.append(draft.pick(left))
        left[drawn[-1]] -= 1
    return step.but(drawn=drawn)


def openings_held(scene: Scene, seeker: int) -> int:
    return sum(e.count for fighter in scene.fighters for e in fighter.exposures if e.seeker == seeker)


def openings_in_prospect(scene: Scene, seeker: Fighter, landed: int) -> int:
    """Those held, and those that this turn's search may still find."""
    seeks = landed and seeker.announcement.action is Action.SEEK_OPENING
    return openings_held(scene, seeker.id) + (cards_probed(landed) if seeks else 0)


def plant_openings(draft: Draft, blow: Blow) -> int:
    """Plays the Ouvertures that the striker's side holds against this target, and says how many.

    They stay out of the deck until the blow is over, so that they cannot also be drawn.
    """
    scene, planted, exposures = Scene(draft), 0, []
    target = draft.find(Fighter, blow.who)
    if (
        target is None
        or blow.by is None
        or not scene.in_fight(blow.by)
        or not scene.defence(blow.who).protects
    ):
        return 0
    for exposure in target.exposures:
        allowed = scene.fighter(exposure.seeker).openings_allowed
        count = min(exposure.count, blow.hits - planted, exposure.count if allowed is None else allowed)
        if count and scene.are_allies(exposure.seeker, blow.by):
            planted += count
            exposure = exposure.but(played=count, last_turn=min(exposure.last_turn, scene.turn + 1))
            if allowed is not None:
                draft.edit(Fighter, exposure.seeker, openings_allowed=allowed - count)
            draft.log("log.openings_played", who=scene.name(exposure.seeker), count=count)
        exposures.append(exposure)
    draft.edit(Fighter, blow.who, exposures=exposures)
    return planted


def _show(draft: Draft, who: int, faces: list[Face], spends_wear: bool) -> None:
    for face in faces:
        motion = Motion.SPENT if spends_wear and face is Face.WEAR else Motion.SHOWN
        draft.cues.append(CardMoved(motion, Pile.DEFENCE, who, face=face))
    if faces:
        character = Scene(draft).character(who)
        if Gift.CAPARISONED in character.gifts:
            tell_gift(draft, who, Gift.CAPARISONED)
        draft.log("log.defence", who=character.name, faces=tuple(map(term, faces)))
        draft.cues.append(Shuffled(Pile.DEFENCE))


def _deal_cards(draft: Draft, step: Blow | Disturbing, pile: Pile, count: int) -> None:
    """The first card that an action deals lies face down."""
    queue(draft, *(Deal(who=step.who, pile=pile, face_up=n > 0, by=step.by) for n in range(count)))


def land_blow(draft: Draft, blow: Blow) -> None:
    character = Scene(draft).character(blow.who)
    faces = [face_of(card) for card in blow.drawn]
    _show(draft, blow.who, [Face.OPENING] * (blow.planted or 0) + faces, spends_wear=True)
    for id in map(piece_of, blow.drawn):
        piece = next((item for item in character.items if item.id == id), None)
        if isinstance(piece, Piece):
            character = draft.put(character.with_item(piece.id, worn=piece.worn + 1))
    wounds = blow.hits - sum(face is not Face.OPENING for face in faces)
    if fighter := draft.find(Fighter, blow.who):
        left = [e.but(count=e.count - e.played, played=0) for e in fighter.exposures if e.count > e.played]
        fighter = draft.put(fighter.but(exposures=left))
        braced = fighter.roll is not None and fighter.announcement.attribute is Trait.STAMINA
        if wounds and braced and not fighter.shrugged:
            wounds -= 1
            draft.put(fighter.but(shrugged=True))
            draft.log("log.shrugged", who=character.name)
    _deal_cards(draft, blow, Pile.WOUNDS, wounds)


def land_upset(draft: Draft, upset: Disturbing) -> None:
    _deal_cards(draft, upset, Pile.DISTURBANCES, 1 if Scene(draft).rules.one_disturbance else upset.hits)


def land_probe(draft: Draft, probe: OpeningSearch) -> None:
    scene = Scene(draft)
    if not scene.in_fight(probe.who) or not scene.in_fight(probe.by):
        return
    faces = [face_of(card) for card in probe.drawn]
    _show(draft, probe.who, faces, spends_wear=False)
    found, last_turn = faces.count(Face.OPENING), scene.turn + probe.successes
    if not found:
        draft.log("log.no_opening", who=scene.name(probe.by))
        return
    exposure = HeldOpenings(seeker=probe.by, count=found, last_turn=last_turn)
    draft.edit(Fighter, probe.who, exposures=(*scene.fighter(probe.who).exposures, exposure))
    draft.log("log.openings_found", who=scene.name(probe.by), count=found, turn=last_turn)
