"""What rows have in common once Annonce is closed: the intention and its dice."""

from gui.affrontement.explain import (
    intention,
    pool_details,
    roll_details,
    roll_result,
    shown_dice,
    twist_marks,
)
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

DICE_WIDTH = 168


class RolledRow(FighterRow):
    def __init__(self, document: CampaignDocument, id: int) -> None:
        super().__init__(document, id)
        self._deed = Label(font=theme.font(12))
        self._pool = Label(colour=theme.MUTED, font=theme.font(10))
        self.summary = framed(column(None, self._deed, self._pool, None, gap=0))
        self.summary.setFixedWidth(172)
        self.dice = DiceStrip(tr("Dice"), self.dice_clicked)
        self.dice.sized(12).setFixedWidth(DICE_WIDTH)
        self.successes = Label(font=theme.font(12, bold=True))
        widest = (word(say("roll.successes", count=10)), tr("Botch!"))
        self.successes.setFixedWidth(max(map(self.successes.fontMetrics().horizontalAdvance, widest)) + 2)

    def dice_clicked(self) -> None:
        self.select()

    def show_action(self, result: TurnPreview | None) -> None:
        fighter, roll = self.fighter, self.fighter.roll
        deed = intention(self.scene, fighter)
        self._deed.setText(tr("First: {deed}", deed=deed) if fighter.announcement.initiative else deed)
        self._pool.setVisible(fighter.announcement.rolls)
        if fighter.announcement.rolls:
            pool, traits = pool_of(self.scene, self.id), " + ".join(map(word, fighter.announcement.traits))
            self._pool.setText(
                tr("{dice} · diff. {difficulty}", dice=traits, difficulty=pool.difficulty) + twist_marks(pool)
            )
            self._pool.explain(*pool_details(pool))
        self.dice.setVisible(roll is not None)
        self.successes.setVisible(roll is not None)
        if roll:
            details = roll_details(roll, fighter.reserve)
            self.dice.set_dice(shown_dice(roll), tr("total typed"), *details)
            with_reserve = f"{roll.successes} + {fighter.reserve} = {fighter.budget}"
            self.successes.setText(with_reserve if fighter.reserve else roll_result(roll, fighter.budget))
            self.successes.set_colour(
                theme.BAD_TEXT if roll.botched else theme.ACCENT if roll.phenomenal else theme.TEXT
            )
            self.successes.explain(*details)
