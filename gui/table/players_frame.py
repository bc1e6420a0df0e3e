"""The handle by which the GM drags the frame that the players' screen shows."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent

from gui.board.canvas import BoardCanvas
from gui.players.controller import PlayersController
from gui.players.framing import Framing
from gui.text.language import tr
from gui.widgets.button import Button


class PlayersFrame(Button):
    def __init__(self, view: BoardCanvas, controller: PlayersController) -> None:
        super().__init__(icon="screen", name=tr("The players’ frame"))
        self.setParent(view)
        self.sized(11, 22).explained(
            tr("The players’ frame"), tr("Drag it. A click lets it follow the action again.")
        )
        self._view, self._controller = view, controller
        self._grip: tuple[QPointF, QRectF] | None = None
        self._dragged = False
        self.clicked.connect(self._let_go)
        controller.region_changed.connect(self._place)
        view.camera_moved.connect(self._place)
        self._place()

    def _let_go(self) -> None:
        if not self._dragged:
            self._controller.set_framing(Framing.ACTION)
        self._dragged = False

    def _place(self) -> None:
        view, region = self._view, self._controller.region_on(self._view.board.id)
        if region != view.players_region:
            view.players_region = region
            view.update()
        self.setVisible(not region.isNull())
        corner = view.camera.point(region.right(), region.top())
        self.adjustSize()
        self.move(
            round(max(4, min(view.width() - self.width() - 4, corner.x() - self.width()))),
            round(max(4, min(view.height() - 70, corner.y()))),
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip, self._dragged = (event.globalPosition(), QRectF(self._view.players_region)), False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip and event.buttons():
            shift = event.globalPosition() - self._grip[0]
            if self._dragged or shift.manhattanLength() > 4:
                self._dragged = True
                self._controller.hold_on(self._grip[1].translated(shift / self._view.camera.scale))
