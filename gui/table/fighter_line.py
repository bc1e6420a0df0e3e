"""A fighter's line in the panel under the board: who it is, and whether their sheet is the one shown."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QFocusEvent, QMouseEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from gui.board.board_gestures import so_far
from gui.board.tokens import Status
from gui.document.document import CampaignDocument
from gui.document.health import health
from gui.document.likeness import likeness
from gui.document.selection import times
from gui.table.strip import Strip
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.avatar import Avatar
from gui.widgets.button import Button, Look
from gui.widgets.layout import Part, framed, row
from gui.widgets.menu import Menu, pop_up
from gui.widgets.text import Label
from model.fight.names import band_of, stem_of

NAME_WIDTH = 100
LINE_HEIGHT = 28
_TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class FighterLine(QWidget):
    def __init__(self, document: CampaignDocument, id: int) -> None:
        super().__init__()
        self.document, self.id = document, id
        # Those who are folded into this line, this one first.
        self.band = [id]
        self.avatar, self.strip = Avatar(22), Strip()
        self._name = Button(do=self._single_out, look=Look.BARE)
        self._name.left_aligned, self._name.padding = True, 2
        self._name.setFont(theme.font(12, bold=True))
        self._name.setFixedSize(NAME_WIDTH, 25)
        self._idle: Label | None = None
        self._more = Button(
            icon="more", look=Look.QUIET, name=tr("More for this fighter"), menu=self.fill_menu
        ).sized(12, 25)

    def lay_out(self, *parts: Part, always: Part | None = None) -> None:
        self._active = framed(row(*parts, gap=5))
        trailing = (always, self._more) if always else (self._more,)
        self._line = row(
            self.avatar, self._name, self.strip, (self._active, 1), *trailing, gap=3, margins=(3, 0, 3, 0)
        )
        self.setLayout(self._line)

    def showEvent(self, event: QShowEvent) -> None:
        """No sooner, or each of the many events of being built would go through the filter."""
        for control in self._active.findChildren(QWidget):
            self.select_on_touch(control)

    def fill_menu(self, menu: Menu) -> None:
        raise NotImplementedError

    def status(self) -> Status:
        raise NotImplementedError

    def attackers(self) -> list[str]:
        return []

    def show_health(self) -> None:
        healths, ahead = [health(self.document, id) for id in self.band], self.document.playback.ahead
        self.avatar.show_likeness(likeness(self.document, self.id), dimmed=healths[0].out)
        status = so_far(self.status(), healths[0], ahead.get(self.id, ())) if len(healths) == 1 else Status()
        self.strip.show_health(healths, status, self.attackers())

    def show_fighter(self, why_idle: str) -> None:
        """Given a reason to be idle, the line shows it in place of its controls."""
        name = self.document.scene.name(self.id)
        self._name.set_label(times(stem_of(name), len(self.band)) if self.band[1:] else name)
        self.show_health()
        self._active.setVisible(not why_idle)
        if why_idle and not self._idle:
            self._idle = Label(colour=theme.MUTED, font=theme.font(12))
            self._line.insertWidget(self._line.indexOf(self._active), self._idle, 1)
        if self._idle:
            self._idle.setVisible(bool(why_idle))
            self._idle.setText(why_idle)

    def select(self) -> None:
        if self.band[1:]:
            self.document.select_together(self.band)
        self.document.select(self.id)

    def _single_out(self) -> None:
        """With Ctrl, a click adds to the selection. Without, it leaves this fighter alone in it."""
        if QApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier:
            self.document.toggle_selected(self.id)
        else:
            self.document.select_together(self.band)

    def select_on_touch(self, control: QWidget) -> None:
        control.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        tabbed_into = isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in _TABBING
        if tabbed_into or event.type() == QEvent.Type.MouseButtonPress:
            self.select()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._single_out()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.document.select_together(band_of(self.document.state, self.id))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        pop_up(self, self.fill_menu, event.pos())

    @property
    def is_lit(self) -> bool:
        return self.id in self.document.company

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.is_lit:
            with painting(self) as painter:
                painter.setPen(theme.faded(theme.ACCENT, 0.8))
                painter.setBrush(QColor(theme.RAISED).darker(108))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
