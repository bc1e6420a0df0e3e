"""The top of the players' screen: the turn, and the beat as a caption."""

from collections.abc import Sequence

from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.players.magnifier import Magnifier
from gui.text.sentences import Span
from gui.widgets import theme
from gui.widgets.spans import paint_spans
from gui.widgets.text import paint_line

HEIGHT = 72
MARGIN = 22


class Banner(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.magnifier = Magnifier(self)
        self.title = ""
        self.caption: Sequence[Span] = ()

    def show_caption(self, title: str, caption: Sequence[Span]) -> None:
        if (title, caption) != (self.title, self.caption):
            self.title, self.caption = title, caption
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.magnifier.painting(event.rect()) as painter:
            painter.fillRect(self.magnifier.rect.toAlignedRect(), QColor(theme.PANEL))
            room = self.magnifier.rect.adjusted(MARGIN, 0, -MARGIN, 0)
            room.setLeft(
                room.left() + paint_line(painter, room, self.title, theme.title_font(30), theme.MUTED) + 26
            )
            paint_spans(painter, room, self.caption, (32, 28, 24, 21, 18))
