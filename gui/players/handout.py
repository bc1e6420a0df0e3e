"""What the GM holds up to the players, in place of the map."""

import re

from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from gui.players.magnifier import Magnifier
from gui.text.language import tr
from gui.widgets import theme
from model.campaign.handout import Handout

_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_LISTED = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


class HandoutView(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.magnifier = Magnifier(self)
        self.text, self.is_recap = "", False
        self.picture: QPixmap | None = None

    def show_handout(self, handout: Handout, picture: QPixmap | None) -> None:
        self.text, self.is_recap, self.picture = handout.text, handout.is_recap, picture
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
                margin = room.width() * (0.02 if self.is_recap else 0.1)
                room.adjust(margin, 0, -margin, 0)
                painter.setBrush(QColor(theme.PAPER))
                painter.drawRoundedRect(room, 14, 14)
                room.adjust(30, 16, -30, -16)
            if self.is_recap:
                painter.setFont(theme.title_font(40))
                painter.setPen(QColor(theme.RED_INK))
                painter.drawText(room, Qt.AlignmentFlag.AlignTop, tr("Previously…"))
                room.setTop(room.top() + 56)
            box, flags = QRect(0, 0, int(room.width()), 0), _LISTED if self.is_recap else _CENTRED
            text = re.sub("(?m)^", "•  ", self.text) if self.is_recap else self.text
            for size in (52, 42, 34, 31, 28, 25, 22, 19, 17)[2 * self.is_recap :]:
                painter.setFont(font := theme.title_font(size))
                if QFontMetrics(font).boundingRect(box, flags, text).height() <= room.height():
                    break
            painter.setPen(QColor(theme.TEXT if self.picture else theme.INK))
            painter.drawText(room, flags, text)
