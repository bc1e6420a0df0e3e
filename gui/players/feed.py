"""The only link between a campaign and the players' window, which it hands filtered views and cues."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer
from PySide6.QtWidgets import QWidget

from gui.board.map_canvas import SHARPEN_MILLISECONDS
from gui.board.picture_levels import Pictures
from gui.players.awake import keep_awake
from gui.players.displays import Displays
from gui.players.framing import Framing
from gui.players.window import PlayersWindow
from model.board.geometry import Square
from model.board.grid import stage_of
from model.core.cues import Cue
from model.player_view.filtering import player_cues, player_view

if TYPE_CHECKING:
    from gui.players.controller import PlayersController


class Feed(QObject):
    def __init__(self, controller: "PlayersController") -> None:
        super().__init__(controller)
        self._controller, self._document = controller, controller.document
        self._followed = QRectF()
        # While the GM's wheel turns, the players' tiles are not drawn again for each notch.
        self._settling = QTimer(self, singleShot=True, interval=SHARPEN_MILLISECONDS)
        self._settling.timeout.connect(self._frame)
        self.window = PlayersWindow(Pictures.of(controller.document))
        self._links = [
            self.window.closed.connect(controller.close),
            controller.changed.connect(self._obey),
            controller.board_moved.connect(self._follow),
            controller.document.changed.connect(self._refresh),
            controller.document.selection_changed.connect(self._refresh),
            controller.document.cued.connect(self._animate),
            controller.document.rewound.connect(self.window.skip),
            controller.document.pinged.connect(self._ping),
        ]
        self._obey()
        master = controller.document.parent()
        assert isinstance(master, QWidget)
        self.displays = Displays(self.window, master)
        self._let_sleep = keep_awake()

    def end(self) -> None:
        self._let_sleep()
        for link in self._links:
            QObject.disconnect(link)
        self._settling.stop()
        self.window.skip()
        self.window.hide()
        self.window.deleteLater()
        self.deleteLater()

    def _obey(self) -> None:
        self._refresh()
        self._frame()
        self.window.set_blank(self._controller.blanked)

    def _refresh(self) -> None:
        if self._controller.blanked:
            return
        view = player_view(self._document.state, self._document.selected)
        names = {fighter.portrait for fighter in view.fighters}
        self.window.show_view(view, {name: self._document.picture(name) for name in names})

    def _animate(self, cues: Sequence[Cue]) -> None:
        if not self._controller.blanked:
            self.window.animate(player_cues(self._document.state, cues))

    def _ping(self, square: Square) -> None:
        stage = stage_of(self._document.state)
        if not self._controller.blanked and stage.shown == stage.map:
            self.window.map.ping(square)

    def _region(self) -> QRectF:
        """What the GM's board shows, in metres. It is null when that is the whole map."""
        board = self._controller.board
        if board is None or board.fitted:
            return QRectF()
        return QRectF(
            QPointF(*board.camera.metres_at(QPointF())), QRectF(board.rect()).size() / board.camera.scale
        )

    def _follow(self) -> None:
        if self._controller.framing is not Framing.FOLLOW:
            return
        if self._region().size() == self._followed.size():
            self._frame()
        else:
            self._settling.start()

    def _frame(self) -> None:
        framing, board = self._controller.framing, self._controller.board
        if framing is Framing.FROZEN:
            self.window.map.freeze()
        elif board and board.board.id == stage_of(self._document.state).shown:
            self._followed = self._region() if framing is Framing.FOLLOW else QRectF()
            self.window.map.look_at(board.board.id, self._followed)
