"""Choosing the figure on a token."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QWidgetAction

from gui.document.selection import Selection
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.avatar import Likeness, paint_avatar
from gui.widgets.cells import Cells
from gui.widgets.menu import Menu
from gui.widgets.text import tip
from model.campaign.commands import SetFigure
from model.core.figures import Figure
from model.core.state import BaseCharacter, Side

ACROSS, PITCH = 8, 48
FIGURES = list(Figure)


class FigureGrid(Cells):
    focus_colour = theme.WHITE

    def __init__(self, emblem: int, chosen: Figure | None) -> None:
        super().__init__(tr("Figures"))
        self._emblem, self._chosen = emblem, chosen
        self.setFixedSize(ACROSS * PITCH + 8, -(-len(FIGURES) // ACROSS) * PITCH + 8)

    def count(self) -> int:
        return len(FIGURES)

    def cell(self, index: int) -> QRectF:
        return QRectF(index % ACROSS * PITCH + 7, index // ACROSS * PITCH + 7, PITCH - 6, PITCH - 6)

    def cell_tip(self, index: int) -> str:
        return tip(word(FIGURES[index]))

    def paint_cell(self, painter: QPainter, index: int) -> None:
        if index == self.hovered or FIGURES[index] is self._chosen:
            painter.fillRect(self.cell(index).adjusted(-2, -2, 2, 2), theme.faded(theme.ACCENT, 0.5))
        paint_avatar(painter, self.cell(index), Likeness("", self._emblem, figure=FIGURES[index]))


def fill_figures(menu: Menu, selection: Selection) -> None:
    state = selection.document.state
    first, action = state.get(BaseCharacter, selection.ids[0]), QWidgetAction(menu)

    def choose(figure: Figure | None) -> None:
        while popup := QApplication.activePopupWidget():
            popup.close()
        selection.submit(lambda id: SetFigure(character=id, figure=figure))

    action.setDefaultWidget(grid := FigureGrid(state.get(Side, first.side).emblem, first.figure))
    grid.clicked.connect(lambda index: choose(FIGURES[index]))
    menu.addAction(action)
    menu.item(tr("Initials"), lambda: choose(None), ticked=not first.figure and not first.portrait)
