"""The Matériel screen: a shelf to search, and the card of what is chosen."""

from functools import partial
from typing import Generic

from PySide6.QtWidgets import QWidget

from gui.document.likeness import likeness
from gui.gear.card import GearCard
from gui.gear.catalogue import Catalogue
from gui.gear.shelf import Line, Shelf
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.fields import LineField, hand_over_typing
from gui.widgets.layout import clear, column, framed, row
from gui.widgets.menu import Menu
from gui.widgets.text import Label
from model.characters.gear_commands import AddGear, carriers
from model.characters.gear_tables import GearTables, Provenance
from model.characters.templates import BestiaryEntry
from model.core.resources import G
from model.core.spelling import folded
from model.core.state import BaseCharacter, Side

SHELF_WIDTH = 384
# A property of the document, which outlives the screen.
_LAST_CHOSEN = "gear"


class ShelfScreen(QWidget, Generic[G]):
    def __init__(self, catalogue: Catalogue[G]) -> None:
        super().__init__()
        self._catalogue, self._document = catalogue, catalogue.document
        self._known, self._offered = catalogue.known(), catalogue.offered()
        self._key: str | None = None  # none: the card is that of composite armour
        self._only = ""
        self._card: GearCard[G] | None = None
        self.shelf = Shelf()
        self.shelf.chosen.connect(self.choose)
        self._search = LineField(tr("Search the gear"), lambda _: self.shelf.setFocus(), tr("Search…"))
        self._search.textChanged.connect(self._narrow)
        self._filters = {
            title: Button(title or tr("All"), partial(self._keep_only, title)).sized(12, 24)
            for title in ("", *catalogue.shelves())
        }
        for button in self._filters.values():
            button.padding = 7
        self._nothing = Label(tr("No gear matches."), theme.MUTED)
        self._add = Button(tr("Add"), icon="plus", look=Look.PRIMARY, menu=self._fill_new)
        self._composite = Button(tr("Composite armour"), partial(self.choose, None), icon="copy")
        top, filters = row((self._search, 1), self._add), row(*self._filters.values(), None, gap=2)
        parts = (top, filters, self._nothing, (self.shelf, 1), self._composite)
        left = framed(column(*parts, margins=theme.MARGIN), "panel")
        left.setFixedWidth(SHELF_WIDTH)
        QWidget.setTabOrder(self._search, self.shelf)
        self._desk = column()
        self.setLayout(row(left, (self._desk, 1), margins=theme.GAP))
        self._document.watch(self, self._refresh, GearTables, BaseCharacter, Side, BestiaryEntry)
        last = self._document.property(_LAST_CHOSEN)
        ordinary = (key for key in self._known if key not in catalogue.tables.essentials)
        self._show(last if last in self._known else next(ordinary))

    def confirm(self) -> None:
        """Enter adds, unless it was only ending what was typed on the card."""
        if not (self._card and self._card.isAncestorOf(self.window().focusWidget() or self)):
            self._add.click()

    def choose(self, key: str | None) -> None:
        hand_over_typing(self.window())
        if key != self._key:
            self._show(key)

    def _show(self, key: str | None) -> None:
        previous, self._key = self._key, key
        self._document.setProperty(_LAST_CHOSEN, key)
        self._card = GearCard(self._catalogue, self._known[key]) if key else None
        card = self._card or self._catalogue.composite(previous)
        if not self._search.hasFocus() and not self.shelf.hasFocus():
            self.setFocus()  # or the focus would leave the old card for the list, which would then choose
        clear(self._desk)
        self._desk.addWidget(card)
        self._list()

    def _fill_new(self, menu: Menu) -> None:
        hand_over_typing(self.window())
        for blank in self._catalogue.shelves().values():
            menu.item(word(blank.name.message), partial(self._document.submit, AddGear(like=blank)))
        if gear := self._known.get(self._key or ""):
            menu.addSeparator()
            text = tr("A copy of “{item}”", item=word(gear.name.message))
            menu.item(text, partial(self._document.submit, AddGear(like=gear)))

    def _keep_only(self, title: str) -> None:
        hand_over_typing(self.window())
        self._only = title
        self._narrow()

    def _narrow(self) -> None:
        self._search.setModified(False)  # Undo stays the campaign's
        self._list()
        if self.shelf.keys and self._key not in self.shelf.keys:
            self._show(self.shelf.keys[0])

    def _matches(self, gear: G) -> bool:
        shelf = self._catalogue.shelf_of(gear)
        words = (folded(gear.name.fr), folded(gear.name.en), folded(shelf))
        sought = [folded(part) for part in self._search.text().split() if any(map(str.isalnum, part))]
        return self._only in ("", shelf) and all(any(part in w for w in words) for part in sought)

    def _line(self, gear: G) -> Line:
        catalogue, tables = self._catalogue, self._catalogue.tables
        provenance = tables.provenance(gear)
        mark = {Provenance.EDITED: tr("changed"), Provenance.OWN: tr("yours")}.get(provenance, "")
        owners = () if gear.key in tables.essentials else carriers(self._document.state, gear.key)
        faces = tuple(likeness(self._document, owner.id) for owner in owners)
        name, dimmed = word(gear.name.message), provenance is Provenance.DELETED
        return Line(name, gear.key, catalogue.figures(gear), mark, faces, dimmed)

    def _list(self) -> None:
        deleted = tr("Deleted")
        shelves: dict[str, list[Line]] = {title: [] for title in (*self._catalogue.shelves(), deleted)}
        for gear in filter(self._matches, self._known.values()):
            shelves[self._catalogue.shelf_of(gear) if gear.key in self._offered else deleted].append(
                self._line(gear)
            )
        lines = [line for title, shelf in shelves.items() if shelf for line in (Line(title), *shelf)]
        self.shelf.show_lines(lines, self._key)
        self._nothing.setVisible(not lines)
        for title, button in self._filters.items():
            button.set_look(Look.CHOSEN if title == self._only else Look.QUIET)
        self._composite.set_look(Look.PLAIN if self._key else Look.CHOSEN)

    def _neighbour(self) -> str:
        """Of the chosen gear, which has just gone."""
        keys = self.shelf.keys
        place = keys.index(self._key) if self._key in keys else 0
        return next(
            key for key in (*keys[place:], *keys[:place][::-1], *self._offered) if key in self._offered
        )

    def _refresh(self) -> None:
        """The card turns to whatever was added or changed, so that an undo is seen."""
        known, before = self._known, self._offered
        self._known, self._offered = self._catalogue.known(), self._catalogue.offered()
        changed = [key for key, gear in self._offered.items() if gear != before.get(key)]
        if changed and self._key not in changed:
            self._reveal(changed[0], is_new=changed[0] not in known)
        elif self._key in before and self._key not in self._offered:
            self._show(self._neighbour())
        else:
            self._list()
            if self._card:
                self._card.refresh()

    def _reveal(self, key: str, is_new: bool) -> None:
        self._show(key)
        if key not in self.shelf.keys:
            self._only = ""
            self._search.clear()
            self._list()
        if is_new and self._card:
            self._card.name.setFocus()
            self._card.name.selectAll()
