"""The two ways out to the players: the view of a state, and a beat."""

from dataclasses import replace
from itertools import takewhile

from model.board.areas import areas_on
from model.board.board import Token, stage_of
from model.board.grid import Grid, footprint
from model.campaign.group_roll import GroupRoll
from model.campaign.handout import Handout
from model.core.beats import ROLLS, Beat, CardMoved, Changed, Effect, Motion, Walked, subject_of
from model.core.draft import Draft
from model.core.memo import by_identity
from model.core.messages import say, term
from model.core.state import RETREAT_ICONS, BaseCharacter, Campaign, Side
from model.fight.scene import BaseFight, BaseFighter
from model.maps.fog import seen_tokens
from model.maps.ground import heaps_on
from model.maps.threats import threats_in
from model.player_view.terrain import known_terrain
from model.player_view.view import PlayerView, SeenBeat, SeenFighter
from model.player_view.visibility import Visibility
from model.rulesets.registry import ruleset


@by_identity(1)
def outlook(campaign: Campaign) -> Visibility:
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
    scene, fight = ruleset(campaign.rules).scene(campaign), campaign.find(BaseFight)
    watched = (
        scene.map == stage.shown
        if scene.fighting
        else fight and any(t.character in seen for t in fight.tallies)
    )
    if fight and not watched:
        known.remove(BaseFight)
    return Visibility(known, known_terrain(campaign), None)


def _may_know(visibility: Visibility, id: int, measure: str) -> bool:
    state = visibility.state
    return visibility.is_hero(id) or ruleset(state.rules).measures.is_public(state, id, measure)


def player_view(campaign: Campaign, focus: int | None = None, threats: bool = False) -> PlayerView:
    """`focus` is the character whom the GM has selected."""
    rules, visibility = ruleset(campaign.rules).disclosure(), outlook(campaign)
    state, scene = visibility.state, ruleset(campaign.rules).scene(visibility.state)
    visibility = replace(visibility, focus=focus if state.find(Token, focus) else None)

    roll = state.find(GroupRoll)
    results = (
        {id: result for id, result in roll.results if id in roll.watched and state.find(Token, id)}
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
        readings = ruleset(state.rules).measures.of(state, token.id)
        return SeenFighter(
            id=token.id,
            name=character.name,
            emblem=state.get(Side, character.side).emblem,
            portrait=character.portrait,
            figure=character.figure,
            hero=visibility.is_hero(token.id),
            readings={name: n for name, n in readings.items() if _may_know(visibility, token.id, name)},
            size=character.size,
            square=token.square if visibility.terrain else None,
            facing=token.facing if visibility.terrain else None,
            out=scene.is_out(token.id),
            showing=showing,
            point=Grid.of(campaign, token.map).barriers.standing[token.square]
            if visibility.terrain
            else None,
            listed=present or visibility.is_hero(token.id),
        )

    play, shown = rules.play(visibility), stage_of(state).map
    play = replace(
        play, litter=play.litter | visibility.in_sight(heap.square for heap in heaps_on(state, shown))
    )
    if roll and results and not scene.fighting:
        play = replace(play, title=roll.title)
    if (fight := state.find(BaseFight)) and fight.winner == state.get(Side, state.heroes).name:
        play = replace(play, phase=say("players.victory"))
    areas = ((area.hazard, visibility.in_sight(area.squares)) for area in areas_on(state, shown))
    fighters = tuple(map(seen, state.all(Token)))
    seen_areas = tuple(area for area in areas if area[1])
    struck = threats_in(visibility.on_known_ground) if threats else {}
    counts = frozenset((square, len(who)) for square, who in struck.items() if visibility.sees(square))
    return PlayerView(
        state.rules, visibility.terrain, fighters, play, seen_areas, state.find(Handout), counts
    )


def _watched(visibility: Visibility, walk: Walked) -> Walked | None:
    """An opponent is followed only from where they last came into sight."""
    size, hero = visibility.state.get(BaseCharacter, walk.token).size, visibility.is_hero(walk.token)
    watched = [hero or any(map(visibility.sees, footprint(square, size))) for square in walk.squares]
    length = len(list(takewhile(bool, reversed(watched)))) if visibility.terrain else 0
    return (
        Walked(token=walk.token, squares=walk.squares[-length:], placed=walk.placed) if length > 1 else None
    )


def _seen_effect(visibility: Visibility, effect: Effect) -> Effect | None:
    """Never a shuffle, which would tell of cards dealt to the unseen."""
    state = visibility.state
    match effect:
        case Walked() if state.find(Token, effect.token):
            return _watched(visibility, effect)
        case CardMoved() if state.find(Token, effect.holder) and effect.motion is not Motion.PEEKED:
            return CardMoved(motion=effect.motion, deck=effect.deck, holder=effect.holder, face=effect.face)
        case Changed() if state.find(Token, effect.who) and _may_know(visibility, effect.who, effect.measure):
            return effect
    return None


def player_beat(campaign: Campaign, beat: Beat) -> SeenBeat | None:
    """`campaign` is the state that it led to. A blow from or at someone unseen leaves only its effects."""
    visibility = outlook(campaign)
    state = visibility.state
    effects = tuple(filter(None, (_seen_effect(visibility, effect) for effect in beat.effects)))
    cast = [id for id in (beat.who, beat.target) if id is not None]
    told = beat.verb and not beat.secret and all(state.find(Token, id) for id in cast)
    if told and beat.verb and beat.verb.key == ROLLS and not visibility.is_hero(beat.who or 0):
        told = False
    if not effects and not (told and cast):
        return None
    ids = sorted({*filter(None, map(subject_of, effects)), *(cast if told else ())})
    names = {id: state.get(BaseCharacter, id).name for id in ids}
    if not told:
        return SeenBeat(effects=effects, names=names)
    return SeenBeat(
        act=beat.act,
        verb=beat.verb,
        who=beat.who,
        target=beat.target,
        verdict=beat.verdict,
        count=beat.count,
        cause=beat.cause,
        effects=effects,
        names=names,
    )
