"""Menus built on the spot from the present state."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from gui.widgets import theme
from gui.widgets.art import icon
from gui.widgets.text import tip


def literal(text: str) -> str:
    """An ampersand in a name must not become a mnemonic."""
    return text.replace("&", "&&")


class Menu(QMenu):
    def __init__(self, parent: QWidget, title: str = "") -> None:
        super().__init__(literal(title), parent)
        # The window, which outlives the menu: a dialog opened from an item belongs to it.
        self.owner: QWidget = parent.owner if isinstance(parent, Menu) else parent
        self.setToolTipsVisible(True)

    def item(
        self,
        text: str,
        do: Callable[[], object],
        *,
        ticked: bool = False,
        about: str = "",
        objection: str = "",
        enabled: bool = True,
    ) -> QAction:
        """An item with an `objection` can still be chosen: the refusal then offers Forcer."""
        action = self.addAction(literal(text))
        action.triggered.connect(lambda: do())
        action.setEnabled(enabled)
        action.setToolTip(tip(objection, about))
        action.setData(ticked)
        if ticked or objection:
            action.setIcon(icon("check", theme.WHITE) if ticked else icon("warning", theme.BAD_TEXT))
            action.setIconVisibleInMenu(True)
        return action

    def heading(self, text: str) -> None:
        self.addSeparator()
        action = self.addAction(literal(text))
        action.setEnabled(False)
        action.setFont(theme.font(11, bold=True))

    def sub(self, title: str) -> "Menu":
        menu = Menu(self, title)
        self.addMenu(menu)
        return menu


def pop_up(anchor: QWidget, fill: Callable[[Menu], object], at: QPoint | None = None) -> None:
    """Under the anchor, or at a point of it. The window owns it, since a choice may remove the anchor."""
    menu = Menu(anchor.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fill(menu)
    if menu.isEmpty():
        menu.deleteLater()
        return
    corner = anchor.mapToGlobal(QPoint(0, anchor.height() + 2) if at is None else at)
    height = menu.sizeHint().height()
    if at is None and corner.y() + height > anchor.screen().availableGeometry().bottom():
        corner.setY(max(0, corner.y() - anchor.height() - height - 4))
    menu.popup(corner)
