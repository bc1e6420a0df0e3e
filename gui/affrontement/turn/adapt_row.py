"""A row during Adaptation: rolling, then spending the successes."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from gui.affrontement.explain import dice_count, intention, pool_details
from gui.affrontement.odds import blow_told, roll_told, wounding
from gui.affrontement.turn.chips import Use, uses
from gui.affrontement.turn.rolled_row import RolledRow
from gui.affrontement.turn.side_costs import fill_swaps, price_tag, side_cost_name
from gui.document.document import CampaignDocument
from gui.document.odds_switch import fill_odds_switch
from gui.document.selection import Selection
from gui.text.language import tr
from gui.text.wording import sentence, word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.dots import Chip
from gui.widgets.fields import LineField
from gui.widgets.layout import Flow, column
from gui.widgets.menu import Menu
from gui.widgets.modifier import ModifierButton
from gui.widgets.odds import OddsFigure
from gui.widgets.text import CENTRE, Label, tip
from model.affrontement.commands import allocate
from model.affrontement.commands.turn import BuySuccess, ModifyRoll, RollDice, RollTogether
from model.affrontement.rules import counters
from model.affrontement.rules.initiative import ready_to_roll
from model.affrontement.rules.pool import pool_of
from model.affrontement.rules.side_costs import price, side_costs_open
from model.affrontement.rules.turn.allocating import unspent
from model.affrontement.rules.turn.turn_preview import TurnPreview, obstacles_to
from model.affrontement.state.fight import Phase
from model.dice.typed_dice import read_modifier


class AdaptRow(RolledRow):
    def __init__(self, document: CampaignDocument, id: int) -> None:
        super().__init__(document, id)
        self._retyping = False
        self.roll = Button(do=self._roll, icon="dice", name=tr("Roll"))
        self.roll.sized(12, 25).setFixedWidth(128)
        self.typed = LineField(tr("Dice thrown"), self._type_dice, tr("or type the dice or the total…"))
        self.typed.setFont(theme.font(12))
        self.typed.setMaximumWidth(190)
        self.typed.setMinimumWidth(90)
        self.modifier = ModifierButton(self._modify)
        self.typed.left.connect(self._stop_retyping)
        self.buy = Button(
            do=self._toggle_bought, icon="bolt", name=tr("Spend 1 Willpower for one more success")
        )
        self.buy.sized(12, 23).setFixedWidth(23)
        self.chips: dict[object, Chip] = {}
        self._uses: dict[object, Use] = {}
        self._flow = Flow(gap=2, line_height=26)
        self._flow.shorten = self._shorten_chips
        self.odds, self.wounds = OddsFigure(stacked=True), OddsFigure()
        # Under the successes, where it takes no width from the chips.
        self.wounds.setFont(theme.font(10))
        self.wounds.setFixedWidth(max(self.successes.width(), self.wounds.width_for(wounding(0.999), "")))
        self.successes.setFixedWidth(self.wounds.width())
        self.successes.setAlignment(CENTRE)
        force = partial(document.submit, allocate.ForceReach(fighter=id))
        self.warning = Button(do=force, icon="warning", look=Look.WARNING, name=tr("Warning"))
        self._left = Label(colour=theme.MUTED, font=theme.font(11))
        self.lay_out(
            self.summary,
            self.roll,
            (self.typed, 1000),
            self.modifier,
            self.odds,
            self.dice,
            column(None, self.successes, self.wounds, None, gap=0),
            self.buy,
            (self._flow, 1),
            self._left,
            self.warning,
        )

    def _show_odds(self) -> None:
        """Those of the roll until it is made, then those of the allocation."""
        scene = self.scene
        if scene.phase is not Phase.ADAPT or not scene.in_fight(self.id):
            return
        self.odds.tell(roll_told(scene, pool_of(scene, self.id), self.id) if self.fighter.must_roll else None)
        self.wounds.tell(blow_told(self.document.state, self.id))

    def _roll(self) -> None:
        self.document.submit(RollTogether(fighter=self.id, others=tuple(self.document.allies_with(self.id))))

    def _modify(self, modifier: int) -> None:
        rolling = ready_to_roll(self.scene, self.document.allies_with(self.id))
        selection = Selection(self.document, dict.fromkeys((self.id, *(fighter.id for fighter in rolling))))
        selection.submit(lambda id: ModifyRoll(fighter=id, modifier=modifier))

    def follow_selection(self) -> None:
        scene = self.scene
        if self.fighter.must_roll:
            pool, together = pool_of(scene, self.id), ready_to_roll(scene, self.document.allies_with(self.id))
            if len(together) > 1:
                names = (scene.name(fighter.id) for fighter in together)
                self.roll.set_label(tr("Roll for {count}", count=len(together)), *names)
            else:
                self.roll.set_label(tr("Roll {dice}", dice=dice_count(pool.dice)), *pool_details(pool))

    def dice_field(self) -> LineField | None:
        return self.typed if self.typed.isVisible() else None

    def _type_dice(self, text: str) -> None:
        if (modifier := read_modifier(text, botches=True)) is not None and not self._retyping:
            self.typed.clear()
            self._modify(modifier)
        elif text.strip() and self.document.submit(RollDice(fighter=self.id, typed=text)):
            self.select()
            # The same dice again change nothing, so no refresh would put the field away.
            self._retyping = False
            self._show_entry()
            if self.isAncestorOf(self.window().focusWidget() or self.window()):  # left by Tab, not by a click
                self.dice_typed.emit()

    def dice_clicked(self) -> None:
        """Real dice can be typed over the app's, or over a slip of the finger."""
        self._retyping = True
        self._show_entry()
        if roll := self.fighter.roll:
            self.typed.setText(" ".join(str(die.face) for die in roll.dice) or f"={roll.net}")
        self.typed.setFocus()
        self.typed.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._stop_retyping()
        event.ignore()

    def _stop_retyping(self) -> None:
        if self._retyping:
            self._retyping = False
            self._show_entry()

    def _toggle_bought(self) -> None:
        roll = self.fighter.roll
        self.document.submit(BuySuccess(fighter=self.id, bought=not (roll and roll.bought)))

    def fill_menu(self, menu: Menu) -> None:
        if self.fighter.roll:
            self._fill_uses(menu)
        super().fill_menu(menu)
        fill_odds_switch(menu, self.document)

    def _fill_uses(self, menu: Menu) -> None:
        scene, fighter, submit, id = self.scene, self.fighter, self.document.submit, self.id
        others = [other for other in scene.fighters if other.id != id]
        if fighter.announcement.spec.needs_reach:
            targets = menu.sub(tr("Change target"))
            for other in others:
                retarget = partial(submit, allocate.Retarget(fighter=id, target=other.id))
                targets.item(scene.name(other.id), retarget, ticked=other.id == scene.target(fighter))
        against = menu.sub(tr("One more success to counter"))
        for other in (other for other in others if other.acting and other.announcement.rolls):
            count = fighter.allocation.counters.get(other.id, 0)
            more = partial(submit, allocate.SetCounter(fighter=id, against=other.id, successes=count + 1))
            objection = word(refusal) if (refusal := counters.refusal(scene, fighter, other)) else ""
            against.item(f"{scene.name(other.id)}\t{intention(scene, other)}", more, objection=objection)
        character = scene.character(id)
        for side_cost in side_costs_open(scene, id):
            paid = side_cost in fighter.allocation.side_costs
            toggle = partial(submit, allocate.SetSideCost(fighter=id, side_cost=side_cost, paid=not paid))
            cost = price(character, side_cost, fighter.allocation.side_costs)
            text = f"{side_cost_name(scene, id, side_cost)}\t{price_tag(cost)}"
            menu.item(text, toggle, ticked=paid)
        fill_swaps(
            menu,
            character,
            fighter.announcement.but(swap=None),
            lambda arm, swap: submit(allocate.SwapWeapon(fighter=id, weapon=arm.id, swap=swap)),
        )
        propose = partial(submit, allocate.ProposeAgain(fighter=id))
        menu.item(tr("Back to the app’s proposal"), propose, enabled=fighter.allocation.by_hand)
        menu.item(tr("Roll again"), partial(submit, RollDice(fighter=id)))

    def _shorten_chips(self, needed: bool) -> None:
        for chip in self.chips.values():
            chip.shorten(needed)

    def _chip(self, use: Use) -> Chip:
        chip = self.chips.get(use.key)
        if chip is None:
            chip = Chip(use.label)
            chip.wanted.connect(lambda count: self.document.submit(self._uses[use.key].command(count)))
            self.select_on_touch(chip)
        chip.label, chip.short = use.label, use.short
        chip.setAccessibleName(use.label)
        chip.show_count(use.count, use.most, use.colour, steady=self.underMouse())
        chip.setToolTip(tip(use.label, *use.about))
        return chip

    def _show_entry(self) -> None:
        if not self.scene.in_fight(self.id):  # the field loses the focus as its row goes
            return
        fighter = self.fighter
        if not self._retyping and not fighter.must_roll:
            self.typed.clear()
            # Before they are hidden: Qt would tab on into another row, and so show another sheet.
            if self.window().focusWidget() in (self.roll, self.typed, self.modifier):
                self.dice_typed.emit()
        self.roll.setVisible(fighter.must_roll)
        self.modifier.setVisible(fighter.must_roll)
        self.modifier.show_value(fighter.announcement.extra_dice)
        self.typed.setVisible(fighter.must_roll or self._retyping)
        self.dice.setVisible(fighter.roll is not None and not self._retyping)

    def show_action(self, result: TurnPreview | None) -> None:
        super().show_action(result)
        scene, fighter, roll = self.scene, self.fighter, self.fighter.roll
        self._retyping = False
        self._show_entry()
        self.follow_selection()
        self.buy.setVisible(roll is not None)
        self.buy.set_look(Look.PRIMARY if roll and roll.bought else Look.QUIET)
        if result is None:
            return
        self._uses = {use.key: use for use in uses(result, fighter)}
        self.chips = {key: self._chip(use) for key, use in self._uses.items()}
        self._flow.set_widgets([*self.chips.values()])
        self._show_odds()
        left = unspent(scene, fighter)
        self._left.setText(tr("{count} unspent", count=left) if left > 0 else "")
        self._left.setFixedWidth(self._left.sizeHint().width() if left > 0 else 0)
        obstacles = obstacles_to(result, fighter)
        self.warning.setVisible(bool(obstacles))
        self.warning.explained(*map(sentence, obstacles))
