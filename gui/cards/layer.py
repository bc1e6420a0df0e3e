"""The clear sheet over the table on which cards fly."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QRegion
from PySide6.QtWidgets import QLabel, QWidget

from gui.cards.faces import ASPECT, Picture, card_pixmap
from gui.widgets.art import painting
from gui.widgets.timeline import Timeline

if TYPE_CHECKING:
    from gui.cards.flights import Flight, Pose

# Cards are drawn at a few widths and scaled from the next one up, so that a flight renders no SVG.
WIDTHS = (36, 72, 128)
PEEK_WIDTH = 150


class CardLayer(QWidget):
    airborne_changed = Signal(object)  # the ids of the held cards that have not landed yet

    def __init__(self, parent: QWidget, patient: bool = False) -> None:
        """A `patient` layer is for those who watch: the GM's next click does not cut it short."""
        super().__init__(parent)
        self.power = 1.0  # pixels for each unit of a flight
        self.flights: Sequence[Flight] = ()
        self._dirty = QRegion()
        self._airborne = frozenset[int]()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.timeline = Timeline(self, essential=patient)
        self.timeline.ticked.connect(self._advance)
        self.timeline.ended.connect(self._land)
        self.hide()

    def play(self, flights: Sequence["Flight"]) -> None:
        if flights and (table := self.parentWidget()):
            self.flights = flights
            self.setGeometry(table.rect())
            self.show()
            self.raise_()
            self.timeline.start(max(flight.end for flight in flights))
            self._advance()

    def rect_of(self, widget: QWidget, rect: QRectF) -> QRectF:
        """A rectangle of another widget, in this layer's coordinates."""
        return rect.translated(widget.mapTo(self.parentWidget() or self, QPoint()))

    @property
    def now(self) -> int:
        return self.timeline.now

    def poses(self) -> list["Pose"]:
        return [pose for flight in self.flights if (pose := flight.pose(self.now))]

    def _advance(self) -> None:
        covered = QRegion()
        for pose in self.poses():
            centre, half = pose.centre * self.power, QPointF(1, 1) * (pose.width * 0.95 + 6) * self.power
            covered += QRectF(centre - half, centre + half).toAlignedRect()
        self.update(covered + self._dirty)
        self._dirty = covered
        airborne = frozenset(f.card for f in self.flights if f.card is not None and f.end > self.timeline.now)
        if airborne != self._airborne:
            self._airborne = airborne
            self.airborne_changed.emit(airborne)

    def _land(self) -> None:
        self.flights = ()
        self._advance()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for pose in self.poses():
                drawn = next((width for width in WIDTHS if width >= pose.width), WIDTHS[-1])
                painter.resetTransform()
                painter.scale(self.power, self.power)
                painter.translate(pose.centre)
                painter.rotate(pose.angle)
                painter.scale(pose.width / drawn * max(0.02, pose.squeeze), pose.width / drawn)
                pixmap = card_pixmap(pose.picture, drawn, self.devicePixelRatioF() * self.power)
                painter.drawPixmap(QPointF(-drawn / 2, -drawn * ASPECT / 2), pixmap)


class Peek(QLabel):
    """Shows the GM a face-down card until the next click or key, and leaves no trace of it."""

    def __init__(self, parent: QWidget, picture: Picture, near: QPoint) -> None:
        super().__init__(parent, Qt.WindowType.Popup | Qt.WindowType.FramelessWindowHint)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName(picture.caption)
        self.setPixmap(card_pixmap(picture, PEEK_WIDTH, parent.devicePixelRatioF()))
        self.setContentsMargins(6, 6, 2, 2)
        self.move(near)
        self.show()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.close()
