"""A row once Annonce is closed: the intention and its dice."""

from collections.abc import Collection

from gui.affrontement.explain import intention, pool_badge, pool_details, roll_details, roll_result
from gui.affrontement.turn.row import FighterRow
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.dice import DiceStrip
from gui.widgets.layout import column, framed
from gui.widgets.text import Label
from model.affrontement.rules.pool import pool_of
from model.affrontement.rules.turn.turn_preview import TurnPreview
from model.core.messages import say

DICE_WIDTH = 140


class RolledRow(FighterRow):
    def __init__(self, document: CampaignDocument, id: int) -> None:
        super().__init__(document, id)
        self._deed = Label(font=theme.font(12))
        self._pool = Label(colour=theme.MUTED, font=theme.font(10))
        self.summary = framed(column(None, self._deed, self._pool, None, gap=0))
        self.summary.setFixedWidth(160)
        self.dice = DiceStrip(tr("Dice"), self.dice_clicked)
        self.dice.sized(12, 27).setFixedWidth(DICE_WIDTH)
        document.dice_rolled.connect(self._tumble)
        self.successes = Label(font=theme.font(12, bold=True))
        widest = (word(say("roll.successes", count=10)), tr("Botch!"))
        self.successes.setFixedWidth(max(map(self.successes.fontMetrics().horizontalAdvance, widest)) + 2)

    def _tumble(self, ids: Collection[int]) -> None:
        if self.id in ids:
            self.dice.tumble(10)

    def dice_clicked(self) -> None:
        self.select()

    def show_action(self, result: TurnPreview | None) -> None:
        fighter, roll = self.fighter, self.fighter.roll
        deed = intention(self.scene, fighter)
        self._deed.setText(tr("First: {deed}", deed=deed) if fighter.announcement.initiative else deed)
        self._pool.setVisible(fighter.announcement.rolls)
        if fighter.announcement.rolls:
            pool, traits = pool_of(self.scene, self.id), " + ".join(map(word, fighter.announcement.traits))
            self._pool.setText(pool_badge(pool, traits))
            self._pool.explain(*pool_details(pool))
        self.dice.setVisible(roll is not None)
        self.successes.setVisible(roll is not None)
        if roll:
            details = roll_details(roll, fighter.reserve)
            self.dice.set_dice(roll.shown, tr("total typed"), *details)
            with_reserve = f"{roll.successes} + {fighter.reserve} = {fighter.budget}"
            self.successes.setText(with_reserve if fighter.reserve else roll_result(roll, fighter.budget))
            colour = theme.BAD_TEXT if roll.botched else theme.ACCENT if roll.phenomenal else theme.TEXT
            self.successes.set_colour(colour)
            self.successes.explain(*details)
