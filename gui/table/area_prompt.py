"""Beside an area that was just drawn: who is caught, and what can be done to them."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QFrame

from gui.board.area_tools import AREAS, area_title
from gui.board.tools import SELECT
from gui.board.view import BoardView
from gui.sheet.conditions import fill_offers
from gui.sheet.harm import HarmDialog, harm_text
from gui.text.language import tr
from gui.text.wording import sentence, word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.layout import column, dismiss, row
from gui.widgets.menu import Menu
from gui.widgets.text import Label
from model.board.areas import AreaEffect, Hazard, Outline
from model.board.geometry import Square
from model.board.grid import Grid
from model.campaign.area_commands import ApplyArea, caught
from model.characters.conditions import duration_of
from model.core.command import Command
from model.core.conditions import Harm, lasting

LASTING_ROUNDS = (1, 2, 3, 5, 10, None)


def effect_text(rules: str, effect: AreaEffect) -> str:
    parts = [effect.name or "", harm_text(rules, effect.harm) if effect.harm else ""]
    if effect.condition:
        parts += [word(effect.condition.name.message), word(duration_of(effect.condition))]
    if effect.hazard:
        parts += [word(effect.hazard), word(lasting(effect.rounds))]
    return " · ".join(filter(None, parts))


class AreaPrompt(QFrame):
    def __init__(self, view: BoardView, outline: Outline) -> None:
        super().__init__(view)
        self.setObjectName("note")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._view, self._outline, state = view, outline, view.document.state
        squares = outline.squares(Grid.of(state))
        self._caught, last = caught(state, squares), state.find(AreaEffect)
        harm = Button(tr("Harm…"), self._ask_harm)
        condition = Button(tr("Condition"), menu=self._fill_conditions)
        for button in (harm, condition):
            button.setEnabled(bool(self._caught))
        title = Label(area_title(outline, len(self._caught)), font=theme.font(13, bold=True))
        title.explain(*map(view.document.scene.name, self._caught))
        layout = column(
            title,
            row(harm, condition, Button(tr("Leave on the map"), menu=self._fill_hazards), gap=4),
            gap=5,
            margins=10,
        )
        if last and (self._caught or last.hazard):
            again = partial(view.document.submit, ApplyArea(outline=outline, effect=last))
            button = Button(
                f"{effect_text(state.rules, last)}  ⏎",
                again,
                look=Look.PRIMARY,
                name=tr("The last one again"),
            )
            button.setMaximumWidth(380)
            layout.addWidget(button.sized(12))
            view.finishers[view.tool] = button.click
        else:
            view.finishers[view.tool] = harm.click
        self.setLayout(layout)
        self._place(squares)
        view.cancelled.connect(self._close)
        view.document.stepped.connect(self._done)

    def _place(self, squares: frozenset[Square]) -> None:
        """Beside the area, on the side that has more room."""
        self.adjustSize()
        view, covered = self._view, QRectF()
        for square in squares or (self._outline.start,):
            covered |= view.camera.rect(square)
        left = (
            covered.right() + 8
            if covered.center().x() < view.width() / 2
            else covered.left() - self.width() - 8
        )
        top = covered.center().y() - self.height() / 2
        x, y = (
            max(4, min(view.width() - self.width() - 4, left)),
            max(46, min(view.height() - self.height() - 40, top)),
        )
        self.move(round(x), round(y))
        self.show()

    def _close(self) -> None:
        for tool in AREAS:
            self._view.finishers.pop(tool, None)
        dismiss(self)

    def _done(self) -> None:
        if self._view.tool in AREAS:
            self._view.set_tool(SELECT)

    def _ask_harm(self) -> None:
        outline = self._outline

        def make(harm: Harm, cause: str) -> Command:
            return ApplyArea(outline=outline, effect=AreaEffect(name=cause or None, harm=harm))

        HarmDialog(self, self._view.document, self._caught, make, named=True).open()

    def _fill_conditions(self, menu: Menu) -> None:
        outline = self._outline
        fill_offers(
            menu,
            self._view.document,
            lambda given: ApplyArea(outline=outline, effect=AreaEffect(condition=given)),
        )

    def _fill_hazards(self, menu: Menu) -> None:
        for hazard in Hazard:
            sub = menu.sub(word(hazard))
            for rounds in LASTING_ROUNDS:
                leave = ApplyArea(outline=self._outline, effect=AreaEffect(hazard=hazard, rounds=rounds))
                sub.item(sentence(lasting(rounds)), partial(self._view.document.submit, leave))
