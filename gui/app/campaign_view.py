"""An open campaign: the top bar and the four screens."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QStackedLayout, QWidget

from gui.board.tools import RULER, SELECT
from gui.document.document import CampaignDocument
from gui.document.notices import SaveAlarm
from gui.document.picture_check import PictureAlarm
from gui.document.screens import screens
from gui.players.controller import PlayersController
from gui.text.language import later, tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Tab
from gui.widgets.fields import hand_over_typing
from gui.widgets.layout import column, dismiss, framed, row
from gui.widgets.menu import Menu
from gui.widgets.text import Label
from model.core.state import BaseCharacter, CampaignSettings
from model.storage.session import Bookmark

if TYPE_CHECKING:
    from model.exchange.contents import GridSource

SCREENS = {
    "table": later("Table"),
    "characters": later("Characters"),
    "gear": later("Gear"),
    "rules": later("Rules"),
}

# Reached from Personnages, whose tab stays lit.
_ABOUT_A_CHARACTER = ("creation", "experience")


class CampaignView(QWidget):
    screen_changed = Signal()

    def __init__(
        self,
        document: CampaignDocument,
        fill_menu: Callable[[Menu], None],
        alarm: SaveAlarm,
    ) -> None:
        super().__init__()
        self.document = document
        self.screen_name = "table"
        self._alarm, pictures = alarm, PictureAlarm(document)
        self._stack = QStackedLayout()
        self.setLayout(column(self._top_bar(fill_menu), alarm, pictures, (self._stack, 1), gap=0))
        self.table = screens(document.state.rules).table(document)
        self.table.setObjectName("screen")
        self._stack.addWidget(self.table)
        document.watch(self, self._show_name, CampaignSettings)
        document.screen_asked.connect(self.show_screen)
        document.alignment_asked.connect(self._start_aligning)
        document.stepped.connect(self._show_history)
        document.saving_checked.connect(self._show_saving)
        self._show_name()
        self._show_history()
        self._show_saving()
        pictures.refresh()
        self.show_screen("table")

    def return_to(self, bookmark: Bookmark) -> None:
        self.table.board.restore(bookmark)
        self.show_screen(str(bookmark.get("screen")))
        if isinstance(step := bookmark.get("step"), int) and hasattr(self.current, "open_step"):
            self.current.open_step(step)

    def _top_bar(self, fill_menu: Callable[[Menu], None]) -> QFrame:
        self._name = Label(font=theme.title_font(19))
        self._name.setFixedWidth(theme.SHEET_WIDTH - 16)
        self.tabs = {name: Tab(tr(title), partial(self.show_screen, name)) for name, title in SCREENS.items()}
        self.undo = Button(tr("Undo"), partial(self.travel, True), icon="undo")
        self.redo = Button(tr("Redo"), partial(self.travel, False), icon="redo")
        self._saved = Label(font=theme.font(12))
        self._saved.setContentsMargins(6, 0, 6, 0)
        menu = Button(tr("Menu"), icon="menu", menu=fill_menu)
        parts = (self._name, *self.tabs.values(), None, self.undo, self.redo, self._saved, menu)
        return framed(row(*parts, gap=6, margins=(16, 0, 10, 0)), "bar")

    def travel(self, back: bool) -> None:
        hand_over_typing(self.window())
        (self.document.undo if back else self.document.redo)()

    def _start_aligning(self, source: "GridSource") -> None:
        from gui.board.aligning import start_aligning

        start_aligning(self.table.board.view, source=source)

    def _show_name(self) -> None:
        self._name.setText(self.document.state.name)

    def history_texts(self) -> tuple[str | None, str | None]:
        undo, redo = self.document.step_label(back=True), self.document.step_label(back=False)
        return (
            tr("Undo: {step}", step=word(undo)) if undo else None,
            tr("Redo: {step}", step=word(redo)) if redo else None,
        )

    def _show_history(self) -> None:
        for button, text in zip((self.undo, self.redo), self.history_texts(), strict=True):
            button.setEnabled(text is not None)
            button.explained(text or "")

    def _show_saving(self) -> None:
        session = self.document.session
        failure = session.save_failure
        self._alarm.follow(session.saver)
        self._saved.setText(tr("Not saved") if failure else tr("✓ Saved"))
        self._saved.set_colour(theme.BAD_TEXT if failure else theme.GOOD_TEXT)
        self._saved.explain(str(session.path))

    def _build(self, name: str) -> QWidget:
        if name == "rules":
            from gui.app.rules_screen import RulesScreen

            return RulesScreen(self.document)
        if name == "characters":
            from gui.characters.screen import CharactersScreen

            return CharactersScreen(self.document)
        if name == "creation":
            from gui.characters.creation.screen import CreationScreen

            return CreationScreen(self.document)
        if name == "experience":
            from gui.characters.experience_screen import ExperienceScreen

            return ExperienceScreen(self.document)
        return screens(self.document.state.rules).gear(self.document)

    def confirm(self) -> None:
        """Enter does the highlighted thing, on a screen that has one."""
        if confirm := getattr(self.current, "confirm", None):
            confirm()

    @property
    def current(self) -> QWidget:
        return self._stack.currentWidget() or self.table

    def _possible(self, name: str) -> str:
        if name in _ABOUT_A_CHARACTER:
            character = self.document.state.find(BaseCharacter, self.document.selected)
            return name if character and (character.drafting or name != "creation") else "characters"
        return name if name in SCREENS else "table"

    def show_screen(self, name: str) -> None:
        """The table stays; the other screens are built when asked for and dropped when left."""
        hand_over_typing(self.window())
        editing = name == "editor"  # the Characters screen, open for filling in
        name, leaving = self._possible("characters" if editing else name), self.current
        if name != self.screen_name:
            screen = self.table if name == "table" else self._build(name)
            if screen is not self.table:
                screen.setObjectName("screen")
                self._stack.addWidget(screen)
            self._stack.setCurrentWidget(screen)
            self.screen_changed.emit()
            if leaving is not self.table:
                self._stack.removeWidget(leaving)
                dismiss(leaving)
        self.screen_name = name
        if editing and hasattr(self.current, "edit"):
            self.current.edit(True)
        self.current.setFocus()
        for tab_name, tab in self.tabs.items():
            tab.setChecked(tab_name == ("characters" if name in _ABOUT_A_CHARACTER else name))

    @property
    def manual_page(self) -> str:
        from gui.board.area_tools import AREAS

        rules = self.document.state.rules
        if self.screen_name != "table":
            pages = {"gear": "gear", "rules": rules, "characters": "creation"}
            return pages.get(self.screen_name, f"creation-{rules}")
        if self.table.board.view.tool in AREAS:
            return "improvising"
        if self.table.board.view.tool not in (SELECT, RULER):
            return "drawing"
        return f"playing-{rules}" if self.document.scene.fighting else "evening"

    def bookmark(self) -> Bookmark:
        place = {"screen": self.screen_name, "step": getattr(self.current, "place", None)}
        views = {**self.table.board.bookmark(), **PlayersController.of(self.document).bookmark()}
        return {**place, "selected": self.document.selected, **views}
