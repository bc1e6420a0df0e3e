"""The foot of the sheet: the pool being built, ready to roll in or out of a fight."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from gui.affrontement.explain import pool_details, pool_formula
from gui.affrontement.menus import fill_tuning
from gui.affrontement.odds import roll_told
from gui.affrontement.sheet.part import SheetPart
from gui.document.document import CampaignDocument
from gui.document.odds_switch import fill_odds_switch
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.layout import column, framed, row
from gui.widgets.menu import Menu
from gui.widgets.odds import OddsFigure
from gui.widgets.text import CENTRE, Label
from model.affrontement.commands.announce import Announce
from model.affrontement.rules.pool import pool_of, sheet_pool
from model.affrontement.rules.turn.announcing import with_pool
from model.affrontement.state.fight import Composition, FreeRoll, Phase
from model.affrontement.state.roll import Roll
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import ATTRIBUTES, Trait
from model.core.state import CampaignSettings

if TYPE_CHECKING:
    from gui.affrontement.sheet.pool_controls import PoolControls


class PoolBar(SheetPart):
    """Until a trait is picked, it shows the arithmetic of the fighter's announcement."""

    traits_changed = Signal(object)

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self._subject = 0
        self._attribute: Trait | None = None
        self._tuning = Composition()
        self._stale_roll: FreeRoll | None = None
        self._controls: PoolControls | None = None
        self.formula = Label(colour=theme.INK, font=theme.font(12, bold=True), wrap=True)
        self.formula.setAlignment(CENTRE)
        self.odds = OddsFigure(on_paper=True)
        self._close = Button(
            do=self._put_away, icon="close", look=Look.PAPER_QUIET, name=tr("Put the dice away")
        )
        top = row((column(self.formula, self.odds, gap=0), 1), self._close.sized(12, 20), gap=0)
        self._parts = column(top, gap=4, margins=6)
        self.setLayout(column(framed(self._parts, "inset")))
        document.watch(self, self._follow_switch, CampaignSettings)

    def _follow_switch(self) -> None:
        if self.document.state.find(Character, self._subject):
            self.refresh()

    @property
    def _composition(self) -> Composition | None:
        return self._tuning.but(attribute=self._attribute) if self._attribute else None

    @property
    def _last_roll(self) -> Roll | None:
        last = self.document.state.find(FreeRoll, self.character.id)
        return last.roll if last and last != self._stale_roll else None

    def _reset(self) -> None:
        self._attribute, self._tuning = None, Composition()
        self._stale_roll = self.document.state.find(FreeRoll, self._subject)
        if self._controls:
            self._controls.typed.clear()

    def _put_away(self) -> None:
        self._reset()
        self.refresh()

    def show_character(self, character: Character) -> None:
        if character.id != self._subject:
            self._subject = character.id
            self._reset()
        super().show_character(character)

    def pick(self, trait: Trait) -> None:
        """A second click on a trait takes it out again."""
        if trait in ATTRIBUTES:
            self._attribute = None if trait is self._attribute else trait
        else:
            self._tuning = self._tuning.but(ability=None if trait is self._tuning.ability else trait)
        self.refresh()
        if self._attribute and self._tuning.ability:
            self._built_controls().typed.setFocus()

    def _tune(self, **changes: object) -> None:
        self._tuning = self._tuning.but(**changes)
        self.refresh()

    def _fill_tuning(self, menu: Menu) -> None:
        fill_tuning(menu, self.character, self._composition or self._tuning, self._tune)
        fill_odds_switch(menu, self.document)

    def _throw(self, typed: str | None) -> bool:
        from model.affrontement.commands.sheet import RollFromSheet

        id, composition = self.character.id, self._composition
        if not (
            composition
            and self.document.submit(RollFromSheet(character=id, composition=composition, typed=typed))
        ):
            return False
        if self._last_roll is None:  # the same dice again
            self._stale_roll = None
        self.refresh()
        return True

    def _buy_success(self) -> None:
        from model.affrontement.commands.sheet import BuySheetSuccess

        if roll := self._last_roll:
            self.document.submit(BuySheetSuccess(character=self.character.id, bought=not roll.bought))

    def _announce_pool(self) -> None:
        id, tuning = self.character.id, self._tuning.model_dump(exclude={"attribute", "ability"})
        if self._attribute:
            announcement = with_pool(self.scene, id, self._attribute, self._tuning.ability).but(**tuning)
            if self.document.submit(Announce(fighter=id, announcement=announcement)):
                self._put_away()

    def _show_formula(self) -> None:
        scene, id = self.scene, self.character.id
        composition, ability = self._composition, self._tuning.ability
        announced = scene.fighter(id).announcement if scene.in_fight(id) and scene.can_act(id) else None
        if composition:
            pool, traits = sheet_pool(scene, id, composition), composition.traits
        elif announced and announced.rolls and not ability:
            pool, traits = pool_of(scene, id), announced.traits
        else:
            pool, traits = None, (ability,) if ability else ()
        prompt = tr("To roll, click an Attribute and an Ability.")
        if ability:
            prompt = tr("{ability} + an Attribute…", ability=word(ability))
        self.formula.setText(pool_formula(pool) if pool else prompt)
        self.formula.setFont(theme.font(12, bold=pool is not None))
        self.formula.explain(*pool_details(pool) if pool else ())
        told = roll_told(scene, pool, None if composition else id) if pool else None
        self.odds.tell(told and told._replace(headline=tr("Success {chance}", chance=told.headline)))
        self.traits_changed.emit(traits)

    def _built_controls(self) -> "PoolControls":
        from gui.affrontement.sheet.pool_controls import PoolControls

        if self._controls is None:
            self._controls = PoolControls(self._throw, self._fill_tuning)
            self._controls.modifier_wanted.connect(lambda value: self._tune(extra_dice=value))
            self._controls.announcement_wanted.connect(self._announce_pool)
            self._controls.success_wanted.connect(self._buy_success)
            self._parts.addWidget(self._controls)
        return self._controls

    def refresh(self) -> None:
        self._show_formula()
        scene, id, composition = self.scene, self.character.id, self._composition
        self._close.setVisible(composition is not None or self._tuning.ability is not None)
        if composition:
            may_announce = scene.phase is Phase.ANNOUNCE and scene.in_fight(id)
            pool = sheet_pool(scene, id, composition)
            self._built_controls().show_pool(pool, composition.extra_dice, self._last_roll, may_announce)
        if self._controls:
            self._controls.setVisible(composition is not None)
