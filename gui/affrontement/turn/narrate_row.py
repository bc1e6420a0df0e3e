"""A row during Narration: what came of the action, and the cards held."""

from gui.affrontement.explain import held_card
from gui.affrontement.turn.row import RolledRow
from gui.cards.hand import Hand
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import sentence
from gui.widgets import theme
from gui.widgets.layout import row
from gui.widgets.text import Label
from model.affrontement.rules.turn.turn_preview import TurnPreview
from model.affrontement.state.actions import Action


class NarrateRow(RolledRow):
    def __init__(self, document: CampaignDocument, id: int) -> None:
        super().__init__(document, id)
        self.outcome = Label(font=theme.font(12))
        self.hand = Hand(tr("Cards"), 21, gap=2)
        self.hand.setFixedWidth(120)
        self.hand.clicked.connect(self.select)
        self.lay_out(self.summary, self.dice, self.successes, (self.outcome, 1), always=row(self.hand))

    def refresh(self, result: TurnPreview | None) -> None:
        super().refresh(result)
        self.hand.set_cards([held_card(card) for card in self.scene.character(self.id).cards])

    def show_action(self, result: TurnPreview | None) -> None:
        super().show_action(result)
        fighter, counters = self.fighter, sum(self.fighter.allocation.counters.values())
        told = [sentence(fighter.outcome)] if fighter.outcome and fighter.allocation.main else []
        if told and fighter.announcement.action is Action.CHARGE:
            told = [tr("Reserve {count}", count=fighter.landed)]
        elif told and fighter.landed == fighter.allocation.main and self.scene.target(fighter):
            told = [tr("{count:# success lands|# successes land}", count=fighter.landed)]
        told += [tr("counters with {count}", count=counters)] if counters else []
        told += [tr("moves")] if fighter.moved else []
        told += [tr("falls!")] if self.scene.is_out(self.id) else []
        self.outcome.setText(" · ".join(told))
