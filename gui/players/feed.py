"""The only link between a campaign and the players' window, which it hands filtered views and beats."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer
from PySide6.QtWidgets import QWidget

from gui.board.map_canvas import SHARPEN_MILLISECONDS
from gui.board.picture_levels import Pictures
from gui.players.awake import keep_awake
from gui.players.displays import Displays
from gui.players.framing import Framing
from gui.players.window import PlayersWindow, Telling
from gui.settings import preferences
from model.board.board import stage_of
from model.board.geometry import Square
from model.core.beats import Beat
from model.core.memo import by_identity
from model.player_view.filtering import player_beat, player_view
from model.player_view.view import SeenBeat

if TYPE_CHECKING:
    from gui.players.controller import PlayersController


class Feed(QObject):
    def __init__(self, controller: "PlayersController") -> None:
        super().__init__(controller)
        self._controller, self._document = controller, controller.document
        self._followed = QRectF()
        self._this_turn = by_identity(1)(lambda turn, _state: self._seen(turn))
        # While the GM's wheel turns, the players' tiles are not drawn again for each notch.
        self._settling = QTimer(self, singleShot=True, interval=SHARPEN_MILLISECONDS)
        self._settling.timeout.connect(self._frame)
        self.window = PlayersWindow(Pictures.of(controller.document))
        self._links = [
            self.window.closed.connect(controller.close),
            controller.changed.connect(self._obey),
            controller.board_moved.connect(self._follow),
            self.window.map.camera_moved.connect(controller.region_changed),
            controller.document.changed.connect(self._refresh),
            controller.document.selection_changed.connect(self._refresh),
            controller.document.playback.changed.connect(self._follow_beats),
            controller.document.playback.acted.connect(self._animate),
            controller.document.playback.cleared.connect(self.window.skip),
            controller.document.pinged.connect(self._ping),
        ]
        self._obey()
        master = controller.document.parent()
        assert isinstance(master, QWidget)
        self.displays = Displays(self.window, master)
        self._links.append(self.window.windowHandle().screenChanged.connect(self._obey))
        if controller.flat:
            self._obey()  # now that it is on its display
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
        controller = self._controller
        self.window.lay_flat(preferences.tv_inches() if controller.flat else None, controller.hides_heroes)
        self.window.map.show_coordinates(preferences.shows_coordinates())
        self._refresh()
        self._frame()
        self.window.set_blank(self._controller.blanked)

    def _refresh(self) -> None:
        if self._controller.blanked or self._controller.lent:
            return
        view = player_view(self._document.state, self._document.selected, self._controller.shows_threats)
        names = {
            view.handout.picture if view.handout else None,
            *(fighter.portrait for fighter in view.fighters),
        }
        self.window.show_view(view, {name: self._document.picture(name) for name in names}, self._progress())

    def _seen(self, beats: Iterable[Beat]) -> list[SeenBeat]:
        return [seen for beat in beats if (seen := player_beat(self._document.state, beat))]

    def _progress(self) -> Telling:
        playback = self._document.playback
        showing = self._seen(filter(None, [playback.showing]))
        return Telling(
            self._this_turn(self._document.story.turn, self._document.state),
            coming := self._seen(playback.coming),
            next(iter(showing), None),
            playback.is_busy and bool(showing or coming),
        )

    def _follow_beats(self) -> None:
        if not self._controller.blanked:
            self.window.show_progress(self._progress())

    def _animate(self, beat: Beat) -> None:
        for seen in () if self._controller.blanked else self._seen([beat]):
            self.window.animate(seen, held=self._document.playback.paused)

    def _ping(self, square: Square) -> None:
        stage = stage_of(self._document.state)
        if not self._controller.blanked and stage.shown == stage.map:
            self.window.map.ping(square)

    def _region(self) -> QRectF:
        """What the GM's board shows, in metres. It is null when that is the whole map."""
        board = self._controller.board
        if board is None or (board.fitted and not board.close_up):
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
            return
        self.window.map.follows_action = framing is Framing.ACTION
        if board and board.board.id == stage_of(self._document.state).shown:
            self._followed = self._region() if framing is Framing.FOLLOW else QRectF()
            self.window.map.look_at(board.board.id, self._followed)
        elif framing is not Framing.FOLLOW:
            self.window.map.look_at(0, QRectF())
