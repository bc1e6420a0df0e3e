"""The top of the editor, under any ruleset: portrait, name, concept and side."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument, Refusal
from gui.document.likeness import likeness
from gui.document.selection import Selection
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.avatar import Avatar
from gui.widgets.button import Button, Look
from gui.widgets.fields import LineField, ask_text
from gui.widgets.layout import column, row
from gui.widgets.menu import Menu
from model import FileProblem
from model.core.state import BaseCharacter, Side
from model.core.texts import NAME_LIMIT

if TYPE_CHECKING:
    from model.campaign.commands import Describe


def fill_sides(menu: Menu, selection: Selection) -> None:
    from model.campaign.commands import SetSide

    document, id = selection.document, selection.ids[0]

    def join(name: str) -> None:
        selection.submit(lambda id: SetSide(character=id, side=name))

    for side in document.state.all(Side):
        menu.item(
            side.name, partial(join, side.name), ticked=side.id == document.state.get(BaseCharacter, id).side
        )
    menu.item(tr("New side…"), partial(ask_text, menu.owner, tr("Name of the side"), join))


def _set_portrait(document: CampaignDocument, id: int, portrait: bytes) -> None:
    from model.campaign.commands import SetPortrait

    try:
        picture = document.session.store_picture(portrait)
    except FileProblem as problem:
        document.refused.emit(Refusal(problem.reason))
    else:
        document.submit(SetPortrait(character=id, picture=picture))
        document.reload_missing_pictures()  # it may be a damaged one, chosen again


class Portrait(Button):
    """Shows the selected character, and lets the GM choose a picture."""

    def __init__(self, document: CampaignDocument, size: int) -> None:
        super().__init__(icon="picture", look=Look.PAPER_BARE, name=tr("Portrait"), menu=self._fill_menu)
        self._document = document
        self.avatar = Avatar(size)
        self.avatar.setParent(self)
        self.setFixedSize(self.avatar.size())

    def _fill_menu(self, menu: Menu) -> None:
        from gui.sheet.figure_picker import fill_figures
        from model.campaign.commands import SetPortrait

        if character := self._document.state.find(BaseCharacter, self._document.selected):
            menu.item(tr("Choose a portrait…"), partial(self._choose, character.id))
            fill_figures(menu.sub(tr("Figure")), Selection(self._document, [character.id]))
            remove = SetPortrait(character=character.id, picture=None)
            menu.item(
                tr("Remove the portrait"),
                lambda: self._document.submit(remove),
                enabled=bool(character.portrait),
            )

    def _choose(self, id: int) -> None:
        from gui.sheet.portrait_crop import CropDialog
        from gui.widgets import file_dialogs
        from model.characters.portraits import read_picture

        if path := file_dialogs.picture_to_open(self):
            try:
                picture = read_picture(path)
            except FileProblem as problem:
                self._document.refused.emit(Refusal(problem.reason))
            else:
                emblem = likeness(self._document, id).emblem
                CropDialog(self, picture, emblem, partial(_set_portrait, self._document, id)).open()


class Identity(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        from model.campaign.commands import Describe

        super().__init__()
        self._document, self._id = document, 0
        self._portrait = Portrait(document, 66)
        self.name = LineField(
            tr("Name"), lambda text: self._describe(Describe(character=self._id, name=text))
        )
        self.name.setFont(theme.title_font(22))
        self.name.setFixedHeight(38)
        self.name.setMaxLength(NAME_LIMIT)
        self._concept = LineField(
            tr("Concept"),
            lambda text: self._describe(Describe(character=self._id, concept=text)),
            tr("Duellist, smuggler, old soldier…"),
        )
        self._side = Button(
            look=Look.PAPER,
            name=tr("Side"),
            menu=lambda menu: fill_sides(menu, Selection(document, [self._id])),
        )
        self._side.setFixedWidth(190)
        self.setLayout(
            row(self._portrait, (column(self.name, row((self._concept, 1), self._side), gap=5), 1), gap=12)
        )

    def _describe(self, command: "Describe") -> None:
        self._document.submit(command)
        self.refresh()

    def refresh(self) -> None:
        character = self._document.state.find(BaseCharacter, self._document.selected)
        if character is None:
            return
        if character.id != self._id and self._document.state.find(BaseCharacter, self._id):
            # What was being typed belongs to the character who was shown.
            self.name.commit()
            self._concept.commit()
        self._id = character.id
        self._portrait.avatar.show_likeness(likeness(self._document, character.id))
        self.name.show_text(character.name)
        self._concept.show_text(character.concept)
        self._side.set_label(tr("Side: {side}", side=self._document.state.get(Side, character.side).name))
