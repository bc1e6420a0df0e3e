"""Fog on real maps, a wall stroke among many, and finding a grid. It needs a display, and the real maps."""

import os
import random
import tempfile
from functools import partial
from io import BytesIO
from pathlib import Path
from statistics import median

from PIL import Image
from PySide6.QtCore import QSettings

from gui.affrontement.board.board_gestures import AffrontementGestures
from gui.app.launch import application
from gui.board.view import BoardView
from gui.document.document import CampaignDocument
from gui.settings import preferences
from model import Session, create_campaign, new_campaign
from model.board.board import Token, board_of
from model.board.walls import add_walls
from model.characters.bestiary import Summon
from model.core.draft import Draft
from model.exchange.grid_in_picture import grid_in
from model.exchange.importing import Import, read_contents
from model.exchange.map_picture import upright_grey
from model.maps.building import fixtures_of
from model.maps.catalogue import NewMap, ShowToPlayers
from model.maps.doors import SetFixture
from model.maps.editing import DrawLine
from model.maps.travel import BringParty, Explore, party_on
from tests.benchmarks.board import Blit, shown
from tests.benchmarks.gestures import processor
from tests.benchmarks.measuring import Row, side_by_side
from tests.support.window.pacing import await_pictures

MAPS = Path(os.environ["ESCARMOUCHE_TEST_MAPS"])
# Where the party starts. It walks east with every door open.
WALKS = {"tomb": (9, 11), "cave-no-picture": (20, 28)}


def board_for(path, state):
    create_campaign(path, state)
    document = CampaignDocument(Session(path))
    return document, shown(BoardView(document, AffrontementGestures(document)))


def fog_step(folder, name, blit):
    document, view = board_for(folder / name, new_campaign("affrontement", language="en", seed=1))
    command = Import(files=(read_contents(MAPS / f"{name}.dd2vtt", document.state),))
    for data in command.pictures.values():
        document.session.store_picture(data)
    for step in (command, Summon(template="brigand", count=4, side="Heroes"), BringParty(square=WALKS[name])):
        assert document.submit(step)
    for door in fixtures_of(document.state).all:
        document.submit(SetFixture(bounds=door.bounds, open=True))
    document.submit(ShowToPlayers())
    view.repaint()
    await_pictures(document)
    ids, (x, y), steps, blits = party_on(document.state), WALKS[name], [], []
    for count in range(1, 22):
        step = Explore(characters=ids, waypoints=[(x + count, y)])
        view.raise_()
        steps.append(processor(partial(document.submit, step)))
        blit.raise_()
        processor(blit.repaint)
        blits.append(processor(blit.repaint))
    assert document.state.get(Token, ids[0]).square == (x + count, y)
    view.close()
    document.session.close()
    return Row(f"a step of four heroes with fog, {name}", median(steps), median(blits), 12)


def strokes(folder, count):
    """The time of each, and the bytes that they add. Every other one cuts a wall."""
    chance, draft = random.Random(1), Draft(new_campaign("affrontement", seed=1))
    NewMap(name="Maze", width=500, height=500).run(draft)
    near = [(240 + 2 * n, 245, 241 + 2 * n, 245) for n in range(10)]
    places = ((chance.randrange(499), chance.randrange(500)) for _ in range(count - len(near)))
    add_walls(draft, board_of(draft).id, near + [(x, y, x + 1, y) for x, y in places])
    document, view = board_for(path := folder / str(count), draft.before.patched(draft.changes()))
    view.zoom(40 / view.camera.scale)
    view.sharpen()
    processor(partial(document.submit, DrawLine(points=((240, 245), (240.5, 245)))))
    size, costs = path.stat().st_size, []
    for n in range(40):
        points = (
            ((240 + n / 2, 245), (240.5 + n / 2, 245)) if n % 2 else ((240 + n / 2, 250), (240 + n / 2, 252))
        )
        costs.append(processor(partial(document.submit, DrawLine(points=points))))
    view.close()
    document.session.close()
    return median(costs), (path.stat().st_size - size) / 1000


def grid_finding(name):
    data = (MAPS / name).read_bytes()
    return side_by_side(
        f"finding the grid of {name} / decoding it",
        lambda: grid_in(upright_grey(data)),
        lambda: Image.open(BytesIO(data)).load(),
        5,
    )


def rows():
    application()
    with tempfile.TemporaryDirectory() as name:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, name)
        preferences.remember("reduce_motion", True)
        blit = shown(Blit())
        yield from (fog_step(Path(name), map, blit) for map in WALKS)
        blit.close()
        (slow, large), (quick, small) = (strokes(Path(name), count) for count in (99_000, 100))
        yield Row("a wall stroke among 99,000 walls / among 100", slow, quick, 5)
        yield Row("  the growth of the file, over 40 strokes", large, small, 2, "kB")
    yield from map(grid_finding, ("beach.jpg", "meeting.jpg"))
