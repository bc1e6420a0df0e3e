"""The two ways out to the players: the view of a state, and the cues of a step."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from model.board.areas import areas_on
from model.board.geometry import Square
from model.board.grid import Token, footprint, stage_of
from model.campaign.group_roll import GroupRoll
from model.core.cues import CardMoved, Cue, Motion, Shuffled, Walked
from model.core.draft import Draft
from model.core.memo import by_identity
from model.core.messages import term
from model.core.state import RETREAT_ICONS, BaseCharacter, Campaign, Side
from model.fight.scene import BaseFight, BaseFighter
from model.maps.fog import seen_tokens
from model.maps.ground import heaps_on
from model.player_view.terrain import known_terrain
from model.player_view.view import PlayerView, SeenFighter
from model.player_view.visibility import Visibility
from model.rulesets.registry import ruleset


@by_identity(1)
def _outlook(campaign: Campaign) -> Visibility:
    if (stage := stage_of(campaign)).shown != stage.map:
        campaign = campaign.patched({stage.key: stage.but(map=stage.shown)})
    rules, seen, known = ruleset(campaign.rules).disclosure(), seen_tokens(campaign), Draft(campaign)
    unseen = [character.id for character in campaign.all(BaseCharacter) if character.id not in seen]
    for id in unseen:
        rules.untie(known, id)
    for id in unseen:
        for kind in (BaseFighter, Token, BaseCharacter):
            known.remove(kind, id)
    for character in (one for one in known.all(BaseCharacter) if one.conditions):
        known.put(character.but(conditions=[c for c in character.conditions if not c.secret]))
    if (scene := ruleset(campaign.rules).scene(campaign)).fighting and scene.map != stage.shown:
        known.remove(BaseFight)
    cards = (card for id in sorted(seen) for card in rules.hand(known, id))
    return Visibility(known, known_terrain(campaign), {card: n for n, card in enumerate(cards)}, None)


def player_view(campaign: Campaign, focus: int | None = None) -> PlayerView:
    """`focus` is the character whom the GM has selected."""
    rules, visibility = ruleset(campaign.rules).disclosure(), _outlook(campaign)
    state, scene = visibility.state, ruleset(campaign.rules).scene(visibility.state)
    visibility = replace(visibility, focus=focus if state.find(Token, focus) else None)

    roll = state.find(GroupRoll)
    results = (
        {id: result for id, result in roll.results if state.find(Token, id)}
        if roll and not roll.secret
        else {}
    )

    def seen(token: Token) -> SeenFighter:
        character, showing = state.get(BaseCharacter, token.id), rules.showing(visibility, token.id)
        conditions = [condition for condition in scene.conditions(token.id) if not condition.secret]
        retreat = (character.retreat,) if character.retreat else ()
        showing = replace(
            showing,
            badges=(
                *(RETREAT_ICONS[fate] for fate in retreat),
                *showing.badges,
                *(c.icon for c in conditions),
            ),
            notes=(*map(term, retreat), *showing.notes, *(c.name.message for c in conditions)),
            result=showing.result or results.get(token.id),
        )
        present = scene.in_fight(token.id) if scene.fighting else not scene.is_out(token.id)
        return SeenFighter(
            id=token.id,
            name=character.name,
            emblem=state.get(Side, character.side).emblem,
            portrait=character.portrait,
            size=character.size,
            square=token.square if visibility.terrain else None,
            facing=token.facing if visibility.terrain else None,
            out=scene.is_out(token.id),
            showing=showing,
            listed=present or visibility.is_hero(token.id),
        )

    play, shown = rules.play(visibility), stage_of(state).map
    play = replace(
        play, litter=play.litter | visibility.in_sight(heap.square for heap in heaps_on(state, shown))
    )
    if roll and results and not scene.fighting:
        play = replace(play, title=roll.title)
    areas = ((area.hazard, visibility.in_sight(area.squares)) for area in areas_on(state, shown))
    fighters = tuple(map(seen, state.all(Token)))
    return PlayerView(visibility.terrain, fighters, play, tuple(area for area in areas if area[1]))


def _walks(visibility: Visibility, cues: Sequence[Cue]) -> Iterator[Walked]:
    """An opponent is followed only from where they last came into sight."""
    ways: dict[int, tuple[Square, ...]] = {}
    for cue in cues:
        if isinstance(cue, Walked) and visibility.terrain and visibility.state.find(Token, cue.token):
            ways[cue.token] = (*ways.get(cue.token, ())[:-1], *cue.squares)
    for id, way in ways.items():
        size, hero = visibility.state.get(BaseCharacter, id).size, visibility.is_hero(id)
        watched = [hero or any(map(visibility.sees, footprint(square, size))) for square in way]
        if (length := len(list(takewhile(bool, reversed(watched))))) > 1:
            yield Walked(id, way[-length:])


def _cause(cues: Sequence[Cue], index: int, deck: str) -> CardMoved | None:
    """The cue that explains a shuffle: cards shown from the deck before it, or one drawn after."""
    before = cues[index - 1] if index else None
    if (
        isinstance(before, CardMoved)
        and before.deck == deck
        and before.motion in (Motion.SHOWN, Motion.SPENT)
    ):
        return before
    return next((cue for cue in cues[index:] if isinstance(cue, CardMoved) and cue.deck == deck), None)


def player_cues(campaign: Campaign, cues: Sequence[Cue]) -> tuple[Cue, ...]:
    """`campaign` is the state that the step led to."""
    visibility, awaited = _outlook(campaign), ruleset(campaign.rules).disclosure().awaited(campaign)

    def is_public(cue: CardMoved) -> bool:
        return cue.motion is not Motion.PEEKED and visibility.state.find(Token, cue.holder) is not None

    kept: list[Cue] = [*_walks(visibility, cues)]
    for index, cue in enumerate(cues):
        if isinstance(cue, CardMoved) and is_public(cue):
            kept.append(
                CardMoved(cue.motion, cue.deck, cue.holder, visibility.cards.get(cue.card or 0), cue.face)
            )
        elif isinstance(cue, Shuffled):
            cause = _cause(cues, index, cue.deck)
            if is_public(cause) if cause else awaited is None or visibility.state.find(Token, awaited):
                kept.append(cue)
    return tuple(kept)
