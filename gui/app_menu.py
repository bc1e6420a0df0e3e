"""The window's one menu, and its shortcuts."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMessageBox, QWidget

from gui import settings
from gui.campaign_view import SCREENS, CampaignView
from gui.document import CampaignDocument
from gui.language import LANGUAGES, language, tr
from gui.players.remote import BLANK_KEY, OPEN_KEY, Remote
from gui.widgets.fields import ask_text
from gui.widgets.menu import Menu
from model.campaign import Heading
from model.campaign_commands import RenameCampaign, ShowHints

if TYPE_CHECKING:
    from gui.window import MainWindow

Keys = QKeySequence.StandardKey


def _with_keys(text: str, keys: QKeySequence.StandardKey | str) -> str:
    return f"{text}\t{QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)}"


def add_shortcuts(window: "MainWindow") -> None:
    def bind(keys: list[QKeySequence], do: Callable[[], object]) -> None:
        shortcut = QShortcut(window)
        shortcut.setKeys(list({key.toString(): key for key in keys}.values()))
        shortcut.activated.connect(do)

    def in_campaign(do: Callable[[CampaignView], object]) -> Callable[[], object]:
        return lambda: window.view and do(window.view)

    bind(QKeySequence.keyBindings(Keys.Undo), in_campaign(lambda view: view.travel(back=True)))
    redo = [*QKeySequence.keyBindings(Keys.Redo), QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")]
    bind(redo, in_campaign(lambda view: view.travel(back=False)))
    bind([QKeySequence(Keys.Open)], window.choose_campaign)
    bind([QKeySequence("Ctrl+N")], window.leave_campaign)
    bind([QKeySequence("Ctrl+W")], window.leave_campaign)
    bind([QKeySequence("Ctrl+S")], window.reassure)
    bind([QKeySequence("Ctrl+Shift+S")], window.save_copy)
    bind([QKeySequence("Ctrl+I")], in_campaign(_import))
    bind([QKeySequence("Ctrl+P")], in_campaign(_print))
    bind([QKeySequence("F11")], partial(_toggle_full_screen, window))
    bind([QKeySequence("Ctrl+Q")], window.close)
    bind([QKeySequence("F6")], in_campaign(lambda view: view.table.focus_next_panel()))
    bind([QKeySequence(OPEN_KEY)], in_campaign(lambda view: Remote.of(view.document).toggle()))
    bind([QKeySequence(BLANK_KEY)], in_campaign(lambda view: Remote.of(view.document).toggle_blank()))
    bind([QKeySequence("F1")], partial(show_manual, window))
    bind([QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")], window.notice.take_way_out)
    for number, name in enumerate(SCREENS, start=1):
        bind([QKeySequence(f"Ctrl+{number}")], in_campaign(partial(CampaignView.show_screen, name=name)))


def _import(view: CampaignView) -> None:
    from gui.exchange.actions import choose_import

    choose_import(view, view.document)


def _print(view: CampaignView) -> None:
    from gui.printing.menu import print_characters

    print_characters(view, view.document, view.document.company)


def _toggle_full_screen(window: QWidget) -> None:
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)


def show_manual(window: "MainWindow") -> None:
    from gui.manual import Manual

    name = window.view.manual_page if window.view else "index"
    manual = window.findChild(Manual) or Manual(window, name)
    manual.page.turn_to(name)
    manual.show()
    manual.raise_()
    manual.activateWindow()


def show_about(window: QWidget) -> None:
    from gui.credits import about_text

    box = QMessageBox(QMessageBox.Icon.NoIcon, tr("About Escarmouche"), about_text(), parent=window)
    box.setIconPixmap(window.windowIcon().pixmap(72))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def _fill_in_and_out(menu: Menu, window: "MainWindow", document: CampaignDocument) -> None:
    from gui.exchange.actions import choose_import, export_character, export_party
    from gui.printing.menu import fill_printing

    selected = document.selected
    menu.item(_with_keys(tr("Import…"), "Ctrl+I"), partial(choose_import, window, document))
    menu.item(tr("Export the party as CSV…"), partial(export_party, window, document))
    menu.item(
        tr("Export the selected character…"),
        partial(export_character, window, document, selected or 0),
        enabled=selected is not None,
    )
    fill_printing(menu, window, document)


def _fill_campaign_part(menu: Menu, window: "MainWindow", view: CampaignView) -> None:
    document, (undo, redo) = view.document, view.history_texts()
    menu.item(_with_keys(undo or tr("Undo"), Keys.Undo), partial(view.travel, True), enabled=bool(undo))
    menu.item(_with_keys(redo or tr("Redo"), Keys.Redo), partial(view.travel, False), enabled=bool(redo))
    menu.addSeparator()

    def rename(name: str) -> None:
        document.submit(RenameCampaign(name=name))

    menu.item(
        tr("Rename the campaign…"),
        lambda: ask_text(window, tr("Name of the campaign"), rename, document.state.name),
    )
    menu.item(_with_keys(tr("Save a copy…"), "Ctrl+Shift+S"), window.save_copy)
    menu.item(tr("Backups…"), lambda: window.show_backups(document.session.path))
    menu.item(_with_keys(tr("Close the campaign"), "Ctrl+W"), window.leave_campaign)
    menu.addSeparator()
    _fill_in_and_out(menu, window, document)
    hints = document.state.get(Heading).hints
    menu.addSeparator()
    Remote.of(document).fill_menu(menu.sub(tr("Players’ screen")))
    menu.item(tr("Hints"), lambda: document.submit(ShowHints(shown=not hints)), ticked=hints)


def _fill_opening(menu: Menu, window: "MainWindow") -> None:
    current = window.document.session.path if window.document else None
    if current:
        menu.item(_with_keys(tr("New campaign"), "Ctrl+N"), window.leave_campaign)
    menu.item(_with_keys(tr("Open a campaign…"), Keys.Open), window.choose_campaign)
    recent = menu.sub(tr("Recent campaigns"))
    for path in settings.recent_campaigns():
        if path != current:
            recent.item(path.stem, partial(window.open_campaign, path), about=str(path))
    recent.setEnabled(not recent.isEmpty())
    if not current:
        menu.item(tr("Backups…"), window.choose_backups)


def fill_menu(window: "MainWindow", menu: Menu) -> None:
    if window.view:
        _fill_campaign_part(menu, window, window.view)
    still = settings.reduce_motion()
    menu.item(tr("Reduce motion"), lambda: settings.remember("reduce_motion", not still), ticked=still)
    full = window.isFullScreen()
    menu.item(_with_keys(tr("Full screen"), "F11"), partial(_toggle_full_screen, window), ticked=full)
    for code, name in LANGUAGES.items():
        menu.item(name, partial(window.switch_language, code), ticked=code == language())
    menu.addSeparator()
    _fill_opening(menu, window)
    menu.item(_with_keys(tr("Manual"), "F1"), partial(show_manual, window))
    menu.item(tr("About Escarmouche"), partial(show_about, window))
    menu.item(_with_keys(tr("Quit"), "Ctrl+Q"), window.close)
