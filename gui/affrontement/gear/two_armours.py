"""Two armours worn together: their cards and limits, with the arithmetic."""

from functools import partial

from PySide6.QtWidgets import QLayout

from gui.affrontement.explain import gear_figures
from gui.affrontement.gear.drawings import DeckSpread
from gui.affrontement.gear.forms import odds
from gui.document.document import CampaignDocument
from gui.gear.card import carrier_chip, fill_recipients
from gui.gear.figures import two_columns
from gui.gear.pairing import Pairing
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.layout import Flow, column
from gui.widgets.menu import Menu
from gui.widgets.text import Heading, Label, prose
from model.affrontement.commands.armoury import WearTogether
from model.affrontement.rules import layered_armour
from model.affrontement.rules.defence import defence_in
from model.affrontement.state.cards import Defence
from model.affrontement.state.gear import Armoury, Protection, Slot, lowest_cap
from model.affrontement.state.sheet import CAPPED, Character


def _arithmetic(deck: Defence) -> list[str]:
    better, bonus = layered_armour.shares(share.piece for share in deck.shares)
    first, second = better.piece.gear, bonus.piece.gear
    lines = [
        tr("The better armour: {item}", item=word(first.name.message)),
        tr(
            "Gap: {better} − {lesser} = {count:# card|# cards}",
            better=first.cards,
            lesser=second.cards,
            count=first.cards - second.cards,
        ),
        tr(
            "Protection: {base} + {bonus} = {total}",
            base=better.protection,
            bonus=bonus.protection,
            total=deck.protection,
        ),
        tr("Wear: {base} + {bonus} = {total}", base=better.wear, bonus=bonus.wear, total=deck.wear),
    ]
    for trait, title in zip(CAPPED, (tr("Dexterity at most"), tr("Perception at most")), strict=True):
        cap = lowest_cap((first, second), trait)
        lines.append(tr("{figure}: {value}", figure=title, value=cap or tr("no limit")))
    return lines


class TwoArmours(Pairing[Protection]):
    def __init__(self, document: CampaignDocument, chosen: str | None) -> None:
        rule = tr(
            "Two armours worn together use the cards of the better one. The other adds 1 Wear if their "
            "totals differ by 2 or 3, and 1 Wear and 1 Protection if by 4 or more. The lower limit applies."
        )
        give = Button(
            tr("Give both to…"), icon="plus", look=Look.INKED, menu=lambda menu: self._fill_wearers(menu)
        )
        give.explained(tr("They replace the armour worn. Helmet and shield stay."))
        gear = document.state.get(Armoury).protections.get(chosen or "")
        first = gear.key if gear and gear.slot is Slot.ARMOUR else "mail_light_full"
        second = "mail_light_full" if first == "gambeson_full" else "gambeson_full"
        super().__init__(document, gear_figures, rule, give, [first, second])

    def armours(self) -> dict[str, Protection]:
        return {gear.key: gear for gear in self.document.state.get(Armoury).fitting(Slot.ARMOUR)}

    def can_act(self) -> bool:
        return self.document.selected is not None

    def _wears(self, id: int) -> bool:
        armours = self.document.state.get(Character, id).wearing(Slot.ARMOUR)
        return sorted(piece.gear.key for piece in armours) == sorted(self.keys)

    def _fill_wearers(self, menu: Menu) -> None:
        wear = partial(WearTogether, armours=(self.keys[0], self.keys[1]))
        fill_recipients(menu, self.document, lambda id: wear(character=id), self._wears)

    def outcome(self, first: Protection, second: Protection) -> QLayout:
        deck, spread = defence_in(first, second), DeckSpread()
        spread.show_deck(deck)
        lines = (Label(line, theme.INK, wrap=True) for line in _arithmetic(deck))
        effect = column(Heading(tr("Defence deck"), ruled=False), spread, prose(odds(deck)), margins=12)
        outcome = column(two_columns(column(Heading(tr("Together")), *lines, None), effect), gap=6)
        if wearers := [c for c in self.document.state.all(Character) if self._wears(c.id)]:
            chips = Flow(6, 30)
            chips.set_widgets([carrier_chip(self.document, wearer) for wearer in wearers])
            outcome.addWidget(Heading(tr("Carried by")))
            outcome.addWidget(chips)
        return outcome
