"""The list of a campaign's gear."""

from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.art import ratio_of
from gui.widgets.avatar import Likeness, avatar_pixmap
from gui.widgets.text import LEFT, RIGHT, paint_line, tip

MOST_FACES = 4
FACE_PITCH = 17


@dataclass(frozen=True)
class Line:
    """With no key, it is the title of a shelf."""

    name: str
    key: str = ""
    figures: str = ""
    mark: str = ""
    carriers: tuple[Likeness, ...] = ()
    dimmed: bool = False


def _draw_faces(painter: QPainter, faces: tuple[Likeness, ...], rect: QRectF) -> float:
    """From the right edge. Says where they begin."""
    right = rect.right()
    if len(faces) > MOST_FACES:
        more = f"+{len(faces) - MOST_FACES + 1}"
        faces = faces[: MOST_FACES - 1]
        painter.setFont(theme.font(11))
        painter.setPen(QColor(theme.MUTED))
        painter.drawText(rect, RIGHT, more)
        right -= painter.fontMetrics().horizontalAdvance(more) + 2
    left = right - len(faces) * FACE_PITCH - 6
    for index, face in enumerate(faces):
        pixmap = avatar_pixmap(face, 18, ratio_of(painter))
        painter.drawPixmap(round(left + index * FACE_PITCH), round(rect.center().y()) - 12, pixmap)
    return left


class _Row(QStyledItemDelegate):
    def __init__(self, shelf: "Shelf") -> None:
        super().__init__(shelf)
        self._shelf = shelf

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        line, rect = self._shelf.lines[index.row()], QRectF(option.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not line.key:
            painter.setFont(theme.title_font(16))
            painter.setPen(QColor(theme.ACCENT))
            painter.drawText(rect.adjusted(4, 4, 0, 0), LEFT, line.name)
            return
        chosen = option.state & QStyle.StateFlag.State_Selected
        if chosen or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(QColor(theme.ACCENT if chosen else theme.RAISED))
            painter.setBrush(QColor(theme.RAISED))
            painter.drawRoundedRect(rect.adjusted(0.5, 1.5, -2.5, -1.5), 7, 7)
        top = QRectF(rect.x() + 10, rect.y() + 5, rect.width() - 18, 17)
        bottom = top.translated(0, 16)
        top.setRight(_draw_faces(painter, line.carriers, top))
        painter.setFont(theme.font(11))
        room = top.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(line.mark) - 10, 0)
        ink = theme.MUTED if line.dimmed else theme.TEXT
        top.setLeft(top.left() + paint_line(painter, room, line.name, theme.font(13, bold=True), ink) + 7)
        paint_line(painter, top, line.mark, theme.font(11), theme.GOOD_TEXT)
        paint_line(painter, bottom, line.figures, theme.font(11), theme.MUTED)


class Shelf(QListWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self.setAccessibleName(tr("List of gear"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setItemDelegate(_Row(self))
        self.itemSelectionChanged.connect(self._choose)

    @property
    def keys(self) -> list[str]:
        return [line.key for line in self.lines if line.key]

    def _choose(self) -> None:
        for item in self.selectedItems():
            self.chosen.emit(self.lines[self.row(item)].key)

    def show_lines(self, lines: list[Line], chosen: str | None) -> None:
        """Items are kept, so that the list neither jumps nor loses a click that is under way."""
        self.blockSignals(True)
        while self.count() > len(lines):
            self.takeItem(self.count() - 1)
        self.lines = lines
        for position, line in enumerate(lines):
            item = self.item(position) if position < self.count() else QListWidgetItem(self)
            item.setText(line.name)
            item.setToolTip(tip(line.name, line.figures) if line.key else "")
            item.setSizeHint(QSize(100, 42 if line.key else 30))
            flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
            item.setFlags(flags if line.key else Qt.ItemFlag.NoItemFlags)
        position = next((n for n, line in enumerate(lines) if line.key == chosen), -1)
        self.setCurrentRow(position)
        if position < 0:
            self.clearSelection()
        self.blockSignals(False)
        self.viewport().update()
