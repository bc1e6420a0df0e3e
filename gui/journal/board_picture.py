"""A picture of a past fight, for the PDF."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from gui.board.camera import Camera
from gui.board.ground import Plan, paint_built, paint_surface
from gui.board.picture_levels import decode
from gui.board.token_layer import TokenLayer
from gui.board.tokens import Status, TokenLook
from gui.players.likenesses import likenesses
from gui.widgets.art import painting
from model.journal.replay import Replay
from model.rulesets.registry import ruleset

SIZE = (1120, 600)
# In metres: the least that is shown.
NEAREST = 10


class BoardPictures:
    def __init__(self, stored: Callable[[str], bytes | None]) -> None:
        self._levels = lru_cache(1)(lambda name: decode(stored(name) or b""))

    def of(self, replay: Replay) -> QImage | None:
        """Halfway through, when the sides have met. None if it was fought without a board."""
        view = replay.view(replay.moments[len(replay.moments) // 2])
        squares = {fighter.id: fighter.square for fighter in view.fighters if fighter.square}
        if view.terrain is None or not squares:
            return None
        area, terrain = QRectF(), view.terrain
        for square in squares.values():
            area |= QRectF(*square, 1, 1).adjusted(-2, -2, 2, 2)
        scale = min(SIZE[0] / area.width(), SIZE[1] / max(NEAREST, area.height()))
        corner = QRectF(0, 0, *SIZE).center() - area.center() * scale
        camera = Camera(
            scale, round(corner.x()), round(corner.y()), {f.square: f.point for f in view.fighters}.get
        )
        plan, faces = Plan.seen(terrain), likenesses(view.fighters, {})
        levels = self._levels(plan.board.backdrop.picture) if plan.board.backdrop else None
        image, tokens, measures = (
            QImage(*SIZE, QImage.Format.Format_RGB32),
            TokenLayer(),
            ruleset(view.rules).measures,
        )
        looks = {
            f.id: TokenLook(
                f.name,
                faces[f.id],
                Status(f.out, measures.harm(f.readings), f.showing.badges),
                f.facing,
                f.size,
            )
            for f in view.fighters
        }
        tokens.gather(squares, looks)
        with painting(image) as painter:
            painter.translate(camera.x, camera.y)
            shown = QRectF(-camera.x, -camera.y, *SIZE)
            paint_surface(plan, levels, scale, painter, shown)
            paint_built(plan, bool(levels), scale, painter, shown)
            painter.resetTransform()
            tokens.paint(painter, camera, QRectF(image.rect()), (), {})
        return image
