"""A map's picture at a few sizes, decoded off the interface thread."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Thread

from PySide6.QtCore import QBuffer, QCoreApplication, QEvent, QObject, QRect, QRectF, Signal
from PySide6.QtGui import QImage, QImageReader, QPainter, QTransform

from gui.document.document import CampaignDocument
from gui.widgets.art import painting, ratio_of

# More than this is not kept in memory: 160 MB, and still 90 pixels a metre on a map of 4,900 m².
MOST_PIXELS = 50_000_000
SMALLEST_SIDE = 256
STRIP = 128
KEPT_PICTURES = 2
PIECE = 1 << 20
# The matrix that undoes each EXIF orientation.
_TURNS = {
    1: (1, 0, 0, 1),
    2: (-1, 0, 0, 1),
    3: (-1, 0, 0, -1),
    4: (1, 0, 0, -1),
    5: (0, 1, 1, 0),
    6: (0, 1, -1, 0),
    7: (0, -1, -1, 0),
    8: (0, -1, 1, 0),
}
Follow = Callable[[Callable[[], float]], None]


def _halved(image: QImage) -> QImage:
    """A strip at a time, since Qt holds the GIL while it scales."""
    half = QImage(max(1, image.width() // 2), max(1, image.height() // 2), image.format())
    with painting(half) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        for top in range(0, half.height(), STRIP):
            rows = min(STRIP, half.height() - top)
            painter.drawImage(
                QRect(0, top, half.width(), rows), image, QRect(0, 2 * top, 2 * half.width(), 2 * rows)
            )
            time.sleep(0)
    return half


def _redrawn(image: QImage, orientation: int) -> QImage:
    """Upright, and in a format that paints fast. A strip at a time too."""
    alpha = image.hasAlphaChannel()
    native = QImage.Format.Format_ARGB32_Premultiplied if alpha else QImage.Format.Format_RGB32
    if orientation == 1 and image.format() == native:
        return image
    turn = QTransform(*_TURNS[orientation], 0, 0)
    place = turn.mapRect(QRectF(image.rect()))
    upright = QImage(place.size().toSize(), native)
    with painting(upright) as painter:
        painter.setRenderHints(painter.renderHints(), False)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.setTransform(turn * QTransform.fromTranslate(-place.x(), -place.y()))
        for top in range(0, image.height(), STRIP):
            strip = image.copy(0, top, image.width(), min(STRIP, image.height() - top))
            painter.drawImage(0, top, strip.convertToFormat(native))
            time.sleep(0)
    return upright


def _read(data: bytes, follow: Follow) -> QImage:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.ReadWrite)
    for start in range(0, len(data), PIECE):
        buffer.write(data[start : start + PIECE])
    buffer.seek(0)
    reader = QImageReader(buffer)
    reader.setAutoTransform(False)
    QImageReader.setAllocationLimit(0)  # the size was checked on import
    follow(lambda: 0.8 * buffer.pos() / len(data))
    return reader.read()


def decode(data: bytes, follow: Follow = lambda _: None) -> list[QImage]:
    """Largest first. It is empty if the picture cannot be read. `follow` is handed gauges of the progress."""
    from model.exchange.map_picture import orientation_of

    image = _read(data, follow)
    if image.isNull():
        return []
    follow(lambda: 0.85)
    image = _redrawn(image, orientation_of(data))
    follow(lambda: 0.95)
    while image.width() * image.height() > MOST_PIXELS:
        image = _halved(image)
    levels = [image]
    while max(levels[-1].width(), levels[-1].height()) > SMALLEST_SIDE:
        levels.append(_halved(levels[-1]))
    return levels


def paint_picture(painter: QPainter, levels: Sequence[QImage], target: QRectF) -> None:
    """From the smallest level that has a pixel for each of the screen's."""
    needed = target.width() * ratio_of(painter) * 0.85
    painter.drawImage(
        target, next((level for level in reversed(levels) if level.width() >= needed), levels[0])
    )


class Pictures(QObject):
    """One for a campaign, shared by its windows."""

    ready = Signal()
    _decoded = Signal(str, object)

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self._document = document
        self._levels: dict[str, list[QImage]] = {}
        self._workers: dict[str, Thread] = {}
        self._decoded.connect(self._keep)
        document.pictures_reloaded.connect(self._forget)

    @staticmethod
    def of(document: CampaignDocument) -> "Pictures":
        return document.findChild(Pictures) or Pictures(document)

    def levels(self, name: str) -> list[QImage] | None:
        """None until it is decoded, which `ready` then says."""
        if name not in self._levels and name not in self._workers:
            read = self._document.session.picture_reader(name)
            self._workers[name] = Thread(target=self._work, args=(name, read))
            self._workers[name].start()
        return self._levels.get(name)

    def wait(self) -> None:
        """Until those that were asked for are decoded."""
        for worker in list(self._workers.values()):
            worker.join()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)

    def _work(self, name: str, read: Callable[[], bytes | None]) -> None:
        levels = decode(read() or b"")
        with suppress(RuntimeError):  # the campaign was closed meanwhile
            self._decoded.emit(name, levels)

    def _keep(self, name: str, levels: list[QImage]) -> None:
        self._workers.pop(name).join()
        self.adopt(name, levels)
        if not levels:
            self._document.miss_picture(name)

    def _forget(self, names: set[str]) -> None:
        self._levels = {name: levels for name, levels in self._levels.items() if levels or name not in names}
        self.ready.emit()

    def adopt(self, name: str, levels: list[QImage]) -> None:
        """For a picture that was decoded as it was imported."""
        self._levels = dict([*self._levels.items(), (name, levels)][-KEPT_PICTURES:])
        self.ready.emit()
