"""Dragging something out of a list and onto the board, within the window."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

DRAG_FROM = 8  # pixels


class DropSite:
    """For a widget on whose squares things can be dropped."""

    def hover(self, point: QPointF | None) -> tuple[int, int] | None:
        """Lights the square under that point, and returns it."""
        raise NotImplementedError


class DragOut(QObject):
    """`drop` is given where the drag began in the source, and the square. A plain click is left alone."""

    def __init__(
        self,
        source: QWidget,
        drop: Callable[[QPointF, tuple[int, int]], object],
        dragging: Callable[[bool], object] = lambda _on: None,
    ) -> None:
        super().__init__(source)
        self._source, self._drop, self._dragging = source, drop, dragging
        self._pressed: QPointF | None = None
        self._site: QWidget | None = None
        source.installEventFilter(self)

    def _square_under(self, event: QMouseEvent) -> tuple[int, int] | None:
        assert isinstance(self._site, DropSite)
        point = self._site.mapFromGlobal(event.globalPosition())
        return self._site.hover(point if self._site.rect().contains(point.toPoint()) else None)

    def _begin(self) -> None:
        widgets = self._source.window().findChildren(QWidget)
        self._site = next((w for w in widgets if isinstance(w, DropSite) and w.isVisible()), None)
        if self._site:
            self._dragging(True)

    def _end(self, event: QMouseEvent, pressed: QPointF) -> None:
        square, site, self._site = self._square_under(event), self._site, None
        assert isinstance(site, DropSite)
        site.hover(None)
        if isinstance(self._source, QAbstractButton):
            self._source.setDown(False)
        self._dragging(False)
        if square:
            self._drop(pressed, square)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() == QEvent.Type.MouseButtonPress and event.button() == Qt.MouseButton.LeftButton:
            self._pressed = event.position()
        elif self._pressed is not None and event.type() == QEvent.Type.MouseMove:
            if not self._site and (event.position() - self._pressed).manhattanLength() > DRAG_FROM:
                self._begin()
            if self._site:
                self._square_under(event)
                return True
        elif self._pressed is not None and event.type() == QEvent.Type.MouseButtonRelease:
            pressed, self._pressed = self._pressed, None
            if self._site:
                self._end(event, pressed)
                return True
        return False
