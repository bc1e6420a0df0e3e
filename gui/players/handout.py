"""What the GM holds up to the players, in place of the map."""

from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from gui.players.magnifier import Magnifier
from gui.widgets import theme

_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class HandoutView(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.magnifier = Magnifier(self)
        self.text = ""
        self.picture: QPixmap | None = None

    def show_handout(self, text: str, picture: QPixmap | None) -> None:
        self.text, self.picture = text, picture
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.magnifier.painting(event.rect()) as painter:
            painter.fillRect(self.magnifier.rect.toAlignedRect(), QColor(theme.TABLE))
            room = self.magnifier.rect.adjusted(24, 16, -24, -16)
            if self.picture:
                frame = room.adjusted(0, 0, 0, -70 if self.text else 0)
                fitted = QRectF(
                    frame.topLeft(),
                    QSizeF(self.picture.size()).scaled(frame.size(), Qt.AspectRatioMode.KeepAspectRatio),
                )
                fitted.moveCenter(frame.center())
                painter.drawPixmap(fitted, self.picture, QRectF(self.picture.rect()))
                room.setTop(frame.bottom())
            else:
                room.adjust(room.width() * 0.1, 0, -room.width() * 0.1, 0)
                painter.setBrush(QColor(theme.PAPER))
                painter.drawRoundedRect(room, 14, 14)
                room.adjust(30, 16, -30, -16)
            box = QRect(0, 0, int(room.width()), 0)
            for size in (52, 42, 34, 28, 22, 17):
                painter.setFont(font := theme.title_font(size))
                if QFontMetrics(font).boundingRect(box, _CENTRED, self.text).height() <= room.height():
                    break
            painter.setPen(QColor(theme.TEXT if self.picture else theme.INK))
            painter.drawText(room, _CENTRED, self.text)
