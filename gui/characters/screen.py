"""The Personnages screen."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.characters.character_list import CharacterList
from gui.document.document import CampaignDocument
from gui.document.screens import screens
from gui.document.selection import Selection
from gui.sheet.roster_menus import bestiary_button, fill_copies
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button, Look, Tab
from gui.widgets.fields import hand_over_typing
from gui.widgets.layout import column, framed, row
from gui.widgets.menu import Menu
from gui.widgets.text import CENTRE, Label
from model.characters.bestiary import KeepInBestiary
from model.characters.creation import BeginDraft
from model.characters.roster import AddCharacter, DeleteCharacter
from model.core.state import BaseCharacter, Side


class CharactersScreen(QWidget):
    """The selected character's sheet, either to play from or to fill in."""

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        heroes, opponents = (side.name for side in document.state.all(Side)[:2])
        guided = Button(tr("Guided creation"), self.guide, icon="hint", look=Look.PRIMARY).sized(13, 31)
        add_hero = Button(tr("New hero"), partial(self.add, heroes), icon="plus")
        add_opponent = Button(tr("New opponent"), partial(self.add, opponents), icon="plus")
        for button in (add_hero, add_opponent):
            button.explained(tr("A blank sheet to fill in freely, with no budget."))
        bring = Button(tr("Import…"), self._import, icon="folder")
        self._more = Button(icon="more", name=tr("More for this character"), menu=self._fill_more)
        self._duplicate = Button(tr("Duplicate"), icon="copy", menu=self._fill_copies)
        self._delete = Button(tr("Delete"), self._delete_selected, icon="trash")
        listing = column(
            guided,
            column(add_hero, add_opponent, row(bestiary_button(document), bring, gap=4), gap=4),
            (CharacterList(document), 1),
            row(self._duplicate, self._delete, self._more, gap=4),
            margins=theme.MARGIN,
        )
        left = framed(listing, "panel")
        left.setFixedWidth(264)
        self.editor = screens(document.state.rules).editor(document)
        self.sheet = screens(document.state.rules).sheet(document, True)
        self._tabs = Tab(tr("Sheet"), partial(self.edit, False)), Tab(tr("Edit"), partial(self.edit, True))
        self._page = framed(column(row(*self._tabs, None), (self.sheet, 1), (self.editor, 1), gap=0))
        self._empty = Label(tr("Nobody yet. Add a hero, then someone to fight."), theme.MUTED, theme.font(16))
        self._empty.setAlignment(CENTRE)
        self.setLayout(row(left, (self._page, 1), (self._empty, 1), margins=theme.GAP))
        document.selection_changed.connect(self._refresh)
        self.edit(False)
        self._refresh()

    def edit(self, editing: bool) -> None:
        hand_over_typing(self.window())
        for tab, page, shown in zip(
            self._tabs, (self.sheet, self.editor), (not editing, editing), strict=True
        ):
            tab.setChecked(shown)
            page.setVisible(shown)

    def add(self, side: str) -> None:
        hand_over_typing(self.window())
        if self._document.submit(AddCharacter(name=tr("Nameless"), side=side)):
            self._document.select_newest()
            self.edit(True)
            self.editor.identity.name.setFocus()
            self.editor.identity.name.selectAll()

    def guide(self) -> None:
        hand_over_typing(self.window())
        if self._document.submit(BeginDraft(name=tr("Nameless"))):
            self._document.select_newest()
            self._document.go_to("creation")

    def _import(self) -> None:
        from gui.exchange.actions import choose_import

        choose_import(self, self._document)

    def _fill_more(self, menu: Menu) -> None:
        from gui.exchange.actions import export_character
        from gui.printing.menu import print_characters

        hand_over_typing(self.window())
        document, id = self._document, self._document.selected
        if id is not None:
            menu.item(tr("Keep in the bestiary"), partial(document.submit, KeepInBestiary(character=id)))
            menu.item(tr("Save as a character file…"), partial(export_character, self, document, id))
            menu.item(tr("Print the sheet to PDF…"), partial(print_characters, self, document, [id]))

    def confirm(self) -> None:
        """Enter starts a hero, unless it was only ending what was typed on a sheet."""
        if not self._page.isAncestorOf(self.window().focusWidget() or self):
            self.guide()

    def _fill_copies(self, menu: Menu) -> None:
        hand_over_typing(self.window())
        if self._document.selected is not None:
            fill_copies(menu, Selection(self._document, [self._document.selected]))

    def _delete_selected(self) -> None:
        """No confirmation: it is undone like anything else."""
        hand_over_typing(self.window())
        if self._document.selected is not None:
            self._document.submit(DeleteCharacter(character=self._document.selected))

    def _refresh(self) -> None:
        someone = self._document.selected is not None
        self._page.setVisible(someone)
        if (
            character := self._document.state.find(BaseCharacter, self._document.selected)
        ) and character.drafting:
            self.edit(True)
        self._empty.setVisible(not someone)
        self._duplicate.setEnabled(someone)
        self._delete.setEnabled(someone)
        self._more.setEnabled(someone)
