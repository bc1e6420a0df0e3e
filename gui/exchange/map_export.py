"""A map as Universal VTT. Its picture shows the floors, props and walls, but no door, label, note or fog."""

from math import sqrt

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QImage, QImageWriter

from gui.board.ground import Plan, paint_built, paint_surface
from gui.board.picture_levels import MOST_PIXELS, decode
from gui.widgets.art import painting
from model.board.barriers import Fitting
from model.board.board import board_of
from model.board.decor import decor_on
from model.board.walls import walls_on
from model.core.state import State
from model.exchange.vtt_export import vtt_bytes
from model.maps.building import fixtures_of

# Pixels a metre: of a map that was drawn here, and the most for one with a picture.
USUAL_PITCH, FINEST = 100, 256


def map_file(state: State, map: int, picture: bytes | None) -> bytes:
    board, fixtures = board_of(state, map), fixtures_of(state, map).all
    levels, backdrop = decode(picture) if picture else [], board.backdrop
    pitch = backdrop.pixels[0] / backdrop.width if backdrop and levels else USUAL_PITCH
    scale = max(
        1,
        min(
            round(pitch),
            FINEST,
            int(sqrt(MOST_PIXELS / (board.width * board.height))),
            30_000 // max(board.size),
        ),
    )
    image = QImage(board.width * scale, board.height * scale, QImage.Format.Format_RGB32)
    walls = walls_on(state, map).lines.changed(fixture.bounds for fixture in fixtures if fixture.secret)
    built = [fixture for fixture in fixtures if fixture.fitting is not Fitting.DOOR]
    # A picture shows its own obstacles.
    bare = board.but(labels=(), **{"blocked": (), "difficult": ()} if levels else {})
    plan = Plan(
        bare, walls, () if levels else built, decor_on(state, map)._replace(notes=()), for_players=True
    )
    with painting(image) as painter:
        paint_surface(plan, levels, scale, painter, QRectF(image.rect()), ruled=False)
        paint_built(plan, bool(levels), scale, painter, QRectF(image.rect()))
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(90)
    writer.write(image)
    return vtt_bytes(state, map, bytes(buffer.data().data()), scale)
