"""A map's picture at a few sizes, decoded off the interface thread."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Thread

from PySide6.QtCore import QBuffer, QCoreApplication, QEvent, QObject, QRect, QRectF, Signal
from PySide6.QtGui import QImage, QImageReader, QPainter

from gui.art import painting, ratio_of
from gui.document import CampaignDocument

# More than this is not kept in memory: 160 MB, and still 90 pixels a metre on a map of 4,900 m².
MOST_PIXELS = 50_000_000
SMALLEST_SIDE = 256
STRIP = 128
KEPT_PICTURES = 2


def _halved(image: QImage) -> QImage:
    """A strip at a time, since Qt holds the GIL while it scales."""
    half = QImage(max(1, image.width() // 2), max(1, image.height() // 2), image.format())
    half.fill(0)
    with painting(half) as painter:
        for top in range(0, half.height(), STRIP):
            rows = min(STRIP, half.height() - top)
            painter.drawImage(
                QRect(0, top, half.width(), rows), image, QRect(0, 2 * top, 2 * half.width(), 2 * rows)
            )
            time.sleep(0)
    return half


def decode(data: bytes) -> list[QImage]:
    """Largest first. It is empty if the picture cannot be read."""
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    QImageReader.setAllocationLimit(0)  # the size was checked on import
    image = reader.read()
    if image.isNull():
        return []
    native = (
        QImage.Format.Format_ARGB32_Premultiplied if image.hasAlphaChannel() else QImage.Format.Format_RGB32
    )
    if image.format() != native:
        image.convertTo(native)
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

    def _work(self, name: str, read: Callable[[], bytes | None]) -> None:
        levels = decode(read() or b"")
        with suppress(RuntimeError):  # the campaign was closed meanwhile
            self._decoded.emit(name, levels)

    def _keep(self, name: str, levels: list[QImage]) -> None:
        self._workers.pop(name).join()
        self._levels = dict([*self._levels.items(), (name, levels)][-KEPT_PICTURES:])
        self.ready.emit()

    def wait(self) -> None:
        for worker in list(self._workers.values()):
            worker.join()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
