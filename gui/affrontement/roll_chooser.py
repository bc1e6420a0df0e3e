"""What several characters roll together: an Attribute and an Ability."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.affrontement.explain import dice_count
from gui.affrontement.menus import fill_abilities
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets.button import Button, Look
from gui.widgets.layout import framed, row
from gui.widgets.menu import Menu
from model.affrontement.commands.sheet import RollFromSheet
from model.affrontement.rules.pool import sheet_pool
from model.affrontement.state.fight import Composition, Scene
from model.affrontement.state.roll import BASE_DIFFICULTY, EASIEST, HARDEST
from model.affrontement.state.traits import ATTRIBUTES, Trait
from model.core.command import Command
from model.core.messages import Message, say, term
from model.dice.typed_dice import read_modifier


class PoolChooser:
    def __init__(self, document: CampaignDocument) -> None:
        self._document, self._pool = (
            document,
            Composition(attribute=Trait.PERCEPTION, ability=Trait.ALERTNESS),
        )
        self.changed: Callable[[], None] = lambda: None
        self._attribute = Button(look=Look.PAPER, name=tr("Attribute"), menu=self._fill_attributes)
        self._ability = Button(look=Look.PAPER, name=tr("Ability"), menu=self._fill_abilities)
        self._difficulty = Button(look=Look.PAPER, name=tr("Difficulty"), menu=self._fill_difficulties)
        self.widget: QWidget = framed(row((self._attribute, 1), (self._ability, 1), self._difficulty, gap=4))
        self._choose()

    def _choose(self, **changes: object) -> None:
        pool = self._pool = self._pool.but(**changes)
        self._attribute.set_label(word(pool.attribute))
        self._ability.set_label(word(pool.ability) if pool.ability else tr("none"))
        self._difficulty.set_label(
            tr("Diff. {difficulty}", difficulty=BASE_DIFFICULTY + pool.extra_difficulty)
        )
        self.changed()

    def _fill_attributes(self, menu: Menu) -> None:
        for trait in ATTRIBUTES:
            menu.item(
                word(trait), partial(self._choose, attribute=trait), ticked=trait is self._pool.attribute
            )

    def _fill_abilities(self, menu: Menu) -> None:
        menu.item(tr("none"), partial(self._choose, ability=None), ticked=self._pool.ability is None)
        fill_abilities(menu, (), word, self._pool.ability, lambda trait: self._choose(ability=trait))

    def _fill_difficulties(self, menu: Menu) -> None:
        for extra in range(EASIEST - BASE_DIFFICULTY, HARDEST - BASE_DIFFICULTY + 1):
            choose = partial(self._choose, extra_difficulty=extra)
            menu.item(str(BASE_DIFFICULTY + extra), choose, ticked=extra == self._pool.extra_difficulty)

    def modifier_in(self, text: str) -> int | None:
        return read_modifier(text, botches=True)

    def title(self) -> Message:
        first, *others = map(term, self._pool.traits)
        return say("roll.pair", first=first, second=others[0]) if others else first

    def formula(self, id: int, modifier: int) -> str:
        return dice_count(
            sheet_pool(Scene(self._document.state), id, self._pool.but(extra_dice=modifier)).dice
        )

    def command(self, id: int, modifier: int, typed: str | None) -> Command:
        return RollFromSheet(character=id, composition=self._pool.but(extra_dice=modifier), typed=typed)
