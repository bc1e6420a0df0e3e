"""The GM's menu for the players' screen."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from gui.players.displays import PLAIN, is_free
from gui.players.framing import Framing
from gui.players.showing import fill_showing
from gui.settings import preferences
from gui.text.keys import Shortcut
from gui.text.language import tr
from gui.widgets.menu import Menu

if TYPE_CHECKING:
    from gui.players.controller import PlayersController


def _show_on(controller: "PlayersController", display: str) -> None:
    preferences.remember("players_display", display)
    controller.open().displays.choose(display)


def fill_players(menu: Menu, controller: "PlayersController") -> None:
    feed = controller.feed
    toggle = tr("Close the players’ screen") if feed else tr("Open the players’ screen")
    menu.item(Shortcut.PLAYERS_SCREEN.after(toggle), controller.toggle)
    menu.item(
        Shortcut.BLANK.after(tr("Blank it")),
        controller.toggle_blank,
        ticked=bool(feed) and controller.blanked,
        enabled=bool(feed),
    )
    menu.heading(tr("Show them"))
    fill_showing(menu, controller.document)
    menu.heading(tr("Where"))
    current = feed.displays.current if feed else None
    menu.item(tr("In a window"), partial(_show_on, controller, PLAIN), ticked=current == PLAIN)
    free = [screen for screen in QGuiApplication.screens() if is_free(screen, menu.owner)]
    for screen in free:
        size, name = screen.size() * screen.devicePixelRatio(), screen.name()
        text = f"{tr('Full screen on {display}', display=name)}\t{size.width()} × {size.height()}"
        menu.item(text, partial(_show_on, controller, name), ticked=current == name)
    if not free:
        about = tr("Plug in a second display, and extend the desktop rather than mirror it.")
        menu.item(tr("Full screen: no other display"), lambda: None, enabled=False, about=about)
    menu.heading(tr("View"))
    for framing in Framing:
        menu.item(
            tr(framing.value), partial(controller.set_framing, framing), ticked=framing is controller.framing
        )
