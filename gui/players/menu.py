"""The GM's menu for the players' screen."""

import re
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gui.document.document import Refusal
from gui.players.displays import PLAIN, is_free
from gui.players.framing import Framing
from gui.players.showing import fill_showing
from gui.settings import preferences
from gui.text.keys import Shortcut
from gui.text.language import tr
from gui.text.sizes import typed_number, written
from gui.widgets.fields import ask_text
from gui.widgets.menu import Menu
from model.core.messages import say

if TYPE_CHECKING:
    from gui.players.controller import PlayersController


def _show_on(controller: "PlayersController", display: str) -> None:
    preferences.remember("players_display", display)
    controller.open().displays.choose(display)


def _ask_diagonal(parent: QWidget, controller: "PlayersController") -> None:
    def entered(text: str) -> None:
        number = typed_number(re.sub(r"(?i)(cm|inch(es)?|in|pouces?|[\"″”])\s*$", "", text)) or 0
        inches = number / 2.54 if "cm" in text.lower() else number
        if preferences.SMALLEST_TV <= inches <= preferences.LARGEST_TV:
            preferences.remember("tv_inches", inches)
            controller.lay_flat(True)
        else:
            reason = say("error.tv_size", least=preferences.SMALLEST_TV, most=preferences.LARGEST_TV)
            controller.document.refused.emit(Refusal(reason))

    known = preferences.tv_inches()
    ask_text(
        parent,
        tr("The diagonal of that display, in inches (43) or centimetres (108 cm)"),
        entered,
        written(known) if known else "",
    )


def _fill_flat(menu: Menu, controller: "PlayersController") -> None:
    ask, inches = partial(_ask_diagonal, menu.owner, controller), preferences.tv_inches()
    toggle = partial(controller.lay_flat, not controller.flat)
    menu.item(tr("Squares of 25 mm"), toggle if inches else ask, ticked=controller.flat)
    menu.item(tr("Hide the heroes’ tokens"), controller.toggle_heroes, ticked=controller.hides_heroes)
    menu.item(tr("Diagonal of the display…") + (f"\t{written(inches)}″" if inches else ""), ask)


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
    menu.addSeparator()
    _fill_flat(menu.sub(tr("Laid flat, for miniatures")), controller)
    menu.item(
        tr("Letters and numbers, on both screens"),
        controller.toggle_coordinates,
        ticked=preferences.shows_coordinates(),
    )
