"""A campaign as the JSON of `escarmouche show`, and its fight as that of `escarmouche simulate`."""

from pydantic import JsonValue

from model.board.barriers import Fitting, Fixtures
from model.board.board import Board, tokens_on
from model.board.decor import Prop
from model.board.geometry import Square
from model.board.grid import LARGEST_BOARD, Grid
from model.board.parts import parts_on
from model.board.pathfinding import reachable
from model.board.walls import walls_on
from model.core.messages import InvalidCommand, say
from model.core.state import BaseCharacter, Campaign, Side
from model.maps.building import maps_of
from model.rulesets.registry import ruleset


def _map(campaign: Campaign, board: Board) -> JsonValue:
    found, picture = campaign.find(Fixtures, board.id), board.backdrop
    fixtures = {kind: [f for f in (found.all if found else ()) if f.fitting is kind] for kind in Fitting}
    return {
        "name": board.name,
        "width": board.width,
        "height": board.height,
        "has_picture": picture is not None,
        "cell_pixels": round(picture.pixels[0] / picture.width * board.cell_metres, 3) if picture else None,
        "tokens": [
            {"name": campaign.get(BaseCharacter, t.id).name, "square": list(t.square), "hidden": t.hidden}
            for t in tokens_on(campaign, board.id)
        ],
        "walls": [list(wall) for wall in walls_on(campaign, board.id).segments],
        "props": [
            {"kind": prop.what, "square": list(prop.square), "turns": prop.turns}
            for prop in parts_on(campaign, Prop, board.id)
        ],
        "doors": [
            {"bounds": list(door.bounds), "open": door.open, "locked": door.locked, "secret": door.secret}
            for door in fixtures[Fitting.DOOR]
        ],
        "windows": [list(window.bounds) for window in fixtures[Fitting.WINDOW]],
        "low_cover": [list(low.bounds) for low in fixtures[Fitting.LOW_COVER]],
    }


def describe(campaign: Campaign) -> dict[str, JsonValue]:
    """The JSON of `escarmouche show`. It has no ids and no dates, so equal campaigns print alike."""
    system = ruleset(campaign.rules)
    characters: list[JsonValue] = [
        {
            "name": character.name,
            "side": campaign.get(Side, character.side).name,
            "concept": character.concept,
            "notes": character.notes,
            "backstory": character.backstory,
            "items": [item.model_dump(exclude_none=True) for item in character.items],
            "purse": character.purse,
            "retreat": character.retreat,
            "conditions": [c.model_dump(mode="json") | {"name": c.name.fr} for c in character.conditions],
            **system.describe(campaign, character.id),
        }
        for character in campaign.all(BaseCharacter)
    ]
    return {
        "rules": campaign.rules,
        "characters": characters,
        "maps": [_map(campaign, board) for board in maps_of(campaign)],
    }


def reach(campaign: Campaign, square: Square, open_doors: bool = False) -> dict[str, list[Square]]:
    """The JSON of `escarmouche reach`."""
    grid = Grid.of(campaign)
    if not grid.board.contains(square):
        raise InvalidCommand(say("error.off_board"))
    grid = grid.opened(lambda fixture: fixture.fitting is Fitting.DOOR) if open_doors else grid
    walked = reachable(grid, (square,), 2 * LARGEST_BOARD**2, ())
    return {"walk": sorted(walked), "sight": sorted(grid.seen_from(square, LARGEST_BOARD))}


def simulate(campaign: Campaign, fights: int = 1000, seed: int = 0, workers: int = 0) -> dict[str, JsonValue]:
    """A seed gives the same result with any number of `workers` (other processes)."""
    from model.simulation.workers import results_of

    return results_of(campaign, fights, seed, workers).report()
