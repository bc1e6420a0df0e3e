"""A fighter's line in the panel under the board: who it is, and whether their sheet is the one shown."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QFocusEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from gui.document.document import CampaignDocument
from gui.document.likeness import likeness
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.avatar import Avatar
from gui.widgets.button import Button, Look
from gui.widgets.layout import Part, framed, row
from gui.widgets.menu import Menu, pop_up
from gui.widgets.text import Label
from model.fight.names import band_of

NAME_WIDTH = 106
_TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class FighterLine(QWidget):
    def __init__(self, document: CampaignDocument, id: int) -> None:
        super().__init__()
        self.document, self.id = document, id
        self.avatar = Avatar(24)
        self._name = Button(do=self._single_out, look=Look.BARE)
        self._name.left_aligned, self._name.padding = True, 2
        self._name.setFont(theme.font(12, bold=True))
        self._name.setFixedWidth(NAME_WIDTH)
        self._idle = Label(colour=theme.MUTED, font=theme.font(12))
        self._more = Button(
            icon="more", look=Look.QUIET, name=tr("More for this fighter"), menu=self.fill_menu
        )

    def lay_out(self, *parts: Part, always: Part | None = None) -> None:
        self._active = framed(row(*parts, gap=5))
        trailing = (always, self._more) if always else (self._more,)
        self.setLayout(
            row(
                self.avatar,
                self._name,
                (self._active, 1),
                (self._idle, 1),
                *trailing,
                gap=3,
                margins=(5, 1, 3, 2),
            )
        )
        for control in self._active.findChildren(QWidget):
            self.select_on_touch(control)

    def fill_menu(self, menu: Menu) -> None:
        raise NotImplementedError

    def show_fighter(self, why_idle: str, *states: str) -> None:
        """Given a reason to be idle, the line shows it in place of its controls."""
        scene = self.document.scene
        self.avatar.show_likeness(likeness(self.document, self.id), dimmed=scene.is_out(self.id))
        self._name.set_label(scene.name(self.id), *states)
        self._active.setVisible(not why_idle)
        self._idle.setVisible(bool(why_idle))
        self._idle.setText(why_idle)

    def select(self) -> None:
        self.document.select(self.id)

    def _single_out(self) -> None:
        """With Ctrl, a click adds to the selection. Without, it leaves this fighter alone in it."""
        if QApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier:
            self.document.toggle_selected(self.id)
        else:
            self.document.select_together([self.id])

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

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.id in self.document.company:
            with painting(self) as painter:
                painter.setPen(theme.faded(theme.ACCENT, 0.8))
                painter.setBrush(QColor(theme.RAISED).darker(108))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
