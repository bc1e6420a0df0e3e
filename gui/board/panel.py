"""The board with its toolbar."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget, QWidgetAction

from gui import theme
from gui.board.camera import LARGEST, SMALLEST, Camera
from gui.board.guide import Guide
from gui.board.lineup import Lineup
from gui.board.view import ZOOM_STEP, BoardView, Tool
from gui.document import CampaignDocument
from gui.language import tr
from gui.widgets.button import Button, Look
from gui.widgets.fields import NumberField
from gui.widgets.layout import framed, row
from gui.widgets.menu import Menu
from gui.widgets.text import Label
from model.board.grid import LARGEST_BOARD, SMALLEST_BOARD, Board
from model.board.placing import HideBoard, ResizeBoard
from model.session import Bookmark


class BoardPanel(QWidget):
    def __init__(self, document: CampaignDocument, guide: Guide) -> None:
        super().__init__()
        self._document = document
        self.view, self.lineup = BoardView(document, guide), Lineup(document, guide)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.view)
        self._stack.addWidget(self.lineup)
        waypoint = tr("While dragging, Space adds a waypoint.")
        self._tools = {
            Tool.SELECT: self._tool(
                Tool.SELECT, tr("Select"), tr("Drag a token to move it, or onto its target."), waypoint
            ),
            Tool.RULER: self._tool(Tool.RULER, tr("Ruler"), tr("Drag to measure."), waypoint),
            Tool.BLOCK: self._tool(
                Tool.BLOCK, tr("Obstacles"), tr("Paint squares to block them, or to clear them.")
            ),
        }
        self._toolbar = framed(
            row(
                *self._tools.values(),
                Button(
                    do=lambda: self.view.zoom(1 / ZOOM_STEP),
                    icon="minus",
                    look=Look.QUIET,
                    name=tr("Zoom out"),
                ),
                Button(
                    do=lambda: self.view.zoom(ZOOM_STEP), icon="plus", look=Look.QUIET, name=tr("Zoom in")
                ),
                Button(do=self.view.fit, icon="fit", look=Look.QUIET, name=tr("See the whole board")),
                Button(icon="more", look=Look.QUIET, name=tr("Board options"), menu=self._fill_menu),
                gap=1,
                margins=2,
            ),
            "panel",
        )
        self._show_board = Button(
            tr("Show the board"), lambda: document.submit(HideBoard(hidden=False)), icon="board"
        )
        self._toolbar.setParent(self.view)
        self._show_board.setParent(self.lineup)
        self.view.tool_changed.connect(self._refresh)
        document.watch(self, self._refresh, Board)
        self._refresh()

    def _tool(self, tool: Tool, name: str, *about: str) -> Button:
        button = Button(name, partial(self.view.set_tool, tool), icon=tool.name.lower(), look=Look.QUIET)
        return button.sized(12, 25).explained(*about)

    def _refresh(self) -> None:
        self._stack.setCurrentWidget(self.lineup if self.view.board.hidden else self.view)
        for tool, button in self._tools.items():
            button.set_look(Look.CHOSEN if tool is self.view.tool else Look.QUIET)

    def _fill_menu(self, menu: Menu) -> None:
        menu.item(tr("Play without the board"), lambda: self._document.submit(HideBoard(hidden=True)))
        menu.heading(tr("Size of the board"))
        span, board = (SMALLEST_BOARD, LARGEST_BOARD), self.view.board
        width, height = (NumberField(name, span, lambda _: None, "m") for name in (tr("Width"), tr("Height")))
        width.show_value(board.width)
        height.show_value(board.height)

        def resize() -> None:
            width.interpretText()
            height.interpretText()
            menu.close()
            self._document.submit(ResizeBoard(width=width.value(), height=height.value()))

        for field in (width, height):
            field.lineEdit().returnPressed.connect(resize)
        action = QWidgetAction(menu)
        action.setDefaultWidget(
            framed(row(width, Label("×"), height, Button(tr("Apply"), resize, look=Look.PRIMARY), margins=6))
        )
        menu.addAction(action)

    def redraw(self) -> None:
        """For when the guide has something else to show, though no entity changed."""
        self.view.forget_marks()
        self.lineup.update()

    def centre_of(self, token: int) -> QPointF:
        """Kept inside the panel, so that a card never flies out of sight."""
        if self.view.board.hidden:
            centre = self.lineup.centre_of(token)
        else:
            centre = self.view.camera.centre(self.view.squares[token]) if token in self.view.squares else None
        inside = QRectF(self.rect())
        return centre if centre is not None and inside.contains(centre) else inside.center()

    def bookmark(self) -> Bookmark:
        camera = self.view.camera
        return {} if self.view.fitted else {"scale": camera.scale, "x": camera.x, "y": camera.y}

    def restore(self, bookmark: Bookmark) -> None:
        scale, x, y = (bookmark.get(name) for name in ("scale", "x", "y"))
        if (
            isinstance(scale, int)
            and isinstance(x, int)
            and isinstance(y, int)
            and SMALLEST <= scale <= LARGEST
        ):
            self.view.camera, self.view.fitted = Camera(scale, x, y), False

    def resizeEvent(self, event: QResizeEvent) -> None:
        for widget in (self._toolbar, self._show_board):
            widget.adjustSize()
            widget.move(theme.GAP - 2, self.height() - widget.height() - theme.GAP + 2)
