"""The GM's handle on the players' screen. The screen itself is imported when it is first opened."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtWidgets import QWidget

from gui.board.map_canvas import MapCanvas
from gui.document.document import CampaignDocument
from gui.players.framing import Framing
from gui.settings import preferences
from gui.text.keys import Shortcut
from gui.text.language import tr
from gui.widgets.button import Button, Look
from gui.widgets.layout import row
from gui.widgets.menu import Menu
from model.storage.session import Bookmark

if TYPE_CHECKING:
    from gui.players.feed import Feed


_SWITCHES = ("blanked", "flat", "hides_heroes")
_REGION = ("players_x", "players_y", "players_width", "players_height")


class PlayersController(QObject):
    """One for a campaign, so it outlasts the widgets that a change of language replaces."""

    changed = Signal()
    board_moved = Signal()
    region_changed = Signal()

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self.document = document
        self.board: MapCanvas | None = None
        self.feed: Feed | None = None
        self.blanked, self.framing = False, Framing.ACTION
        self.flat = self.hides_heroes = self.shows_threats = False
        self.lent = False  # to a replay

    @staticmethod
    def of(document: CampaignDocument) -> "PlayersController":
        return document.findChild(PlayersController) or PlayersController(document)

    def follow(self, board: MapCanvas) -> None:
        self.board = board
        board.camera_moved.connect(self.board_moved)
        self.changed.emit()

    def open(self) -> "Feed":
        from gui.players.feed import Feed

        if self.feed is None:
            self.feed = Feed(self)
            self.region_changed.emit()
            self.changed.emit()
        return self.feed

    def close(self) -> None:
        if feed := self.feed:
            self.feed = None
            feed.end()
            self.region_changed.emit()
            self.changed.emit()

    def bookmark(self) -> Bookmark:
        if self.feed is None:
            return {}
        region = self.feed.window.map.region
        held = dict(zip(_REGION, (region.x(), region.y(), region.width(), region.height()), strict=True))
        switches = {f"players_{name}": int(getattr(self, name)) for name in _SWITCHES}
        return {"players": self.framing.name, **switches, **(held if self.framing is Framing.FROZEN else {})}

    def restore(self, bookmark: Bookmark) -> None:
        """After a crash, the screen comes back by itself, and the map lies under the miniatures as it did."""

        def reopen() -> None:
            self.open()
            sides = [side for name in _REGION if isinstance(side := bookmark.get(name), float)]
            if len(sides) == len(_REGION) and all(abs(side) < 1e4 for side in sides):
                self.hold_on(QRectF(sides[0], sides[1], max(1, sides[2]), max(1, sides[3])))

        if (framing := str(bookmark.get("players"))) in Framing.__members__:
            self.framing = Framing[framing]
            for name in _SWITCHES:
                setattr(self, name, bookmark.get(f"players_{name}") == 1)
            QTimer.singleShot(0, self, reopen)

    def toggle(self) -> None:
        (self.close if self.feed else self.open)()

    def toggle_blank(self) -> None:
        if self.feed:
            self.blanked = not self.blanked
            self.changed.emit()

    def set_framing(self, framing: Framing) -> None:
        self.framing = framing
        self.changed.emit()

    def lend(self, lent: bool) -> None:
        if lent:
            self.open()
        self.lent = lent
        if self.feed:
            self.feed.window.skip()
        self.changed.emit()

    def lay_flat(self, flat: bool) -> None:
        self.flat, self.hides_heroes = flat, self.hides_heroes and flat
        self.set_framing(Framing.FROZEN if flat else Framing.ACTION)

    def toggle_heroes(self) -> None:
        self.hides_heroes = not self.hides_heroes
        self.changed.emit()

    def toggle_coordinates(self) -> None:
        preferences.remember("coordinates", shown := not preferences.shows_coordinates())
        if self.board:
            self.board.show_coordinates(shown)
        self.changed.emit()

    def region_on(self, map: int) -> QRectF:
        """What the players see of that map, in metres. It is null while they see none of it, or my view."""
        shown = self.feed.window.map if self.feed and self.framing is not Framing.FOLLOW else None
        return shown.covered if shown and shown.isVisible() and shown.board.id == map else QRectF()

    def hold_on(self, region: QRectF) -> None:
        if self.feed:
            self.feed.window.map.follows_action = False
            self.feed.window.map.look_at(self.feed.window.map.board.id, region)
            self.set_framing(Framing.FROZEN)

    def fill_menu(self, menu: Menu) -> None:
        from gui.players.menu import fill_players

        fill_players(menu, self)


class PlayersButtons(QWidget):
    resized = Signal()

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._controller = controller = PlayersController.of(document)
        self._screen = Button(icon="screen", name=tr("Players’ screen"), menu=controller.fill_menu)
        self._blank = Button(do=controller.toggle_blank, icon="unseen", name=tr("Blank the players’ screen"))
        self.setLayout(row(self._screen, self._blank, gap=1))
        controller.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        is_open, blanked = self._controller.feed is not None, self._controller.blanked
        self._screen.set_look(Look.CHOSEN if is_open else Look.QUIET)
        self._blank.set_look(Look.STAMP if blanked else Look.QUIET)
        about = tr("The players’ screen is blank. Click to show it again.")
        self._blank.explained(about if blanked else tr("Blank the players’ screen"), Shortcut.BLANK.text)
        self._blank.setVisible(is_open)
        self.adjustSize()
        self.resized.emit()
