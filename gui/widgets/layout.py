"""Short ways to lay widgets out."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

from gui.widgets import theme

# A widget or a layout, alone or with its stretch; None is a spring.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
Margins = int | tuple[int, int, int, int]


def _fill(box: QBoxLayout, parts: tuple[Part, ...], gap: int, margins: Margins) -> QBoxLayout:
    box.setSpacing(gap)
    box.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box


def row(*parts: Part, gap: int = theme.GAP, margins: Margins = 0) -> QBoxLayout:
    return _fill(QHBoxLayout(), parts, gap, margins)


def column(*parts: Part, gap: int = theme.GAP, margins: Margins = 0) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, gap, margins)


def framed(layout: QLayout, style: str = "") -> QFrame:
    """`style` is one of the theme's surfaces: panel, paper, inset…"""
    frame = QFrame()
    frame.setObjectName(style)
    frame.setLayout(layout)
    return frame


def scrolled(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(framed(layout, "scrolled"))
    return area


def dismiss(widget: QWidget) -> None:
    """Deleted later, since it may be in the middle of the very click that replaces it."""
    widget.hide()
    widget.deleteLater()


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            dismiss(widget)
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


class Flow(QWidget):
    """Places its widgets like words, and grows by a line when they do not fit."""

    def __init__(self, gap: int = 4, line_height: int = theme.CONTROL_HEIGHT) -> None:
        super().__init__()
        self.widgets: list[QWidget] = []
        # Told whether the widgets should take less room, to stay on one line.
        self.shorten: Callable[[bool], None] = lambda _needed: None
        self._gap, self._line_height = gap, line_height
        self.setFixedHeight(line_height)

    def set_widgets(self, widgets: list[QWidget]) -> None:
        for old in self.widgets:
            if old not in widgets:
                dismiss(old)
        self.widgets = widgets
        for widget in widgets:
            if widget.parent() is not self:
                widget.setParent(self)
            widget.show()
        self._place()

    def _place(self) -> None:
        self.shorten(False)
        self.shorten(sum(widget.sizeHint().width() + self._gap for widget in self.widgets) > self.width())
        x = y = 0
        for widget in self.widgets:
            width = min(widget.sizeHint().width(), self.width())
            if x and x + width > self.width():
                x, y = 0, y + self._line_height + self._gap
            widget.setGeometry(QRect(x, y, width, self._line_height))
            x += width + self._gap
        self.setFixedHeight(y + self._line_height)

    def sizeHint(self) -> QSize:
        return QSize(200, self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()


def tab_stops(line: QWidget) -> Iterator[QWidget]:
    """The controls of a line, as they are read. Qt's own order is the one in which they were made."""
    if line.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield line
    children = [child for child in line.children() if isinstance(child, QWidget)]
    downward = isinstance(line.layout(), QVBoxLayout)
    parts = sorted(children, key=lambda child: (child.y() if downward else 0, child.x()))
    for part in line.widgets if isinstance(line, Flow) else parts:
        if part.isVisible():
            yield from tab_stops(part)


def chain_tab_stops(stops: Iterable[QWidget]) -> None:
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)
