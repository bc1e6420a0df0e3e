"""The window's one menu, and its shortcuts."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.app.campaign_view import SCREENS, CampaignView
from gui.document.document import CampaignDocument
from gui.players.controller import PlayersController
from gui.settings import preferences
from gui.settings.preferences import ScrollDevice
from gui.text.keys import Shortcut, bind, screen_keys
from gui.text.language import LANGUAGES, language, later, tr
from gui.widgets import scrolling
from gui.widgets.fields import ask_text
from gui.widgets.menu import Menu
from model.core.state import CampaignSettings

if TYPE_CHECKING:
    from gui.app.window import MainWindow

_SCROLL_DEVICES = {
    ScrollDevice.GUESS: later("Guess the device"),
    ScrollDevice.MOUSE: later("Mouse: the wheel zooms"),
    ScrollDevice.TOUCHPAD: later("Touchpad: two fingers pan"),
}


def add_shortcuts(window: "MainWindow") -> None:
    def in_campaign(do: Callable[[CampaignView], object]) -> Callable[[], object]:
        return lambda: window.view and do(window.view)

    jobs: dict[Shortcut, Callable[[], object]] = {
        Shortcut.UNDO: in_campaign(lambda view: view.travel(back=True)),
        Shortcut.REDO: in_campaign(lambda view: view.travel(back=False)),
        Shortcut.OPEN: window.choose_campaign,
        Shortcut.NEW: window.leave_campaign,
        Shortcut.CLOSE: window.leave_campaign,
        Shortcut.SAVE: window.files.reassure,
        Shortcut.SAVE_COPY: window.files.save_copy,
        Shortcut.IMPORT: in_campaign(_import),
        Shortcut.PRINT: in_campaign(_print),
        Shortcut.FULL_SCREEN: partial(_toggle_full_screen, window),
        Shortcut.QUIT: window.close,
        Shortcut.NEXT_PANEL: in_campaign(lambda view: view.table.focus_next_panel()),
        Shortcut.PLAYERS_SCREEN: in_campaign(lambda view: PlayersController.of(view.document).toggle()),
        Shortcut.BLANK: in_campaign(lambda view: PlayersController.of(view.document).toggle_blank()),
        Shortcut.MANUAL: partial(show_manual, window),
        Shortcut.WAY_OUT: window.notice.take_way_out,
    }
    for shortcut, do in jobs.items():
        bind(window, shortcut).activated.connect(do)
    for number, name in enumerate(SCREENS, start=1):
        show = in_campaign(partial(CampaignView.show_screen, name=name))
        bind(window, screen_keys(number)).activated.connect(show)


def _import(view: CampaignView) -> None:
    from gui.exchange.actions import choose_import

    choose_import(view, view.document)


def _print(view: CampaignView) -> None:
    from gui.printing.menu import print_characters

    print_characters(view, view.document, view.document.company)


def _toggle_full_screen(window: QWidget) -> None:
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)


def show_manual(window: "MainWindow") -> None:
    from gui.app.manual import Manual

    name = window.view.manual_page if window.view else "index"
    manual = window.findChild(Manual) or Manual(window, name)
    manual.page.turn_to(name)
    manual.show()
    manual.raise_()
    manual.activateWindow()


def show_about(window: QWidget) -> None:
    from PySide6.QtWidgets import QMessageBox

    from gui.text.credits import about_text

    box = QMessageBox(QMessageBox.Icon.NoIcon, tr("About Escarmouche"), about_text(), parent=window)
    box.setIconPixmap(window.windowIcon().pixmap(72))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def _fill_in_and_out(menu: Menu, window: "MainWindow", document: CampaignDocument) -> None:
    from gui.exchange.actions import choose_import, export_character, export_party
    from gui.journal.actions import fill_exports
    from gui.printing.menu import fill_printing

    selected = document.selected
    menu.item(Shortcut.IMPORT.after(tr("Import…")), partial(choose_import, window, document))
    menu.item(tr("Export the party as CSV…"), partial(export_party, window, document))
    menu.item(
        tr("Export the selected character…"),
        partial(export_character, window, document, selected or 0),
        enabled=selected is not None,
    )
    fill_exports(menu.sub(tr("Export the journal")), window, document)
    fill_printing(menu, window, document)


def _fill_campaign_part(menu: Menu, window: "MainWindow", view: CampaignView) -> None:
    from model.campaign.commands import RenameCampaign, ShowHints

    document, (undo, redo) = view.document, view.history_texts()
    menu.item(Shortcut.UNDO.after(undo or tr("Undo")), partial(view.travel, True), enabled=bool(undo))
    menu.item(Shortcut.REDO.after(redo or tr("Redo")), partial(view.travel, False), enabled=bool(redo))
    menu.addSeparator()

    def rename(name: str) -> None:
        document.submit(RenameCampaign(name=name))

    menu.item(
        tr("Rename the campaign…"),
        lambda: ask_text(window, tr("Name of the campaign"), rename, document.state.name),
    )
    menu.item(Shortcut.SAVE_COPY.after(tr("Save a copy…")), window.files.save_copy)
    menu.item(tr("Backups…"), lambda: window.files.show_backups(document.session.path))
    menu.item(Shortcut.CLOSE.after(tr("Close the campaign")), window.leave_campaign)
    menu.addSeparator()
    _fill_in_and_out(menu, window, document)
    hints = document.state.get(CampaignSettings).hints
    menu.addSeparator()
    PlayersController.of(document).fill_menu(menu.sub(tr("Players’ screen")))
    menu.item(tr("Hints"), lambda: document.submit(ShowHints(shown=not hints)), ticked=hints)


def _fill_opening(menu: Menu, window: "MainWindow") -> None:
    current = window.document.session.path if window.document else None
    if current:
        menu.item(Shortcut.NEW.after(tr("New campaign")), window.leave_campaign)
    menu.item(Shortcut.OPEN.after(tr("Open a campaign…")), window.choose_campaign)
    recent = menu.sub(tr("Recent campaigns"))
    for path in preferences.recent_campaigns():
        if path != current:
            recent.item(path.stem, partial(window.open_campaign, path), about=str(path))
    recent.setEnabled(not recent.isEmpty())
    if not current:
        menu.item(tr("Backups…"), window.files.choose_backups)


def _fill_scrolling(menu: Menu) -> None:
    for device, title in _SCROLL_DEVICES.items():
        choose = partial(preferences.remember, "scroll_device", device.value)
        menu.item(tr(title), choose, ticked=device is preferences.scroll_device())


def fill_menu(window: "MainWindow", menu: Menu) -> None:
    if window.view:
        _fill_campaign_part(menu, window, window.view)
    still = preferences.reduce_motion()
    menu.item(tr("Reduce motion"), lambda: preferences.remember("reduce_motion", not still), ticked=still)
    if scrolling.needs_setting():
        _fill_scrolling(menu.sub(tr("Scrolling on the board")))
    full = window.isFullScreen()
    menu.item(
        Shortcut.FULL_SCREEN.after(tr("Full screen")), partial(_toggle_full_screen, window), ticked=full
    )
    for code, name in LANGUAGES.items():
        menu.item(name, partial(window.switch_language, code), ticked=code == language())
    menu.addSeparator()
    _fill_opening(menu, window)
    menu.item(Shortcut.MANUAL.after(tr("Manual")), partial(show_manual, window))
    menu.item(tr("About Escarmouche"), partial(show_about, window))
    menu.item(Shortcut.QUIT.after(tr("Quit")), window.close)
