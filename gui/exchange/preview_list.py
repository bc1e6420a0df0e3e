"""The characters about to be imported, as lines on paper. Only those in sight are worked out."""

from collections.abc import Mapping

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPixmap
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.art import ratio_of
from gui.widgets.avatar import Likeness, avatar_pixmap, initials
from gui.widgets.text import CENTRE, paint_line, tip
from model import Campaign
from model.core.state import BaseCharacter, Side
from model.rulesets.registry import ruleset

Index = QModelIndex | QPersistentModelIndex
LINE_HEIGHT = 52
MOST_IN_SIGHT = 8


class _Lines(QAbstractListModel):
    def __init__(self, state: Campaign, ids: list[int], parent: QListView) -> None:
        super().__init__(parent)
        self.state, self.ids = state, ids

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.ids)

    def persona(self, place: int) -> BaseCharacter:
        return self.state.get(BaseCharacter, self.ids[place])

    def details(self, place: int) -> str:
        character = self.persona(place)
        gear = ruleset(self.state.rules).exchange().carried(self.state, character.id)
        return " · ".join((self.state.get(Side, character.side).name, *(word(g.name.message) for g in gear)))

    def figures(self, place: int) -> list[tuple[str, str]]:
        figures = ruleset(self.state.rules).exchange().figures(self.state, self.ids[place])
        return [(word(label), value) for label, value in figures]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return None
        place = index.row()
        lines = (self.persona(place).name, self.details(place), ", ".join(map(" ".join, self.figures(place))))
        return tip(*lines) if role == Qt.ItemDataRole.ToolTipRole else "\n".join(lines)


class _Line(QStyledItemDelegate):
    def __init__(self, lines: _Lines, pictures: Mapping[str, bytes]) -> None:
        super().__init__(lines)
        self._lines, self._portraits = lines, {name: QPixmap() for name in pictures}
        for name, data in pictures.items():
            self._portraits[name].loadFromData(data)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, LINE_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        lines, place, rect = self._lines, index.row(), QRectF(option.rect)
        character, right, top = lines.persona(place), rect.right() - 4, rect.y()
        if place:
            painter.setPen(QColor(theme.RULE))
            painter.drawLine(QPointF(rect.x() + 8, top), QPointF(right - 4, top))
        emblem = lines.state.get(Side, character.side).emblem
        who = Likeness(
            initials(character.name),
            emblem,
            character.portrait,
            self._portraits.get(character.portrait or ""),
            character.figure,
        )
        painter.drawPixmap(
            option.rect.x() + 6, option.rect.y() + 6, avatar_pixmap(who, 34, ratio_of(painter))
        )
        small, large = theme.font(10), theme.title_font(17)
        for label, value in reversed(lines.figures(place)):
            # By the length of the value, so that a column keeps its width from line to line.
            width = max(QFontMetrics(small).horizontalAdvance(label), 9 * len(value), 26) + 18
            right -= width
            value = value.replace(" ", "  ")  # the title font's space is narrow
            paint_line(painter, QRectF(right, top + 6, width, 24), value, large, theme.INK, CENTRE)
            paint_line(painter, QRectF(right, top + 29, width, 16), label, small, theme.INK_SOFT, CENTRE)
        left = rect.x() + 54
        paint_line(painter, QRectF(left, top + 6, right - left, 24), character.name, large, theme.INK)
        details = QRectF(left, top + 29, right - left, 16)
        paint_line(painter, details, lines.details(place), theme.font(11), theme.INK_SOFT)


class PreviewList(QListView):
    def __init__(self, before: Campaign, after: Campaign, pictures: Mapping[str, bytes]) -> None:
        super().__init__()
        self._before = before
        self._lines = _Lines(after, [], self)
        self.show_state(after)
        self.setAccessibleName(tr("Characters to add"))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Line(self._lines, pictures))
        self.setModel(self._lines)

    def count(self) -> int:
        return len(self._lines.ids)

    def show_state(self, after: Campaign) -> None:
        self._lines.state = after
        self._lines.ids = [
            new.id for new in after.all(BaseCharacter) if not self._before.find(BaseCharacter, new.id)
        ]
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(400, LINE_HEIGHT * min(self.count(), MOST_IN_SIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(400, LINE_HEIGHT)
