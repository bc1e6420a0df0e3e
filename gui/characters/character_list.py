"""The list of a campaign's characters."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gui.document.document import CampaignDocument
from gui.document.likeness import likeness
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.art import ratio_of
from gui.widgets.avatar import avatar_pixmap
from gui.widgets.text import paint_line, tip
from model.core.state import BaseCharacter, Fate, Side
from model.maps.encounters import encounter_of

ID = Qt.ItemDataRole.UserRole


class _Row(QStyledItemDelegate):
    def __init__(self, document: CampaignDocument, parent: QListWidget) -> None:
        super().__init__(parent)
        self._document = document

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(100, 44)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        state, rect = self._document.state, QRectF(option.rect)
        character = state.get(BaseCharacter, index.data(ID))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QColor(theme.ACCENT))
            painter.setBrush(QColor(theme.RAISED))
            painter.drawRoundedRect(rect.adjusted(0.5, 1.5, -0.5, -1.5), 7, 7)
        face = avatar_pixmap(likeness(self._document, character.id), 30, ratio_of(painter))
        painter.drawPixmap(option.rect.x() + 4, option.rect.y() + 4, face)
        side = state.get(Side, character.side).name
        group, out = encounter_of(state, character.id), self._document.scene.is_out(character.id)
        marks = [tr("draft")] * character.drafting + [word(Fate.OUT)] * out
        about = " · ".join([group.name if group else side, *marks])
        line = QRectF(rect.x() + 46, rect.y() + 5, rect.width() - 52, 17)
        paint_line(
            painter, line, character.name, theme.font(13, bold=True), theme.MUTED if out else theme.TEXT
        )
        paint_line(painter, line.translated(0, 17), about, theme.font(11), theme.MUTED)


class CharacterList(QListWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self._shown: list[tuple[int, str]] = []
        self.setAccessibleName(tr("Characters"))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Row(document, self))
        self.currentRowChanged.connect(self._choose)
        document.watch(self, self._refresh, BaseCharacter, Side)
        document.selection_changed.connect(self._refresh)
        self._refresh()

    def _choose(self, position: int) -> None:
        if position >= 0:
            self._document.select(self._shown[position][0])

    def _refresh(self) -> None:
        shown = [(character.id, character.name) for character in self._document.state.all(BaseCharacter)]
        self.blockSignals(True)
        if shown != self._shown:
            self._shown = shown
            self.clear()
            for id, name in shown:
                item = QListWidgetItem(name, self)
                item.setData(ID, id)
                item.setToolTip(tip(name))
        self.setCurrentRow(next((n for n, (id, _) in enumerate(shown) if id == self._document.selected), -1))
        self.blockSignals(False)
        self.viewport().update()
