"""The board with its toolbar."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from gui.board.area_tools import AREAS
from gui.board.board_gestures import BoardGestures
from gui.board.boardless import BoardlessView
from gui.board.camera import LARGEST, SMALLEST, Camera
from gui.board.drawing import PALETTE
from gui.board.tools import RULER, SELECT, Tool
from gui.board.view import ZOOM_STEP, BoardView
from gui.document.document import CampaignDocument
from gui.players.controller import PlayersButtons, PlayersController
from gui.sheet.roster_menus import open_search
from gui.table.map_bar import MapBar
from gui.table.map_menu import fill_fog, fill_maps
from gui.table.players_frame import PlayersFrame
from gui.table.tool_choices import ToolChoices
from gui.text.keys import modifier_names
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.layout import framed, row
from gui.widgets.text import Label
from model.board.areas import Outline
from model.board.board import Board, Stage, board_of
from model.maps.catalogue import HideBoard
from model.maps.fog import Fog, Veil, fog_of
from model.storage.session import Bookmark


class BoardPanel(QWidget):
    def __init__(self, document: CampaignDocument, gestures: BoardGestures) -> None:
        super().__init__()
        self._document = document
        self.view, self.boardless = BoardView(document, gestures), BoardlessView(document, gestures)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.view)
        self._stack.addWidget(self.boardless)
        self._tools = {tool: self._tool(tool) for tool in (SELECT, RULER, *PALETTE, *AREAS)}
        self._last_shape = AREAS[0]
        self._area = Button(tr("Area"), self._toggle_areas, icon="circle").sized(12, 25)
        self.bar = MapBar(self.view)
        self.view.area_drawn.connect(self._prompt)
        self.view.search_asked.connect(partial(open_search, self, document))
        self._drawing = Button(
            tr("Drawing"), self._toggle_palette, icon="pencil", name=tr("Draw on the map")
        ).sized(12, 25)
        self._maps = Button(
            tr("Maps"), icon="map", look=Look.QUIET, menu=partial(fill_maps, self.view)
        ).sized(12, 25)
        self._fog = Button(icon="fog", name=tr("Fog"), menu=partial(fill_fog, document))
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
        remotes = PlayersButtons(document), PlayersButtons(document)
        self.buttons = row(
            self._tools[SELECT],
            self._tools[RULER],
            self._threats,
            self._area,
            self._drawing,
            self._maps,
            self._fog,
            *zooms,
            remotes[0],
            gap=1,
            margins=2,
        )
        self._toolbar = framed(self.buttons, "panel")
        self._advice = Label(font=theme.font(11), wrap=True)
        self._palette = framed(
            row(*map(self._tools.get, (*PALETTE, *AREAS)), (self._advice, 1), gap=2, margins=(3, 2, 8, 2)),
            "panel",
        )
        self._palette.setParent(self.view)
        self._choices: ToolChoices | None = None
        show = Button(tr("Show the board"), lambda: document.submit(HideBoard(hidden=False)), icon="board")
        self._show_board = framed(row(show, remotes[1], gap=4))
        self._toolbar.setParent(self.view)
        self._show_board.setParent(self.boardless)
        for controller in remotes:
            controller.resized.connect(self._place_bars)
        PlayersController.of(document).follow(self.view)
        self.players_frame = PlayersFrame(self.view, PlayersController.of(document))
        self.view.tool_changed.connect(self._refresh)
        document.watch(self, self._refresh, Board, Stage, Fog)
        self._refresh()

    def _tool(self, tool: Tool) -> Button:
        button = Button(do=partial(self.view.set_tool, tool), icon=tool.icon, name=tr(tool.name))
        return button.explained(tr(tool.name), tr(tool.about, **modifier_names()))

    def _toggle_threats(self) -> None:
        controller = PlayersController.of(self._document)
        controller.shows_threats = not controller.shows_threats
        controller.changed.emit()
        self._refresh()
        self.redraw()

    def _toggle_palette(self) -> None:
        self.view.set_tool(SELECT if self.view.tool in PALETTE else PALETTE[0])

    def _toggle_areas(self) -> None:
        self.view.set_tool(SELECT if self.view.tool in AREAS else self._last_shape)

    def _prompt(self, outline: Outline) -> None:
        from gui.table.area_prompt import AreaPrompt

        self._last_shape = self.view.tool
        AreaPrompt(self.view, outline)

    def _refresh(self) -> None:
        state, chosen = self._document.state, self.view.tool
        self._stack.setCurrentWidget(self.boardless if board_of(state).hidden else self.view)
        for tool, button in self._tools.items():
            button.set_look(Look.CHOSEN if tool is chosen else Look.QUIET)
            button.setVisible(
                tool in (SELECT, RULER) or any(chosen in kit and tool in kit for kit in (PALETTE, AREAS))
            )
        self.view.shows_threats = PlayersController.of(self._document).shows_threats
        self._threats.set_look(Look.CHOSEN if self.view.shows_threats else Look.QUIET)
        self._area.set_look(Look.CHOSEN if chosen in AREAS else Look.QUIET)
        self._drawing.set_look(Look.CHOSEN if chosen in PALETTE else Look.QUIET)
        self._fog.set_look(Look.QUIET if fog_of(state).veil is Veil.OFF else Look.CHOSEN)
        self._advice.setText(f"{tr(chosen.name)} · {tr(chosen.about, **modifier_names())}")
        self._palette.setVisible(chosen not in (SELECT, RULER))
        if chosen in PALETTE and self._choices is None:
            self._choices = ToolChoices(self.view)
            self._choices.refresh()
        self._place_palette()

    def _place_palette(self) -> None:
        """A narrow one has no room for advice beside the drawing tools, whose tooltips give it too."""
        margin, drawing = theme.GAP - 2, self.view.tool in PALETTE
        self._advice.setVisible(not drawing or self.width() >= 720)
        self._palette.setGeometry(
            margin, margin, self.width() - 2 * margin, 44 if self.width() < 700 and not drawing else 35
        )
        if self._choices:
            self._choices.place()

    def redraw(self) -> None:
        """For when the guide has something else to show, though no entity changed."""
        self.view.forget_marks()
        self.boardless.update()

    def centre_of(self, token: int) -> QPointF:
        """Kept inside the panel, so that a card never flies out of sight."""
        if self.view.board.hidden:
            centre = self.boardless.centre_of(token)
        else:
            centre = self.view.centre_of(token) if token in self.view.squares else None
        inside = QRectF(self.rect())
        return centre if centre is not None and inside.contains(centre) else inside.center()

    def places(self) -> dict[int, QRectF]:
        """Of the tokens, with or without a board."""
        if self.view.board.hidden:
            return self.boardless.places()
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
        for widget in (self._toolbar, self._show_board):
            widget.adjustSize()
            widget.move(theme.GAP - 2, self.height() - widget.height() - theme.GAP + 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_bars()
        self.bar.place()
        self._place_palette()
