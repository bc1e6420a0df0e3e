"""Writes a map as Universal VTT, with cells of 1 m. What that format cannot say goes under our own key."""

import base64
import json
import math

from model.board.barriers import Fitting, Fixture
from model.board.decor import Prop, PropRole
from model.board.geometry import Segment, Square, ends, middle, outline
from model.board.grid import Grid
from model.board.parts import parts_on
from model.board.walls import walls_on
from model.core.frozen import Frozen
from model.core.state import State
from model.maps.building import fixtures_of

OWN_KEY = "escarmouche"


class OwnPart(Frozen):
    """Props are in the picture, so only what they are to the rules is kept."""

    fixtures: tuple[Fixture, ...] = ()
    blocked: frozenset[Square] = frozenset()
    difficult: frozenset[Square] = frozenset()


def _points(segment: Segment) -> list[dict[str, float]]:
    return [{"x": x, "y": y} for x, y in ends(segment)]


def _portal(fixture: Fixture) -> dict[str, object]:
    """Other programs read one that is not closed as a window, so an open door is written shut."""
    (x, y), (x1, y1, x2, y2) = middle(fixture.bounds), fixture.bounds
    return {
        "position": {"x": x, "y": y},
        "bounds": _points(fixture.bounds),
        "rotation": math.atan2(y2 - y1, x2 - x1),
        "closed": fixture.fitting is Fitting.DOOR,
        "freestanding": False,
    }


def vtt_bytes(state: State, map: int, picture: bytes, pixels_a_metre: int) -> bytes:
    board, fixtures = Grid.of(state, map).board, fixtures_of(state, map).all
    low = (prop for prop in parts_on(state, Prop, map) if prop.role is PropRole.LOW_COVER)
    furniture = (
        Fixture(fitting=Fitting.LOW_COVER, bounds=side) for prop in low for side in outline(prop.box)
    )
    own = OwnPart(fixtures=(*fixtures, *furniture), blocked=board.blocked, difficult=board.difficult)
    root = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": board.width, "y": board.height},
            "pixels_per_grid": pixels_a_metre,
        },
        "line_of_sight": [_points(wall) for wall in walls_on(state, map).segments],
        "objects_line_of_sight": [],
        "portals": [_portal(fixture) for fixture in fixtures if fixture.fitting is not Fitting.LOW_COVER],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "lights": [],
        OWN_KEY: own.model_dump(mode="json"),
        "image": base64.b64encode(picture).decode(),
    }
    return json.dumps(root, separators=(",", ":")).encode()
