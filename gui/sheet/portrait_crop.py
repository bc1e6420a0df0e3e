"""Framing a picture under the token's outline."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QWheelEvent,
)
from PySide6.QtWidgets import QDialog, QSlider, QWidget

from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.avatar import outline
from gui.widgets.button import Button, Look, draw_focus
from gui.widgets.fields import ENTER_KEYS
from gui.widgets.layout import column, row
from gui.widgets.scrolling import read_scroll
from gui.widgets.text import Label
from model.characters.portraits import MOST_ZOOM, Crop, cut_portrait

if TYPE_CHECKING:
    from PIL.Image import Image

VIEW = 400
FRAME = 300
RIM = FRAME / 26
STEP = 12
ZOOM_STEP = 1.15
NOTCHES = 100
# The arrows push the picture, as the pointer does.
_PUSHES: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-STEP, 0),
    Qt.Key.Key_Right: (STEP, 0),
    Qt.Key.Key_Up: (0, -STEP),
    Qt.Key.Key_Down: (0, STEP),
}
_ZOOMS: dict[int, int] = {
    Qt.Key.Key_Plus: 1,
    Qt.Key.Key_Equal: 1,
    Qt.Key.Key_PageUp: 1,
    Qt.Key.Key_Minus: -1,
    Qt.Key.Key_PageDown: -1,
}


class CropView(QWidget):
    """The outline stays still, and the picture slides under it."""

    changed = Signal()

    def __init__(self, picture: "Image", emblem: int) -> None:
        super().__init__()
        pixels = picture.tobytes()
        self._pixmap = QPixmap.fromImage(QImage(pixels, *picture.size, QImage.Format.Format_RGBA8888).copy())
        self._emblem, self._grip = emblem, QPointF()
        self.crop = Crop.proposed(*picture.size)
        self.setAccessibleName(tr("Crop"))
        self.setFixedSize(VIEW, VIEW)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def show_crop(self, crop: Crop) -> None:
        self.crop = crop
        self.update()
        self.changed.emit()

    def push(self, by: QPointF) -> None:
        scale = self.crop.side / FRAME
        self.show_crop(self.crop.moved(-by.x() * scale, -by.y() * scale))

    def magnify(self, factor: float) -> None:
        self.show_crop(self.crop.zoomed(self.crop.zoom * factor))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.push(event.position() - self._grip)
        self._grip = event.position()

    def wheelEvent(self, event: QWheelEvent) -> None:
        pixels, notches = read_scroll(event)
        self.push(pixels)
        self.magnify(ZOOM_STEP**notches)

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.magnify(1 + event.value())
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, crop, scale = QRectF(self.rect()), self.crop, FRAME / self.crop.side
        colour = QColor(theme.side_colour(self._emblem))
        token, whole = outline(self._emblem, rect.center(), FRAME / 2 - RIM), QPainterPath()
        whole.addRoundedRect(rect, theme.RADIUS, theme.RADIUS)
        with painting(self) as painter:
            painter.setClipPath(whole)
            painter.fillPath(whole, QColor(theme.PANEL))
            painter.fillPath(token, colour)  # what shows through a transparent picture
            painter.save()
            painter.translate(rect.center())
            painter.scale(scale, scale)
            painter.drawPixmap(QPointF(-crop.x, -crop.y), self._pixmap)
            painter.restore()
            painter.fillPath(whole.subtracted(token), theme.faded(theme.TABLE, 0.7))
            painter.strokePath(token, QPen(colour, 2 * RIM))
            draw_focus(self, painter, rect)


class CropDialog(QDialog):
    def __init__(
        self, parent: QWidget, picture: "Image", emblem: int, chosen: Callable[[bytes], object]
    ) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Portrait"))
        self.view = view = CropView(picture, emblem)
        self.accepted.connect(lambda: chosen(cut_portrait(picture, view.crop)))
        self._zoom = QSlider(Qt.Orientation.Horizontal)
        self._zoom.setAccessibleName(tr("Zoom"))
        self._zoom.setRange(0, NOTCHES)
        self._zoom.setSingleStep(5)
        self._zoom.valueChanged.connect(
            lambda notch: view.show_crop(view.crop.zoomed(MOST_ZOOM ** (notch / NOTCHES)))
        )
        view.changed.connect(self._show_zoom)
        wider = Button(do=lambda: view.magnify(1 / ZOOM_STEP), icon="minus", name=tr("Zoom out"))
        closer = Button(do=lambda: view.magnify(ZOOM_STEP), icon="plus", name=tr("Zoom in"))
        hint = tr("Drag the picture or use the arrows. The wheel, + and − zoom.")
        self._cancel = Button(tr("Dismiss"), self.reject)
        buttons = row(self._cancel, (Button(tr("Use this portrait"), self.accept, look=Look.PRIMARY), 1))
        parts = (
            view,
            row(wider, (self._zoom, 1), closer),
            Label(hint, theme.MUTED, theme.font(12), wrap=True),
            buttons,
        )
        layout = column(*parts, gap=10, margins=16)
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        view.setFocus()

    def _show_zoom(self) -> None:
        self._zoom.blockSignals(True)
        self._zoom.setValue(round(NOTCHES * math.log(self.view.crop.zoom, MOST_ZOOM)))
        self._zoom.blockSignals(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.reject() if self._cancel.hasFocus() else self.accept()
        elif event.key() in _ZOOMS:
            self.view.magnify(ZOOM_STEP ** _ZOOMS[event.key()])
        elif event.key() in _PUSHES:
            self.view.push(QPointF(*_PUSHES[event.key()]))
        else:
            super().keyPressEvent(event)
