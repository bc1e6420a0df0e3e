"""What must hold of any screen, under any ruleset."""

from itertools import combinations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLabel, QScrollArea, QWidget

from gui.cards.layer import CardLayer
from gui.document.notices import Notice

FLOATING = (CardLayer, Notice)


def _described(widget):
    text = widget.text() if isinstance(widget, QLabel) else widget.accessibleName()
    return f"{type(widget).__name__} {text!r} {widget.geometry().getRect()}"


def layout_faults(window):
    """Widgets that stick out of their parent or lie over a neighbour, and wrapped text that is cut."""
    faults = []
    for parent in (window, *window.findChildren(QWidget)):
        if not parent.isVisible() or isinstance(parent, QAbstractScrollArea):
            continue
        children = [
            c for c in parent.children() if isinstance(c, QWidget) and c.isVisible() and not c.isWindow()
        ]
        for child in children:
            box = child.geometry()
            if isinstance(parent.parent(), QScrollArea):  # it may scroll, but only up and down
                box.setTop(0)
                box.setHeight(1)
            if not box.isEmpty() and not parent.rect().contains(box):
                faults.append(f"{_described(child)} sticks out of {_described(parent)}")
            if isinstance(child, QLabel) and child.heightForWidth(child.width()) > child.height():
                faults.append(f"{_described(child)} is cut")
        for one, other in combinations((child for child in children if not isinstance(child, FLOATING)), 2):
            if one.geometry().intersects(other.geometry()):
                faults.append(f"{_described(one)} overlaps {_described(other)}")
    return faults


def access_faults(window):
    """Controls with no accessible name, and buttons that the keyboard cannot reach."""
    faults = []
    for widget in window.findChildren(QWidget):
        if widget.isVisible() and not widget.focusProxy():
            tabbed_to = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            if tabbed_to and not widget.accessibleName().strip():
                faults.append(f"{_described(widget)} has no name")
            if isinstance(widget, QAbstractButton) and not tabbed_to:
                faults.append(f"{_described(widget)} is out of the keyboard's reach")
    return faults


def markup_faults(window):
    """Labels that would read a name as markup."""
    labels = [label for label in window.findChildren(QLabel) if label.isVisible() and label.text()]
    return [
        f"{_described(label)} is not plain"
        for label in labels
        if label.textFormat() != Qt.TextFormat.PlainText
    ]
