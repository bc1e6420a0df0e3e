"""The row under the drawing tools: floors, props or inks, as small pictures."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QFrame

from gui.board.decor import INKS, prop_picture
from gui.board.furnishing import FLOOR, FURNISH, PEN, ROOM, prop_text
from gui.board.materials import pattern
from gui.board.view import BoardView
from gui.text.language import later, tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.art import ratio_of
from gui.widgets.button import Button, Look
from gui.widgets.layout import clear, row
from gui.widgets.menu import Menu
from model.board.decor import PROPS, Ink, Material, PropKind

HEIGHT = 34
_KINDS = list(PropKind)
_STREET, _STONE = _KINDS.index(PropKind.CART), _KINDS.index(PropKind.PILLAR)
_SETS = {
    later("Indoors"): _KINDS[:_STREET],
    later("Outdoors"): _KINDS[_STREET:_STONE],
    later("Crypt, ship"): _KINDS[_STONE:],
}

Choice = Material | PropKind | Ink


class Swatch(Button):
    def __init__(self, choice: Choice, do: Callable[[], object]) -> None:
        super().__init__(do=do, look=Look.QUIET, name=word(choice))
        self.choice = choice
        self.setFixedHeight(HEIGHT)
        self.explained(prop_text(choice) if isinstance(choice, PropKind) else word(choice))

    def sizeHint(self) -> QSize:
        return QSize(HEIGHT + 6, HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(20, HEIGHT)

    def _paint_content(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        inside, ratio = rect.adjusted(3, 3, -3, -3), ratio_of(painter)
        if isinstance(self.choice, PropKind):
            width, depth, _ = PROPS[self.choice]
            scale = min(inside.width() / width, inside.height() / depth)
            painter.drawPixmap(
                (rect.center() - QPointF(width, depth) * scale / 2).toPoint(),
                prop_picture(self.choice, 0, scale, ratio),
            )
        elif isinstance(self.choice, Material):
            painter.drawPixmap(
                inside.topLeft(), pattern(self.choice, 24, ratio), QRectF(QPointF(), inside.size() * ratio)
            )
        else:
            painter.setPen(QPen(QColor(theme.MUTED), 1))
            painter.setBrush(QColor(INKS[self.choice]))
            painter.drawEllipse(rect.center(), 9, 9)
        if self.look is Look.CHOSEN:
            painter.setPen(QPen(QColor(theme.ACCENT), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 5, 5)


class ToolChoices(QFrame):
    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self._view = view
        self._row = row(gap=1, margins=2)
        self.setObjectName("panel")
        self.setLayout(self._row)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        view.tool_changed.connect(self.refresh)

    def _pick(self, choice: Choice) -> None:
        choices = self._view.choices
        if isinstance(choice, PropKind):
            choices.prop, choices.turns = choice, 0
        elif isinstance(choice, Material):
            choices.material = choice
        else:
            choices.ink = choice
        self._view.set_tool(self._view.tool)

    def _fill_sets(self, menu: Menu) -> None:
        for name, kinds in _SETS.items():
            menu.item(tr(name), partial(self._pick, kinds[0]), ticked=self._view.choices.prop in kinds)

    def refresh(self) -> None:
        tool, choices = self._view.tool, self._view.choices
        clear(self._row)
        offered: Sequence[Choice] = (
            list(Material) if tool in (ROOM, FLOOR) else list(Ink) if tool is PEN else ()
        )
        if tool is FURNISH:
            name, offered = next((name, kinds) for name, kinds in _SETS.items() if choices.prop in kinds)
            button = Button(tr(name), name=tr("Other props"), menu=self._fill_sets).sized(12, 28)
            button.setFixedWidth(button.sizeHint().width())
            self._row.addWidget(button)
        for choice in offered:
            swatch = Swatch(choice, partial(self._pick, choice))
            swatch.set_look(
                Look.CHOSEN if choice in (choices.material, choices.prop, choices.ink) else Look.QUIET
            )
            self._row.addWidget(swatch)
        for number in range(self._row.count()):
            if (item := self._row.itemAt(number)) and (widget := item.widget()):
                widget.show()  # at once, so that it is measured
        self.setVisible(bool(offered))
        self.place()

    def place(self) -> None:
        margin = theme.GAP - 2
        self.setGeometry(
            margin, 43, min(self.sizeHint().width(), self._view.width() - 2 * margin), HEIGHT + 4
        )
