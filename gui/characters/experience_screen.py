"""Granting experience, spending it, and seeing what it bought."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from gui.document.document import CampaignDocument
from gui.document.screens import screens
from gui.text.language import signed, tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.fields import NumberField
from gui.widgets.layout import clear, column, framed, row, scrolled
from gui.widgets.text import LEFT, RIGHT, Heading, Label, elided
from model.characters.advancement import MOST_GRANTED, GrantExperience, Improve
from model.core.messages import Message
from model.core.options import Options
from model.core.state import BaseCharacter, ExperienceEntry
from model.rulesets.creation import Offer
from model.rulesets.registry import ruleset

SHOWN_ENTRIES = 200


class _Purchase(Button):
    price = ""

    def _paint_content(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        painter.setPen(QColor(ink))
        room = rect.width() - 16 - self.fontMetrics().horizontalAdvance(self.price)
        painter.drawText(rect.adjusted(6, 0, 0, 0), LEFT, elided(self, self.label, room))
        painter.drawText(rect.adjusted(0, 0, -6, 0), RIGHT, self.price)


class ExperienceScreen(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document, self._id = document, 0
        self._purchases: dict[str, _Purchase] = {}
        self._entries: object = None
        self.amount = NumberField(tr("Points to grant"), (-MOST_GRANTED, MOST_GRANTED), lambda _: None)
        self.amount.show_value(5)
        self._grant = Button(do=partial(self._give, False), look=Look.PRIMARY, name=tr("Grant"))
        self._ledger, self._offers = column(gap=3), row(gap=14)
        left = column(
            Heading(tr("Grant"), on_paper=False),
            row(self.amount, (self._grant, 1)),
            Button(tr("Grant to the whole side"), partial(self._give, True)),
            row(Heading(tr("Earned and bought"), on_paper=False), margins=(0, 12, 0, 0)),
            (scrolled(column(self._ledger, None)), 1),
            Button(tr("Back to the sheet"), partial(self._document.go_to, "editor"), look=Look.QUIET),
            margins=theme.MARGIN,
        )
        panel = framed(left, "panel")
        panel.setFixedWidth(264)
        self.title = Label(colour=theme.INK, font=theme.title_font(24))
        advice = Label(tr("Click a trait to buy its next level."), theme.INK_SOFT, theme.font(12))
        page = column(self.title, advice, (scrolled(column(self._offers, None)), 1), margins=(20, 10, 16, 12))
        sheet = screens(document.state.rules).sheet(document, False)
        sheet.setFixedWidth(theme.SHEET_WIDTH)
        self.setLayout(row(panel, (framed(page, "paper"), 1), sheet, margins=theme.GAP))
        document.watch(self, self._refresh, document.is_selected, Options)
        document.selection_changed.connect(self._refresh)
        self._refresh()

    def confirm(self) -> None:
        """Enter grants, unless the keyboard is on something to buy."""
        if isinstance(focus := self.window().focusWidget(), _Purchase):
            focus.click()
        else:
            self._give(False)

    def _give(self, whole_side: bool) -> None:
        self.amount.commit()
        characters, side = self._document.state.all(BaseCharacter), self._document.scene.side(self._id)
        ids = tuple(p.id for p in characters if p.id == self._id or (whole_side and p.side == side))
        self._document.submit(GrantExperience(characters=ids, points=self.amount.value()))

    def _buy(self, trait: str) -> None:
        self._document.submit(Improve(character=self._id, trait=trait))

    def _list_offers(self, offers: list[Offer]) -> None:
        if isinstance(self.window().focusWidget(), _Purchase):
            self.setFocus()  # or Qt would hand it to another trait
        clear(self._offers)
        self._purchases, families = {}, dict[Message, QBoxLayout]()
        for offer in offers:
            if offer.family not in families:
                families[offer.family] = column(Heading(word(offer.family)), gap=3)
            name = tr(
                "Buy: {trait}",
                trait=word(ruleset(self._document.state.rules).creation().trait_name(offer.trait)),
            )
            button = self._purchases[offer.trait] = _Purchase(do=partial(self._buy, offer.trait), name=name)
            button.sized(12, 26).setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            families[offer.family].addWidget(button)
        lists = list(families.values())
        for pair in (lists[::2], lists[1::2]):
            self._offers.addLayout(column(*pair, None, gap=12), 1)

    def _list_entries(self, entries: Sequence[ExperienceEntry]) -> None:
        clear(self._ledger)
        craft = ruleset(self._document.state.rules).creation()
        for entry in reversed(entries[-SHOWN_ENTRIES:]):
            text = (
                f"{word(craft.trait_name(entry.trait))} {entry.level}" if entry.trait else tr("From the GM")
            )
            points = Label(signed(entry.points), theme.GOOD_TEXT if entry.points > 0 else theme.MUTED)
            self._ledger.addLayout(row((Label(text), 1), points, margins=(0, 0, 8, 0)))
        if not entries:
            self._ledger.addWidget(Label(tr("Nothing yet."), theme.MUTED))

    def _refresh(self) -> None:
        state = self._document.state
        if (character := state.find(BaseCharacter, self._document.selected)) is None:
            self._document.go_to("characters")
            return
        self._id, craft = character.id, ruleset(state.rules).creation()
        self.title.setText(tr("{count:# point|# points} of experience to spend", count=character.experience))
        self._grant.set_label(tr("Grant to {who}", who=character.name))
        offers = list(craft.offers(state, character.id))
        if [offer.trait for offer in offers] != list(self._purchases):
            self._list_offers(offers)
        for offer in offers:
            button = self._purchases[offer.trait]
            button.price = tr("{count} XP", count=offer.price)
            button.set_look(Look.PAPER if offer.price <= character.experience else Look.PAPER_QUIET)
            button.set_label(
                f"{word(craft.trait_name(offer.trait))}  {offer.level - 1} → {offer.level}", button.price
            )
        if character.ledger != self._entries:
            self._entries = character.ledger
            self._list_entries(character.ledger)
