"""The foot of the sheet: the pool being built, ready to roll in or out of a fight."""

from PySide6.QtCore import Signal

from gui.affrontement.explain import pool_details, pool_formula, roll_details, roll_result
from gui.affrontement.menus import fill_tuning
from gui.affrontement.odds import roll_told
from gui.affrontement.sheet.part import SheetPart
from gui.document.document import CampaignDocument
from gui.document.odds_switch import fill_odds_switch
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.dice import DiceStrip
from gui.widgets.fields import LineField
from gui.widgets.layout import column, framed, row
from gui.widgets.menu import Menu
from gui.widgets.modifier import ModifierButton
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
from model.dice.typed_dice import read_modifier


class PoolBar(SheetPart):
    """Until a trait is picked, it shows the arithmetic of the fighter's announcement."""

    traits_changed = Signal(object)

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self._subject = 0
        self._attribute: Trait | None = None
        self._tuning = Composition()
        self._stale_roll: FreeRoll | None = None
        self._shown_roll: Roll | None = None
        self.formula = Label(colour=theme.INK, font=theme.font(12, bold=True), wrap=True)
        self.formula.setAlignment(CENTRE)
        self.odds = OddsFigure(on_paper=True)
        self._close = Button(
            do=self._put_away, icon="close", look=Look.PAPER_QUIET, name=tr("Put the dice away")
        )
        self._roll = Button(tr("Roll"), self._throw, icon="dice", look=Look.INKED).sized(12, 25)
        self._typed = LineField(tr("Dice thrown from the sheet"), self._throw, tr("or type…"))
        self._typed.commits_on_leaving = False
        self._typed.setFont(theme.font(12))
        self._difficulty = Button(
            look=Look.PAPER_BARE, name=tr("Difficulty and modifiers"), menu=self._fill_tuning
        ).sized(12, 25)
        self._announce = Button(tr("Announce this pool"), self._announce_pool, look=Look.INKED).sized(12, 25)
        self._dice = DiceStrip(tr("Last roll"), self._typed.setFocus, on_paper=True)
        self.result = Label(colour=theme.INK, font=theme.font(12, bold=True))
        self._buy = Button(
            do=self._buy_success, icon="bolt", name=tr("Spend 1 Willpower for one more success")
        )
        self._modifier = ModifierButton(lambda value: self._tune(extra_dice=value), Look.PAPER_BARE)
        self._controls = framed(row(self._roll, (self._typed, 1), self._modifier, self._difficulty, gap=2))
        self._outcome = framed(row((self._dice, 1), self.result, self._buy, gap=4))
        top = row((column(self.formula, self.odds, gap=0), 1), self._close.sized(12, 20), gap=0)
        parts = (top, self._controls, self._announce, self._outcome)
        self.setLayout(column(framed(column(*parts, gap=4, margins=6), "inset")))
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
        self._typed.clear()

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
            self._typed.setFocus()

    def _tune(self, **changes: object) -> None:
        self._tuning = self._tuning.but(**changes)
        self.refresh()

    def _fill_tuning(self, menu: Menu) -> None:
        fill_tuning(menu, self.character, self._composition or self._tuning, self._tune)
        fill_odds_switch(menu, self.document)

    def _throw(self, typed: str | None = None) -> None:
        from model.affrontement.commands.sheet import RollFromSheet

        if (modifier := read_modifier(typed or "", botches=True)) is not None:
            self._typed.clear()
            self._tune(extra_dice=modifier)
            self._typed.keeps_enter = True
        elif composition := self._composition:
            command = RollFromSheet(character=self.character.id, composition=composition, typed=typed or None)
            if self.document.submit(command):
                self._typed.clear()
                if self._last_roll is None:  # the same dice again
                    self._stale_roll = None
                self.refresh()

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
            difficulty = tr("Diff. {difficulty}", difficulty=pool.difficulty)
            self._difficulty.set_label(difficulty, *pool_details(pool))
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

    def refresh(self) -> None:
        self._show_formula()
        scene, building, roll = self.scene, self._composition is not None, self._last_roll
        self._close.setVisible(building or self._tuning.ability is not None)
        self._controls.setVisible(building)
        self._modifier.show_value(self._tuning.extra_dice)
        self._typed.keeps_enter = roll is None  # Enter rolls once, then goes back to the turn
        may_announce = scene.phase is Phase.ANNOUNCE and scene.in_fight(self.character.id)
        self._announce.setVisible(building and may_announce)
        self._outcome.setVisible(building and roll is not None)
        if roll is not self._shown_roll:  # forced dice come in without going through `_throw`
            self._shown_roll = roll
            self._typed.clear()
        if roll:
            self._dice.set_dice(roll.shown, tr("total typed"), *roll_details(roll))
            self.result.setText(roll_result(roll, roll.successes))
            self.result.setFixedWidth(self.result.sizeHint().width())
            self._buy.set_look(Look.INKED if roll.bought else Look.PAPER_QUIET)
