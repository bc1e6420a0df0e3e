"""The board with its toolbar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from gui.board.board_gestures import BoardGestures
from gui.board.camera import LARGEST, SMALLEST, Camera
from gui.board.tools import RULER, SELECT, Tool
from gui.board.view import ZOOM_STEP, BoardView
from gui.document.document import CampaignDocument
from gui.players.controller import PlayersButtons, PlayersController
from gui.sheet.roster_menus import open_search
from gui.table.map_bar import MapBar
from gui.table.players_frame import PlayersFrame
from gui.text.keys import modifier_names
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.layout import framed, row
from gui.widgets.menu import Menu
from model.board.board import Board, Stage, board_of
from model.maps.fog import Fog, Veil, fog_of
from model.storage.session import Bookmark

if TYPE_CHECKING:
    from gui.board.boardless import BoardlessView
    from gui.table.tool_palette import ToolPalette


class BoardPanel(QWidget):
    def __init__(self, document: CampaignDocument, gestures: BoardGestures) -> None:
        super().__init__()
        self._document = document
        self._gestures, self.view = gestures, BoardView(document, gestures)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.view)
        # Each is built when it is first shown.
        self.boardless: BoardlessView | None = None
        self._palette: ToolPalette | None = None
        self._tools = {tool: self._tool(tool) for tool in (SELECT, RULER)}
        self._area = Button(tr("Area"), lambda: self._tool_palette().toggle_areas(), icon="circle").sized(
            12, 25
        )
        self.bar = MapBar(self.view)
        self.view.search_asked.connect(partial(open_search, self, document))
        self._drawing = Button(
            tr("Drawing"),
            lambda: self._tool_palette().toggle_drawing(),
            icon="pencil",
            name=tr("Draw on the map"),
        ).sized(12, 25)
        self._maps = Button(tr("Maps"), icon="map", look=Look.QUIET, menu=self._fill_maps).sized(12, 25)
        self._fog = Button(icon="fog", name=tr("Fog"), menu=self._fill_fog)
        self._threats = Button(do=self._toggle_threats, icon="threat", look=Look.QUIET, name=tr("Threats"))
        self._threats.explained(
            tr("Threats"), tr("Shades the squares that opponents could strike next turn, on both screens.")
        )
        zooms = (
            Button(
                do=lambda: self.view.zoom(1 / ZOOM_STEP), icon="minus", look=Look.QUIET, name=tr("Zoom out")
            ),
            Button(do=lambda: self.view.zoom(ZOOM_STEP), icon="plus", look=Look.QUIET, name=tr("Zoom in")),
            Button(do=self.view.fit, icon="fit", look=Look.QUIET, name=tr("See the whole board")),
        )
        remote = PlayersButtons(document)
        self.buttons = row(
            self._tools[SELECT],
            self._tools[RULER],
            self._threats,
            self._area,
            self._drawing,
            self._maps,
            self._fog,
            *zooms,
            remote,
            gap=1,
            margins=2,
        )
        self._bars = [framed(self.buttons, "panel")]
        self._bars[0].setParent(self.view)
        remote.resized.connect(self._place_bars)
        PlayersController.of(document).follow(self.view)
        self.players_frame = PlayersFrame(self.view, PlayersController.of(document))
        self.view.tool_changed.connect(self._refresh)
        document.watch(self, self._refresh, Board, Stage, Fog)
        self._refresh()

    def _tool(self, tool: Tool) -> Button:
        button = Button(do=partial(self.view.set_tool, tool), icon=tool.icon, name=tr(tool.name))
        return button.explained(tr(tool.name), tr(tool.about, **modifier_names()))

    def _fill_maps(self, menu: Menu) -> None:
        from gui.table.map_menu import fill_maps

        fill_maps(self.view, menu)

    def _fill_fog(self, menu: Menu) -> None:
        from gui.table.map_menu import fill_fog

        fill_fog(self._document, menu)

    def _toggle_threats(self) -> None:
        controller = PlayersController.of(self._document)
        controller.shows_threats = not controller.shows_threats
        controller.changed.emit()
        self._refresh()
        self.redraw()

    def _tool_palette(self) -> "ToolPalette":
        from gui.table.tool_palette import ToolPalette

        if self._palette is None:
            self._palette = ToolPalette(self.view, self._tool)
        return self._palette

    def _without_board(self) -> "BoardlessView":
        from gui.board.boardless import BoardlessView
        from model.maps.catalogue import HideBoard

        if self.boardless is None:
            self.boardless, remote = (
                BoardlessView(self._document, self._gestures),
                PlayersButtons(self._document),
            )
            self._stack.addWidget(self.boardless)
            show = partial(self._document.submit, HideBoard(hidden=False))
            self._bars.append(framed(row(Button(tr("Show the board"), show, icon="board"), remote, gap=4)))
            self._bars[-1].setParent(self.boardless)
            remote.resized.connect(self._place_bars)
            self._place_bars()
        return self.boardless

    def _refresh(self) -> None:
        state, chosen = self._document.state, self.view.tool
        self._stack.setCurrentWidget(self._without_board() if board_of(state).hidden else self.view)
        palette = self._palette if chosen in self._tools else self._tool_palette()
        self.view.shows_threats = PlayersController.of(self._document).shows_threats
        lit = {
            **{button: tool is chosen for tool, button in self._tools.items()},
            self._threats: self.view.shows_threats,
            self._area: palette is not None and palette.is_outlining,
            self._drawing: palette is not None and palette.is_drawing,
            self._fog: fog_of(state).veil is not Veil.OFF,
        }
        for button, on in lit.items():
            button.set_look(Look.CHOSEN if on else Look.QUIET)
        if palette:
            palette.refresh()

    def redraw(self) -> None:
        """For when the guide has something else to show, though no entity changed."""
        self.view.forget_marks()
        if self.boardless:
            self.boardless.update()

    def centre_of(self, token: int) -> QPointF:
        """Kept inside the panel, so that a card never flies out of sight."""
        if self.view.board.hidden:
            centre = self._without_board().centre_of(token)
        else:
            centre = self.view.centre_of(token) if token in self.view.squares else None
        inside = QRectF(self.rect())
        return centre if centre is not None and inside.contains(centre) else inside.center()

    def places(self) -> dict[int, QRectF]:
        """Of the tokens, with or without a board."""
        if self.view.board.hidden:
            return self._without_board().places()
        return {id: self.view.place_of(id) for id in self.view.squares}

    def bookmark(self) -> Bookmark:
        camera = self.view.camera
        return {} if self.view.fitted else {"scale": camera.scale, "x": camera.x, "y": camera.y}

    def restore(self, bookmark: Bookmark) -> None:
        scale, x, y = (bookmark.get(name) for name in ("scale", "x", "y"))
        if (
            isinstance(scale, int | float)
            and isinstance(x, int)
            and isinstance(y, int)
            and SMALLEST <= scale <= LARGEST
        ):
            self.view.camera, self.view.fitted = Camera(scale, x, y), False

    def _place_bars(self) -> None:
        for widget in self._bars:
            widget.adjustSize()
            widget.move(theme.GAP - 2, self.height() - widget.height() - theme.GAP + 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_bars()
        self.bar.place()
        if self._palette:
            self._palette.place()
