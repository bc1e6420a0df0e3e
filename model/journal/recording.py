"""Makes the record of a step. What the players know is settled here, by the filter of their screen."""

import json
import time
import zlib
from collections.abc import Callable, Sequence
from hashlib import sha256
from itertools import chain
from typing import Any, Literal

from model.board.areas import areas_on
from model.board.barriers import Fixture
from model.board.board import Board, Token, board_of, stage_of, tokens_on
from model.board.decor import decor_on
from model.board.grid import Grid
from model.board.walls import MapWalls, walls_on
from model.core.beats import Beat, BeatPart
from model.core.memo import by_identity
from model.core.state import RETREAT_ICONS, BaseCharacter, Campaign, Side
from model.fight.measures import GUARD
from model.fight.scene import BaseFight, BaseFighter
from model.journal.known_lines import known_line
from model.journal.record import Fields, Record, difference, without_words
from model.maps.building import fixtures_of
from model.maps.fog import Veil, explored_cells, eyes, fog_of
from model.player_view.filtering import outlook, player_beat
from model.player_view.view import SeenBeat
from model.rulesets.registry import ruleset

# The states that a ruleset measures, and that have a badge of the same name.
_BADGES = ("prone", "dazed", "panicked")


@by_identity(2)
def _stored_map(board: Board, walls: MapWalls, *decor: Any) -> tuple[str, bytes]:
    """Its hash and its bytes. Fights on the same map share them."""
    parts = (board.but(places=()), *walls.batches, *chain(*decor))
    data = zlib.compress(json.dumps([(part.kind, part.model_dump(mode="json")) for part in parts]).encode())
    return sha256(data).hexdigest(), data


def stored_map(state: Campaign) -> tuple[str, bytes]:
    map = ruleset(state.rules).scene(state).map
    floors, props, strokes, _ = decor_on(state, map)
    return _stored_map(board_of(state, map), walls_on(state, map), floors, props, strokes)


def _token(state: Campaign, token: Token, grid: Grid) -> Fields:
    id, system, known = token.id, ruleset(state.rules), outlook(state)
    character, readings = state.get(BaseCharacter, id), system.measures.of(state, id)
    hero, seen = character.side == state.heroes, known.state.find(Token, id) is not None
    badges = [RETREAT_ICONS[character.retreat]] if character.retreat else []
    badges += [name for name in _BADGES if readings.get(name)]
    badges += [condition.icon for condition in character.conditions if not condition.secret]
    fields = {
        "name": character.name,
        "emblem": state.get(Side, character.side).emblem,
        "hero": hero,
        "size": character.size,
        "square": token.square,
        "facing": token.facing,
        "portrait": character.portrait,
        "figure": character.figure,
        "point": grid.barriers.standing[token.square],
        "readings": {name: value for name, value in readings.items() if value or name == GUARD},
        "badges": badges,
        "seen": seen,
        "secret": [name for name in readings if not (hero or system.measures.is_public(state, id, name))],
    }
    return {name: value for name, value in fields.items() if value is not None}


@by_identity(2)
def _shot(state: Campaign) -> Fields:
    """The fields of a `Shot`."""
    map = ruleset(state.rules).scene(state).map
    grid, ids = Grid.of(state, map), {fighter.id for fighter in state.all(BaseFighter)}
    ids.update(tally.character or 0 for tally in state.get(BaseFight).tallies)
    shot = {
        "terrain": stored_map(state)[0],
        "fixtures": _fixtures(fixtures_of(state, map).all),
        "areas": {str(area.id): (area.hazard, sorted(area.squares)) for area in areas_on(state, map)},
        "tokens": {str(t.id): _token(state, t, grid) for t in tokens_on(state, map) if t.id in ids},
        "shown": stage_of(state).shown == map,
        "fog": fog_of(state, map).model_dump(mode="json"),
        "eyes": [token.square for token in eyes(state, map)],
    }
    return shot | ({"picture": grid.board.backdrop.picture} if grid.board.backdrop else {})


@by_identity(2)
def _fixtures(fixtures: tuple[Fixture, ...]) -> Fields:
    return {
        str(n): fixture.model_dump(mode="json", exclude_defaults=True) for n, fixture in enumerate(fixtures)
    }


def _patch(before: Campaign, after: Campaign) -> Fields:
    patch, map = difference(_shot(before), _shot(after)), ruleset(after.rules).scene(after).map
    # A replay explores by itself, from where the heroes stand.
    only_explored = patch.get("fog", {}).keys() <= {"explored", "width"} and "terrain" not in patch
    if only_explored and fog_of(after, map).veil is Veil.SIGHT and "fog" in patch:
        if (explored_cells(before, map) - explored_cells(after, map)).bounds is None:
            del patch["fog"]
    elif "fog" in patch or "terrain" in patch:
        patch["fog"] = _shot(after)["fog"]
    return patch


def _known(state: Campaign, beat: Beat, watching: bool) -> Beat | Literal[True] | None:
    lines = (
        () if beat.secret else tuple(filter(None, (known_line(state, line, watching) for line in beat.lines)))
    )
    seen = player_beat(state, beat) if beat.verb or beat.effects else None
    known = Beat(**dict(seen or SeenBeat()), lines=lines)
    if beat.part is BeatPart.SEQUEL and not beat.secret and outlook(state).state.find(Token, beat.who):
        known = known.but(part=beat.part, who=beat.who, verdict=beat.verdict, count=beat.count)
    if not lines and known == without_words(beat):
        return True
    return known if known.verb or known.verdict or known.lines or known.effects else None


def record_of(
    before: Campaign, after: Campaign, beats: Sequence[Beat], is_recorded: Callable[[], bool]
) -> tuple[Record | None, dict[str, bytes]]:
    """With the maps that it names. `is_recorded` says whether the log has the start of the fight going on."""
    fights = [state for state in (before, after) if ruleset(state.rules).scene(state).fighting]
    fighting, start, patch = bool(fights) and fights[-1] is after, None, None
    if fighting:
        start = None if fights[0] is before and is_recorded() else _shot(fights[0])
        patch = (_patch(before, after) or None) if fights[0] is before else None
    if not (beats or start or patch or (fights and not fighting)):
        return None, {}
    watching = any(_shot(state)["shown"] for state in fights)
    known = [_known(after, beat, watching) for beat in beats]
    record = Record(
        at=int(time.time()),
        known=tuple(known) if any(known) else (),
        fighting=fighting,
        start=start,
        patch=patch,
    )
    return record, dict(map(stored_map, fights if start or "terrain" in (patch or ()) else ()))
