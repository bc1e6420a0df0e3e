"""Chercher une ouverture: Perception or Intelligence finds the gaps in the defence of someone in sight.

It is rolled with any Ability (`SPECS` lists the usual ones) at difficulty 6, and cannot be countered. With a
success, the target draws 3 Défense cards, or 4 with 5 or more. The Ouvertures, each of which lets a Blessure
through, are set aside for the seeker, and the other cards go back. This comes before the turn's blows.

An Ouverture set aside is played in place of a Défense draw, when the seeker or an ally strikes that target.
The seeker may limit how many are played in a turn. They last for this turn and one more for each success,
but go back at the end of the turn after the first is played, or if the seeker is out. They are stored on
the target, in `Fighter.exposures`. With the gift for the Attribute, they last at least as many turns as that
Attribute, played or not.
"""

from collections import Counter
from collections.abc import Iterable

from model.affrontement.rules.defence import defence_deck, show_draws
from model.affrontement.rules.gifts import tell_gift
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face, face_of
from model.affrontement.state.fight import Fighter, HeldOpenings, Scene
from model.affrontement.state.pending_draws import Blow, OpeningSearch
from model.affrontement.state.roll import PHENOMENAL
from model.affrontement.state.traits import Gift, Trait
from model.core.beats import Verdict
from model.core.draft import Draft
from model.core.messages import Message, say

CARDS_DRAWN = 3
_LASTING = {Trait.PERCEPTION: Gift.HAMSTRINGER, Trait.INTELLIGENCE: Gift.BEWILDERER}


def cards_drawn(successes: int) -> int:
    return CARDS_DRAWN + (successes >= PHENOMENAL)


def caution(scene: Scene, action: Action, target: int) -> Message | None:
    if action is Action.SEEK_OPENING and not defence_deck(scene, target).protects:
        return say("caution.no_protection", who=scene.name(target))
    return None


def search_by(scene: Scene, fighter: Fighter) -> OpeningSearch | None:
    target = scene.victim(fighter, Action.SEEK_OPENING)
    id = fighter.id
    return OpeningSearch(who=target.id, by=id, successes=fighter.landed, beat=id) if target else None


def _held(draft: Draft, search: OpeningSearch, found: int) -> HeldOpenings:
    scene = Scene(draft)
    seeker, attribute = scene.character(search.by), scene.fighter(search.by).announcement.attribute
    held = HeldOpenings(seeker=search.by, count=found, last_turn=scene.turn + search.successes)
    if (gift := _LASTING.get(attribute)) is None or gift not in seeker.gifts:
        return held
    tell_gift(draft, search.by, gift)
    return held.but(lasting=True, last_turn=max(held.last_turn, scene.turn + seeker.rating(attribute)))


def set_aside(draft: Draft, search: OpeningSearch) -> None:
    """Keeps the Ouvertures among the cards that were drawn."""
    scene, faces = Scene(draft), [face_of(card) for card in search.drawn]
    if not scene.in_fight(search.who) or not scene.in_fight(search.by):
        return
    show_draws(draft, search.who, faces, spends_wear=False)
    draft.judge(Verdict.OPENINGS, found := faces.count(Face.OPENING))
    if found:
        held = _held(draft, search, found)
        draft.edit(Fighter, search.who, exposures=(*scene.fighter(search.who).exposures, held))
        draft.log("log.openings_found", who=scene.name(search.by), count=found, turn=held.last_turn)
    else:
        draft.log("log.no_opening", who=scene.name(search.by))


def openings_held(scene: Scene, seeker: int) -> int:
    return sum(e.count for fighter in scene.fighters for e in fighter.exposures if e.seeker == seeker)


def openings_in_prospect(scene: Scene, seeker: Fighter, landed: int) -> int:
    """Those held, and those that this turn's search may still find."""
    seeks = landed and seeker.announcement.action is Action.SEEK_OPENING
    return openings_held(scene, seeker.id) + (cards_drawn(landed) if seeks else 0)


def limit(scene: Scene, seeker: int) -> int | None:
    """How many more the seeker lets be played this turn, if they set a limit."""
    fighter = scene.state.find(Fighter, seeker)
    return fighter.openings_allowed if fighter else None


def playable(
    scene: Scene, blow: Blow, held: Iterable[tuple[int, int]], used: Iterable[int] = ()
) -> list[int]:
    """How many the blow plays from each (seeker, count). `used` has a seeker's id for each already played."""
    spent, counts = Counter(used), list[int]()
    for seeker, count in held:
        allowed = count if (most := limit(scene, seeker)) is None else most - spent[seeker]
        on_their_side = count and blow.by and scene.are_allies(seeker, blow.by)
        counts.append(min(count, allowed, blow.hits - sum(counts)) if on_their_side else 0)
        spent[seeker] += counts[-1]
    return counts


def play(draft: Draft, blow: Blow) -> int:
    """Returns how many were played. They stay aside until the blow is over, so that none is also drawn."""
    scene, target = Scene(draft), draft.find(Fighter, blow.who)
    if not (
        target and target.exposures and scene.in_fight(blow.by) and defence_deck(scene, blow.who).protects
    ):
        return 0
    counts, exposures = playable(scene, blow, ((e.seeker, e.count) for e in target.exposures)), []
    for held, count in zip(target.exposures, counts, strict=True):
        if count:
            last_turn = held.last_turn if held.lasting else min(held.last_turn, scene.turn + 1)
            held = held.but(played=count, last_turn=last_turn)
            if (most := limit(scene, held.seeker)) is not None:
                draft.edit(Fighter, held.seeker, openings_allowed=most - count)
            draft.log("log.openings_played", who=scene.name(held.seeker), count=count)
        exposures.append(held)
    draft.edit(Fighter, blow.who, exposures=exposures)
    return sum(counts)


def return_played(draft: Draft, who: int) -> None:
    """After the blow, the Ouvertures that it played go back in the deck."""
    if (target := draft.find(Fighter, who)) and target.exposures:
        left = [e.but(count=e.count - e.played, played=0) for e in target.exposures if e.count > e.played]
        draft.put(target.but(exposures=left))


def carry_over(draft: Draft, target: Fighter) -> tuple[HeldOpenings, ...]:
    """Returns those that last into the next turn. The others go back in the deck."""
    scene = Scene(draft)
    kept = tuple(e for e in target.exposures if e.last_turn > scene.turn and not scene.is_out(e.seeker))
    if expired := sum(held.count for held in target.exposures if held not in kept):
        draft.log("log.openings_expired", who=scene.name(target.id), count=expired)
    return kept
