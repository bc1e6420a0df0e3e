"""The parchment card of the chosen gear: its name, its figures, and who carries it."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtWidgets import QFrame, QWidget

from gui.document.document import CampaignDocument
from gui.document.likeness import likeness
from gui.gear.catalogue import Catalogue
from gui.text.language import later, tr
from gui.text.wording import in_french, word
from gui.widgets import theme
from gui.widgets.avatar import Avatar
from gui.widgets.button import Button, Look
from gui.widgets.fields import LineField, hand_over_typing
from gui.widgets.layout import Flow, column, framed, row, scrolled
from gui.widgets.menu import Menu
from gui.widgets.text import Heading, Label, prose
from model import Command
from model.characters.gear_commands import AddGear, DeleteGear, RestoreGear, carriers
from model.characters.gear_tables import Provenance
from model.characters.templates import kept_with
from model.core.messages import Name
from model.core.resources import G
from model.core.state import BaseCharacter
from model.core.texts import NAME_LIMIT
from model.rulesets.registry import ruleset

_PROVENANCES = {
    Provenance.SHIPPED: later("as it comes with the app"),
    Provenance.EDITED: later("changed for this campaign"),
    Provenance.OWN: later("made for this campaign"),
    Provenance.DELETED: later("deleted from this campaign"),
}


def fill_recipients(
    menu: Menu, document: CampaignDocument, giving: Callable[[int], Command], has: Callable[[int], bool]
) -> None:
    for character in document.state.all(BaseCharacter):
        menu.item(character.name, partial(document.submit, giving(character.id)), ticked=has(character.id))


def carrier_chip(document: CampaignDocument, character: BaseCharacter, *controls: QWidget) -> QWidget:
    face = Avatar(22)
    face.show_likeness(likeness(document, character.id))
    margins = (3, 0, 2 if controls else 9, 0)
    return framed(row(face, Label(character.name, theme.INK), *controls, gap=3, margins=margins), "inset")


class GearCard(QFrame, Generic[G]):
    def __init__(self, catalogue: Catalogue[G], gear: G) -> None:
        super().__init__()
        self.setObjectName("paper")
        self._catalogue, self._document, self._key = catalogue, catalogue.document, gear.key
        self._essential = gear.key in catalogue.tables.essentials
        self._shown_carriers: object = None
        self.name = LineField(tr("Name"), self._rename)
        self.name.setFont(theme.title_font(22))
        self.name.setFixedHeight(38)
        self.name.setMaxLength(NAME_LIMIT)
        self._subtitle = Label(colour=theme.INK_SOFT, font=theme.font(12))
        self._form = catalogue.form(gear)
        self._carriers, self._nobody = Flow(6, 30), prose(tr("Nobody carries it."))
        self._kept = prose("")
        self._give = Button(tr("Give to…"), icon="plus", look=Look.INKED, menu=self._fill_recipients)
        self._copy = self._button(tr("Duplicate"), "copy", lambda: AddGear(like=catalogue.known()[self._key]))
        self._restore = self._button(tr("Restore"), "undo", partial(RestoreGear, gear=gear.key))
        self._delete = self._button(tr("Delete"), "trash", partial(DeleteGear, gear=gear.key))
        carried = framed(
            column(
                Heading(tr("Carried by")),
                self._carriers,
                self._nobody,
                self._kept,
                row(self._give, None),
                gap=8,
            )
        )
        carried.setHidden(self._essential)
        body = scrolled(column(self._form, carried, None, gap=12, margins=(0, 0, 4, 0)))
        buttons = row(None, self._restore, self._copy, self._delete)
        title = column(self.name, row(self._subtitle, margins=(4, 0, 0, 0)), gap=3)
        self.setLayout(column(title, (body, 1), buttons, gap=10, margins=(20, 16, 16, 14)))
        self.refresh()

    def _button(self, text: str, icon: str, command: Callable[[], Command]) -> Button:
        return Button(text, partial(self._submit, command), icon=icon, look=Look.PAPER)

    def _submit(self, command: Callable[[], Command]) -> None:
        hand_over_typing(self.window())
        self._document.submit(command())

    def _rename(self, text: str) -> None:
        """A name that the GM gives stands in both languages."""
        gear = self._catalogue.offered().get(self._key)
        if gear and " ".join(text.split()) != word(gear.name.message):
            self._catalogue.edit(self._key, name=Name(fr=text, en=text))
        self.refresh()

    def _fill_recipients(self, menu: Menu) -> None:
        hand_over_typing(self.window())
        owners = {carrier.id for carrier in carriers(self._document.state, self._key)}
        give = ruleset(self._document.state.rules).creation().give
        fill_recipients(menu, self._document, lambda id: give(id, self._key), owners.__contains__)

    def _chip(self, character: BaseCharacter) -> QWidget:
        take_back = ruleset(self._document.state.rules).creation().take_back
        take = partial(self._submit, partial(take_back, character.id, self._key))
        button = Button(
            do=take, icon="close", look=Look.PAPER_QUIET, name=tr("Take back: {who}", who=character.name)
        )
        return carrier_chip(self._document, character, button)

    def _show_carriers(self) -> None:
        owners = [] if self._essential else carriers(self._document.state, self._key)
        shown = [(owner.id, owner.name, likeness(self._document, owner.id)) for owner in owners]
        if shown != self._shown_carriers:
            self._shown_carriers = shown
            self._carriers.set_widgets(list(map(self._chip, owners)))
        self._carriers.setVisible(bool(owners))
        kept = ", ".join(specimen.sheet.name for specimen in kept_with(self._document.state, self._key))
        self._kept.setText(tr("In the bestiary: {who}", who=kept))
        self._kept.setVisible(bool(kept))
        self._nobody.setVisible(not owners and not kept)

    def refresh(self) -> None:
        catalogue = self._catalogue
        gear = catalogue.known().get(self._key)
        if gear is None:
            return
        provenance, name = catalogue.tables.provenance(gear), word(gear.name.message)
        deleted, french = provenance is Provenance.DELETED, in_french(gear.name.message)
        self.name.show_text(name)
        self.name.setEnabled(not deleted)
        parts = (catalogue.shelf_of(gear), french if french != name else "", tr(_PROVENANCES[provenance]))
        self._subtitle.setText(" · ".join(filter(None, parts)))
        self._form.show_gear(gear)
        self._form.setEnabled(not deleted)
        self._show_carriers()
        self._give.setHidden(deleted or self._essential)
        self._give.setEnabled(self._document.selected is not None)
        self._delete.setHidden(deleted or self._essential)
        self._restore.setVisible(deleted or provenance is Provenance.EDITED)
        self._restore.set_look(Look.INKED if deleted else Look.PAPER)
        if original := catalogue.originals().get(self._key):
            self._restore.explained(word(original.name.message), catalogue.figures(original))
