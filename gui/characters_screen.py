"""The Personnages screen."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui import theme
from gui.character_list import CharacterList
from gui.document import CampaignDocument
from gui.language import tr
from gui.roster_menus import fill_copies
from gui.rulesets import screens
from gui.widgets.button import Button, Look
from gui.widgets.fields import hand_over_typing
from gui.widgets.layout import column, framed, row
from gui.widgets.menu import Menu
from gui.widgets.text import CENTRE, Label
from model.campaign import Side
from model.roster import AddCharacter, DeleteCharacter


class CharactersScreen(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        heroes, opponents = (side.name for side in document.state.all(Side)[:2])
        add_hero = Button(tr("New hero"), partial(self.add, heroes), icon="plus", look=Look.PRIMARY).sized(
            13, 31
        )
        add_opponent = Button(tr("New opponent"), partial(self.add, opponents), icon="plus").sized(13, 31)
        self._duplicate = Button(tr("Duplicate"), icon="copy", menu=self._fill_copies)
        self._delete = Button(tr("Delete"), self._delete_selected, icon="trash")
        listing = column(
            add_hero,
            add_opponent,
            (CharacterList(document), 1),
            row(self._duplicate, self._delete),
            margins=theme.MARGIN,
        )
        left = framed(listing, "panel")
        left.setFixedWidth(264)
        self.editor = screens(document.state.rules).editor(document)
        self._empty = Label(tr("Nobody yet. Add a hero, then someone to fight."), theme.MUTED, theme.font(16))
        self._empty.setAlignment(CENTRE)
        self.setLayout(row(left, (self.editor, 1), (self._empty, 1), margins=theme.GAP))
        document.selection_changed.connect(self._refresh)
        self._refresh()

    def add(self, side: str) -> None:
        hand_over_typing(self.window())
        if self._document.submit(AddCharacter(name=tr("Nameless"), side=side)):
            self._document.select_newest()
            self.editor.identity.name.setFocus()
            self.editor.identity.name.selectAll()

    def confirm(self) -> None:
        """Enter adds a hero, unless it was only ending what was typed on a sheet."""
        if not self.editor.isAncestorOf(self.window().focusWidget() or self):
            self.add(self._document.state.all(Side)[0].name)

    def _fill_copies(self, menu: Menu) -> None:
        hand_over_typing(self.window())
        if self._document.selected is not None:
            fill_copies(menu, self._document, self._document.selected)

    def _delete_selected(self) -> None:
        """No confirmation: it is undone like anything else."""
        hand_over_typing(self.window())
        if self._document.selected is not None:
            self._document.submit(DeleteCharacter(character=self._document.selected))

    def _refresh(self) -> None:
        someone = self._document.selected is not None
        self.editor.setVisible(someone)
        self._empty.setVisible(not someone)
        self._duplicate.setEnabled(someone)
        self._delete.setEnabled(someone)
