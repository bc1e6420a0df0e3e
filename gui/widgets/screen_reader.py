"""Shows a screen reader each box, dot or card that a widget paints.

Each one gets an invisible button, for which Qt gives the role, the state and the actions. A sheet has
hundreds, so they are made only while a screen reader is listening.
"""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.text.language import tr
from gui.widgets.button import Toggle
from gui.widgets.layout import dismiss

_REFRESHING = (QEvent.Type.Show, QEvent.Type.Resize, QEvent.Type.ToolTipChange, QEvent.Type.WindowActivate)


def is_listening() -> bool:
    return QAccessible.isActive()


class Item(NamedTuple):
    name: str
    rect: QRectF
    marked: bool | None  # None for what is pressed rather than ticked
    about: str = ""


class ItemButton(Toggle):
    """The pointer and the keyboard go to the widget under it."""

    def __init__(self, owner: "PaintedItems", index: int) -> None:
        super().__init__(do=partial(owner.click_item, index))
        self.setParent(owner)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_item(self, item: Item) -> None:
        if item.name != self.accessibleName():
            self.setAccessibleName(item.name)
        if item.about != self.accessibleDescription():
            self.setAccessibleDescription(item.about)
        self.setCheckable(item.marked is not None)
        self.setChecked(bool(item.marked))
        self.setGeometry(item.rect.toRect())
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The widget under it paints the item."""


class PaintedItems(QWidget):
    """A widget that paints several things to click. Subclasses list them, and say what a click does."""

    def __init__(self) -> None:
        self._buttons: list[ItemButton] = []
        super().__init__()

    def items(self) -> list[Item]:
        raise NotImplementedError

    def click_item(self, index: int) -> None:
        raise NotImplementedError

    def numbered(self, index: int, count: int) -> str:
        return tr("{name}, {place} of {count}", name=self.accessibleName(), place=index + 1, count=count)

    def _refresh_buttons(self) -> None:
        if self.isVisible() and (self._buttons or is_listening()):
            items = self.items()
            self._buttons += [ItemButton(self, index) for index in range(len(self._buttons), len(items))]
            for button, item in zip(self._buttons, items, strict=False):
                button.show_item(item)
            while len(self._buttons) > len(items):
                dismiss(self._buttons.pop())

    def update(self) -> None:  # type: ignore[override]
        """Every change asks for a repaint, though none follows for a widget that is scrolled out of sight."""
        super().update()
        self._refresh_buttons()

    def redraw(self) -> None:
        """For signals. PySide would leave our `update` connected once the widget is deleted."""
        self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() in _REFRESHING:
            self._refresh_buttons()
        elif event.type() == QEvent.Type.FocusIn and not self._buttons and is_listening():
            for widget in self.window().findChildren(PaintedItems):  # the reader started after the app
                widget._refresh_buttons()
        return super().event(event)

    def announce(self, index: int) -> None:
        """The focus stays on the whole widget, so a reader must be told where the arrows have led."""
        if is_listening() and index < len(items := self.items()):
            item = items[index]
            state = "" if item.marked is None else tr("marked") if item.marked else tr("not marked")
            words = ". ".join(filter(None, (item.name, state, item.about)))
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, words))
