"""Attributes and Abilities as dots. A click picks one for a pool."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from gui.affrontement.menus import fill_own_abilities
from gui.affrontement.sheet.part import SheetPart
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.dots import draw_dot
from gui.widgets.layout import clear, column
from gui.widgets.text import LEFT, Heading, elided
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import ABILITIES, ATTRIBUTES, HIGHEST, Trait

# An Ability whose name is wider than this takes a whole line.
HALF_LINE = 80


class TraitButton(Button):
    """An Attribute has its dots under its name, and an Ability beside it."""

    def __init__(self, trait: Trait, pick: Callable[[Trait], object]) -> None:
        super().__init__(word(trait), partial(pick, trait), look=Look.PAPER_BARE, name=word(trait))
        self.trait, self.rating, self._usable, self.picked = trait, 0, 0, False
        self.sized(12, 31 if trait in ATTRIBUTES else 20)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_trait(self, character: Character, picked: bool) -> None:
        trait, speciality = self.trait, character.speciality(self.trait)
        self.rating, self._usable, self.picked = character.rating(trait), character.usable(trait), picked
        self.look = Look.PAPER if picked else Look.PAPER_BARE
        self.setFont(theme.font(12, bold=picked))
        capped = self._usable < self.rating
        self.set_label(
            f"{word(trait)}*" if speciality else word(trait),
            f"{word(trait)} {self.rating}",
            tr("Armour limits it to {cap} in a pool.", cap=self._usable) if capped else "",
            tr("Speciality: {name}", name=speciality) if speciality else "",
            in_french(trait),
        )

    def _paint_content(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        stacked = self.trait in ATTRIBUTES
        pitch, radius = (13.5, 4.6) if stacked else (9.6, 3.5)
        first = QPointF(9, 23) if stacked else QPointF(rect.right() - 7 - 4 * pitch, rect.center().y())
        painter.setPen(QColor(ink))
        room = rect.width() - 5 if stacked else first.x() - 9
        box = QRectF(4, 0, room, 18 if stacked else rect.height())
        painter.drawText(box, LEFT, elided(self, self.label, room))
        for index in range(HIGHEST):
            colour = theme.RULE if self._usable <= index < self.rating else ink
            draw_dot(painter, first + QPointF(index * pitch, 0), radius, colour, index < self.rating)


class Traits(SheetPart):
    picked = Signal(object)

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self._in_pool: Collection[Trait] = ()
        self._listed: list[Trait] | None = None
        self.buttons = {trait: TraitButton(trait, self.picked.emit) for trait in ATTRIBUTES}
        attributes, self._abilities = QGridLayout(), QGridLayout()
        for index, button in enumerate(self.buttons.values()):
            attributes.addWidget(button, index % 3, index // 3)
        for grid in (attributes, self._abilities):
            grid.setSpacing(1)
        self._abilities.setColumnStretch(0, 1)
        self._abilities.setColumnStretch(1, 1)
        self.setLayout(
            column(Heading(tr("Attributes")), attributes, Heading(tr("Abilities")), self._abilities, gap=2)
        )

    def show_pool(self, traits: Collection[Trait]) -> None:
        self._in_pool = traits
        self.refresh()

    def _list_abilities(self, abilities: list[Trait]) -> None:
        self._listed = abilities
        clear(self._abilities)
        self.buttons = {trait: self.buttons[trait] for trait in ATTRIBUTES}
        self.buttons |= {ability: TraitButton(ability, self.picked.emit) for ability in abilities}
        others = Button(
            tr("Another…"),
            look=Look.PAPER_QUIET,
            menu=lambda menu: fill_own_abilities(menu, self.character, None, self.picked.emit),
        )
        others.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        place, metrics = 0, QFontMetrics(theme.font(12, bold=True))
        for button in [*(self.buttons[ability] for ability in abilities), others.sized(12, 20)]:
            span = 2 if metrics.horizontalAdvance(button.label) > HALF_LINE else 1
            place += place % 2 if span == 2 else 0
            self._abilities.addWidget(button, place // 2, place % 2, 1, span)
            place += span

    def refresh(self) -> None:
        character = self.character
        abilities = [trait for trait in ABILITIES if character.rating(trait) or trait in self._in_pool]
        abilities.sort(key=lambda ability: (-character.rating(ability), word(ability)))
        if abilities != self._listed:
            self._list_abilities(abilities)
        for trait, button in self.buttons.items():
            button.show_trait(character, trait in self._in_pool)
