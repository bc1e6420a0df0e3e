"""What every row of the turn has: who it is, and whether their sheet is the one shown."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QFocusEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.affrontement.menus import fill_character
from gui.affrontement.states import states_of
from gui.art import painting
from gui.document import CampaignDocument
from gui.language import tr
from gui.widgets.avatar import Avatar, likeness
from gui.widgets.button import Button, Look
from gui.widgets.layout import Part, framed, row
from gui.widgets.menu import Menu, pop_up
from gui.widgets.text import Label
from model.affrontement.fight import Fighter, Phase
from model.affrontement.forecast import Forecast
from model.affrontement.scene import Scene
from model.affrontement.sheet import Condition

HEIGHT = 33
NAME_WIDTH = 106
_TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class FighterRow(QWidget):
    def __init__(self, document: CampaignDocument, id: int) -> None:
        super().__init__()
        self.document, self.id = document, id
        self.avatar = Avatar(24)
        self._name = Button(do=self.select, look=Look.BARE)
        self._name.left_aligned, self._name.padding = True, 2
        self._name.setFont(theme.font(12, bold=True))
        self._name.setFixedWidth(NAME_WIDTH)
        self._idle = Label(colour=theme.MUTED, font=theme.font(12))
        self._more = Button(
            icon="more", look=Look.QUIET, name=tr("More for this fighter"), menu=self.fill_menu
        )
        self.setMinimumHeight(HEIGHT)

    def lay_out(self, *parts: Part, always: Part | None = None) -> None:
        self._active = framed(row(*parts, gap=5))
        trailing = (always,) if always else ()
        self.setLayout(
            row(
                self.avatar,
                self._name,
                (self._active, 1),
                (self._idle, 1),
                *trailing,
                self._more,
                gap=3,
                margins=(5, 1, 3, 1),
            )
        )
        for control in self._active.findChildren(QWidget):
            self.select_on_touch(control)

    def select_on_touch(self, control: QWidget) -> None:
        control.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        tabbed_into = isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in _TABBING
        if tabbed_into or event.type() == QEvent.Type.MouseButtonPress:
            self.select()
        return False

    @property
    def scene(self) -> Scene:
        return Scene(self.document.state)

    @property
    def fighter(self) -> Fighter:
        return self.scene.fighter(self.id)

    def select(self) -> None:
        self.document.select(self.id)

    def fill_menu(self, menu: Menu) -> None:
        fill_character(menu, self.document, self.id)

    def _why_idle(self) -> str:
        scene = self.scene
        if scene.is_out(self.id):
            return tr("Out of the fight")
        return (
            tr("Dazed: no action this turn")
            if scene.has(self.id, Condition.DAZED)
            else tr("Acts from next turn")
        )

    def refresh(self, result: Forecast | None) -> None:
        scene = self.scene
        acts = scene.can_act(self.id) if scene.phase is Phase.ANNOUNCE else self.fighter.acting
        self.avatar.show_likeness(likeness(self.document, self.id), dimmed=scene.is_out(self.id))
        self._name.set_label(scene.name(self.id), *(state.name for state in states_of(scene, self.id)))
        self._active.setVisible(acts)
        self._idle.setVisible(not acts)
        if acts:
            self.show_action(result)
        else:
            self._idle.setText(self._why_idle())

    def show_action(self, result: Forecast | None) -> None:
        raise NotImplementedError

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.select()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        pop_up(self, self.fill_menu, event.pos())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.document.selected == self.id:
            with painting(self) as painter:
                painter.setPen(theme.faded(theme.ACCENT, 0.8))
                painter.setBrush(QColor(theme.RAISED).darker(108))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
