"""The strip over the board while a tool is in hand: the tools of its kit, and advice on using it."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from gui.board.area_tools import AREAS
from gui.board.drawing import PALETTE
from gui.board.tools import RULER, SELECT, Tool
from gui.board.view import BoardView
from gui.table.tool_choices import ToolChoices
from gui.text.keys import modifier_names
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.layout import row
from gui.widgets.text import Label
from model.board.areas import Outline


class ToolPalette(QFrame):
    def __init__(self, view: BoardView, button_for: Callable[[Tool], Button]) -> None:
        super().__init__(view)
        self.setObjectName("panel")
        self._view, self._last_shape = view, AREAS[0]
        self._tools = {tool: button_for(tool) for tool in (*PALETTE, *AREAS)}
        self._advice = Label(font=theme.font(11), wrap=True)
        self._choices = ToolChoices(view)
        self.setLayout(row(*self._tools.values(), (self._advice, 1), gap=2, margins=(3, 2, 8, 2)))
        self._choices.refresh()
        view.area_drawn.connect(self._prompt)

    @property
    def is_drawing(self) -> bool:
        return self._view.tool in PALETTE

    @property
    def is_outlining(self) -> bool:
        return self._view.tool in AREAS

    def toggle_drawing(self) -> None:
        self._view.set_tool(SELECT if self.is_drawing else PALETTE[0])

    def toggle_areas(self) -> None:
        self._view.set_tool(SELECT if self.is_outlining else self._last_shape)

    def _prompt(self, outline: Outline) -> None:
        from gui.table.area_prompt import AreaPrompt

        self._last_shape = self._view.tool
        AreaPrompt(self._view, outline)

    def refresh(self) -> None:
        chosen = self._view.tool
        for tool, button in self._tools.items():
            button.set_look(Look.CHOSEN if tool is chosen else Look.QUIET)
            button.setVisible(any(chosen in kit and tool in kit for kit in (PALETTE, AREAS)))
        self._advice.setText(f"{tr(chosen.name)} · {tr(chosen.about, **modifier_names())}")
        self.setVisible(chosen not in (SELECT, RULER))
        self.place()

    def place(self) -> None:
        """A narrow one has no room for advice beside the drawing tools, whose tooltips give it too."""
        margin, width = theme.GAP - 2, self._view.width()
        self._advice.setVisible(not self.is_drawing or width >= 720)
        self.setGeometry(
            margin, margin, width - 2 * margin, 44 if width < 700 and not self.is_drawing else 35
        )
        self._choices.place()
