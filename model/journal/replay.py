"""A past fight, beat by beat, as views that the players' screen can show. It reads no present state."""

import json
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from model.board.barriers import Barriers, Fixture
from model.board.board import Board
from model.board.cells import Cells
from model.board.decor import Decor, Floor, PenStroke, Prop, decor_on
from model.board.geometry import Square
from model.board.grid import Grid
from model.board.lines import NO_LINES, Lines
from model.board.sight import View
from model.board.walls import Walls
from model.core.beats import OUT, TURN, BaseBeat, Beat, BeatPart, Changed, Walked
from model.core.messages import Message
from model.core.state import Campaign
from model.journal.chapters import Chapter, KnownParts
from model.journal.record import Fields, LoggedStep, Shot, patched
from model.maps.fog import Knowledge, Veil, known_by_sight
from model.player_view.terrain import seen_terrain
from model.player_view.view import Play, PlayerView, SeenFighter, SeenTerrain, Showing
from model.rulesets.registry import ruleset

# Far above the largest map.
MOST_MAP_BYTES = 200_000_000


@dataclass(frozen=True)
class Moment:
    """`shot` is the board at the end of the step, which the `coming` beats still have to reach."""

    shot: Shot
    # Where the heroes have stood since the fog was last stored.
    trodden: tuple["Shot", ...]
    title: Message | None
    # The whole beat so far, and the part of it to act out.
    whole: BaseBeat | None = None
    new: BaseBeat | None = None
    coming: tuple[BaseBeat, ...] = ()


def _on_their_way(shot: Shot, beats: Sequence[Beat]) -> Iterator[Square]:
    ids = {id for id, token in shot.tokens.items() if token.hero and token.square in shot.eyes}
    walks = (walk for beat in beats for walk in beat.effects_of(Walked))
    return (square for walk in walks if walk.token in ids and not walk.placed for square in walk.squares[1:])


def _moments(steps: Sequence[LoggedStep], for_players: bool) -> Iterator[Moment]:
    """They are as many for the players as for the GM."""
    fields: Fields | None = None
    known, heads, title = KnownParts(), dict[int | None, Beat](), None
    trodden: tuple[Shot, ...] = ()
    for step in steps:
        parts, record = list(known.of(step) if for_players else step.beats), step.record
        if record is None or not record.fighting or not (fields := record.start or fields):
            continue
        if record.start:
            trodden = (Shot.model_validate(fields),)
            yield Moment(trodden[0], trodden, title)
        shot = Shot.model_validate(fields := patched(fields, record.patch or {}))
        if "fog" in (record.patch or ()):
            trodden = (shot,)
        elif (shot.eyes, shot.fixtures) != (trodden[-1].eyes, trodden[-1].fixtures):
            trodden = (*trodden, shot.but(eyes={*shot.eyes, *_on_their_way(shot, step.beats)}))
        for place, (beat, part) in enumerate(zip(step.beats, parts, strict=True)):
            if part and part.verb:
                heads[beat.who] = part
            elif beat.verb or not part or part.part is not BeatPart.SEQUEL:
                heads.pop(beat.who if beat.verb else None, None)
            elif beat.who in heads:
                heads[beat.who] = heads[beat.who].extended(part)
            title = next((line for line in (part.lines if part else ()) if line.key == TURN), title)
            acts = beat.verb or beat.verdict or any(isinstance(e, Changed | Walked) for e in beat.effects)
            if acts and (beat.verb or beat.part is not BeatPart.WHOLE or beat.effects_of(Walked)):
                whole = heads.get(beat.who) if part and (part.verb or part.part is BeatPart.SEQUEL) else None
                new = whole and part and whole.model_copy(update={"effects": part.effects})
                yield Moment(
                    shot, trodden, title, whole, new or part, tuple(filter(None, parts[place + 1 :]))
                )
    if fields:
        yield Moment(shot, trodden, title)


class _Map(NamedTuple):
    board: Board
    walls: Lines
    decor: Decor


class Replay:
    """`stored` reads a picture by its name. Damage raises ValueError, LookupError or TypeError."""

    def __init__(
        self, chapter: Chapter, rules: str, stored: Callable[[str], bytes | None], for_players: bool
    ) -> None:
        self.rules, self._stored, self._for_players = rules, stored, for_players
        self.moments = list(_moments(chapter.steps, for_players))
        self._map, self._grid = lru_cache(4)(self._read_map), lru_cache(32)(self._make_grid)
        self._lit = lru_cache(1024)(self._lit_from)

    def _read_map(self, name: str) -> _Map | None:
        if (data := self._stored(name)) is None:
            return None
        kinds = {kind.kind: kind for kind in (Board, Walls, Floor, Prop, PenStroke)}
        rows = json.loads(zlib.decompressobj().decompress(data, MOST_MAP_BYTES))
        state = Campaign(kinds[kind].model_validate(fields) for kind, fields in rows)
        [board] = state.all(Board)
        return _Map(
            board,
            NO_LINES.changed(w for batch in state.all(Walls) for w in batch.segments),
            decor_on(state, board.id),
        )

    def _make_grid(self, terrain: str, fixtures: tuple[Fixture, ...]) -> Grid:
        map = self._map(terrain)
        assert map
        return Grid(map.board, barriers=Barriers(map.walls, fixtures))

    def _views(self, shot: Shot) -> list[View]:
        grid = self._grid(shot.terrain, tuple(shot.fixtures.values()))
        return [grid.view_from(eye, shot.fog.sight_metres) for eye in shot.eyes if grid.board.contains(eye)]

    def _lit_from(self, shot: Shot) -> list[Cells]:
        return [view.cells for view in self._views(shot)]

    def _knowledge(self, moment: Moment, board: Board) -> Knowledge | None:
        fog = moment.shot.fog
        if not self._for_players or fog.veil is Veil.OFF:
            return None
        explored = Cells.read(fog.explored, fog.width, board.size)
        if fog.veil is Veil.HAND:
            return Knowledge(explored, explored)
        earlier = (
            cells
            for shot in moment.trodden
            if shot.terrain == moment.shot.terrain
            for cells in self._lit(shot)
        )
        return known_by_sight(reduce(or_, earlier, explored), *self._views(moment.shot))

    def _terrain(self, moment: Moment) -> SeenTerrain | None:
        map, fixtures = self._map(moment.shot.terrain), tuple(moment.shot.fixtures.values())
        if map is None or map.board.hidden:
            return None
        if self._for_players:
            return seen_terrain(
                map.board, map.walls, fixtures, self._knowledge(moment, map.board), *map.decor
            )
        return replace(
            seen_terrain(map.board, map.walls, (), None, *map.decor), board=map.board, fixtures=fixtures
        )

    def view(self, moment: Moment) -> PlayerView:
        shot, secretive = moment.shot, self._for_players
        if secretive and not shot.shown:
            return PlayerView(self.rules, None, (), Play())
        terrain = self._terrain(moment)
        fighters = tuple(
            SeenFighter(
                id=id,
                **token.model_dump(include={"name", "emblem", "portrait", "figure", "hero", "size"}),
                readings={
                    name: n for name, n in token.readings.items() if not (secretive and name in token.secret)
                },
                square=token.square if terrain else None,
                facing=token.facing if terrain else None,
                point=token.point if terrain else None,
                out=bool(token.readings.get(OUT)),
                showing=Showing(badges=token.badges),
            )
            for id, token in sorted(shot.tokens.items())
            if token.seen or not secretive
        )
        sees = terrain.knowledge.sees if terrain and terrain.knowledge else bool
        areas = ((hazard, frozenset(filter(sees, squares))) for hazard, squares in shot.areas.values())
        play = Play(
            title=moment.title,
            order=tuple(f.id for f in fighters),
            faces=ruleset(self.rules).disclosure().faces,
        )
        return PlayerView(self.rules, terrain, fighters, play, tuple(area for area in areas if area[1]))
