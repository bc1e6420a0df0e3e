"""The map as the players see it."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPaintEvent

from gui.board.camera import Camera
from gui.board.ground import Plan
from gui.board.map_canvas import PING_MILLISECONDS, MapCanvas
from gui.board.marks import Area, DroppedItems, Mark, hazard_marks, paint_ping, threat_marks, trail_of
from gui.board.picture_levels import Pictures
from gui.board.tokens import TokenLook
from gui.players.magnifier import Magnifier
from gui.widgets import theme
from model.player_view.view import PlayerView, SeenTerrain

# In metres: the least that is shown, so that a first room does not fill the wall.
NEAREST = QSizeF(12, 7)
# The most that is shown to keep a whole fight in view.
FARTHEST = QSizeF(24, 13)
# Names, badges and lines are drawn as for this many pixels a metre, then enlarged.
DRAWN_SCALE = 30
STRONGEST_LENS = 3


def _explored(plan: Plan) -> QRectF:
    bounds = (plan.knowledge and plan.knowledge.explored.bounds) or (0, 0, *plan.board.size)
    return QRectF(QPointF(*bounds[:2]), QPointF(*bounds[2:]))


class PlayersMap(MapCanvas):
    def __init__(self, pictures: Pictures) -> None:
        super().__init__(pictures)
        self.magnifier = Magnifier(self)
        self._marks: list[Mark] = []
        # A map, and the part of it to show, in metres.
        self._sight = (0, QRectF())
        self.follows_action = True
        self._action = (0, QRectF())
        # Pixels a metre, on a display that is laid flat for real miniatures.
        self.true_scale: float | None = None
        self.hides_heroes = False

    def standing_marks(self) -> list[Mark]:
        return self._marks

    def show_view(
        self, view: PlayerView, terrain: SeenTerrain, figures: dict[int, TokenLook], busy: bool
    ) -> None:
        """While it is `busy` with beats, it does not show what is open to whoever acts next."""
        play, squares = view.play, {f.id: f.square for f in view.fighters if f.square}
        self._marks = [mark for area in view.areas for mark in hazard_marks(*area)]
        self._marks += () if busy else threat_marks(dict(view.threats))
        self._marks.append(Area(() if busy else play.reachable, theme.REACHABLE, 0.17))
        self._marks += (
            trail_of((squares[line.token], squares[line.other]), line.locked)
            for line in play.lines
            if not busy
        )
        self._marks += [DroppedItems(square, ()) for square in play.litter]
        plan = Plan.seen(terrain)
        self.standing = {f.square: f.point for f in view.fighters}.get
        self.undrawn = {f.id for f in view.fighters if f.hero and self.hides_heroes}
        self.show_scene(self.plan if plan == self.plan else plan, squares, figures)

    def _around(self, ids: Iterable[int]) -> QRectF:
        area = QRectF()
        for id in self.squares.keys() & set(ids):
            for x, y in {self.squares[id], self._waiting.get(id, self.squares[id])}:
                area |= QRectF(x, y, self.figures[id].size, self.figures[id].size)
        return area

    def follow(self, everyone: Iterable[int], acting: Iterable[int]) -> None:
        """Everyone, if they stand close enough to be told apart. The view holds still while it has them."""
        area, few = self._around(everyone), self._around(acting)
        area = (
            few
            if not few.isNull() and (area.width() > FARTHEST.width() or area.height() > FARTHEST.height())
            else area
        )
        wanted = QRectF(QPointF(), (area.size() + QSizeF(4, 3)).expandedTo(NEAREST))
        wanted.moveCenter(area.center())
        board, region = self._action
        holds = board == self.board.id and region.adjusted(0.5, 0.5, -0.5, -0.5).contains(area)
        if not holds or (region.width() > 1.8 * wanted.width() and region.height() > 1.3 * wanted.height()):
            self._action = (self.board.id, QRectF() if area.isNull() else wanted)
            self.frame()

    @property
    def covered(self) -> QRectF:
        """All that the window shows, in metres."""
        return QRectF(
            QPointF(*self.camera.metres_at(QPointF())), self.magnifier.rect.size() / self.camera.scale
        )

    @property
    def region(self) -> QRectF:
        board, region = self._action if self.follows_action else self._sight
        if board == self.board.id and not region.isNull():
            return region
        region = QRectF(_explored(self.plan))
        for id, (x, y) in self.squares.items():  # a hero may stand in fog that is lifted by hand
            region |= QRectF(x, y, self.figures[id].size, self.figures[id].size)
        whole = QRectF(QPointF(), (region.size() + QSizeF(1, 1.4)).expandedTo(NEAREST))
        whole.moveCenter(region.center())
        return whole

    def look_at(self, board: int, region: QRectF) -> None:
        """With a null region, or once another map is on the table, at all that is explored."""
        self._sight = (board, region)
        self.frame()

    def freeze(self) -> None:
        self._sight, self.follows_action = (self.board.id, self.region), False

    def frame(self) -> None:
        region = self.region
        pixels = min(self.width() / region.width(), self.height() / region.height())
        self.magnifier.power = max(
            1, min(STRONGEST_LENS, int(4 * (self.true_scale or pixels) / DRAWN_SCALE) / 4)
        )
        scale: float = max(1, int(pixels / self.magnifier.power))
        if self.true_scale:
            scale = self.true_scale / self.magnifier.power
            if not self.follows_action:  # the miniatures would not follow the map
                self._sight = (self.board.id, region)
        corner = self.magnifier.rect.center() - region.center() * scale
        self.camera = Camera(scale, round(corner.x()), round(corner.y()))
        self.camera_moved.emit()
        self.update()

    def places(self) -> dict[int, QRectF]:
        """In the window."""
        return {id: self.magnifier.in_window(self.place_of(id)) for id in self.squares}

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.magnifier.painting(event.rect()) as painter:
            self._paint_scene(
                self.camera, painter, self.magnifier.shrunk(event.rect()).adjusted(-1, -1, 1, 1)
            )
            self.paint_coordinates(painter, self.magnifier.rect)
            if self.ping_timeline.running:
                paint_ping(painter, self.camera, self._pinged, self.ping_timeline.now / PING_MILLISECONDS)
