"""The cards that a character holds, and the make-up of the Défense deck."""

from collections.abc import Iterator
from functools import partial

from gui.affrontement.explain import held_card
from gui.affrontement.menus import fill_faces
from gui.affrontement.sheet.part import SheetPart
from gui.cards.hand import Hand
from gui.document.document import CampaignDocument
from gui.text.language import signed, tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.layout import column, row
from gui.widgets.menu import Menu, pop_up
from gui.widgets.text import Heading, Label
from model.affrontement.rules.defence import defence_deck
from model.affrontement.state.cards import Card, Defence, Face
from model.affrontement.state.traits import Gift

CARD_WIDTH = 50


def defence_make_up(defence: Defence) -> str:
    return " · ".join(f"{count} {word(face)}" for face, count in defence.by_face.items())


def defence_sources(defence: Defence) -> Iterator[str]:
    if defence.closed:
        gift = word(Gift.CAPARISONED)
        yield tr("−{count:# Opening|# Openings} from “{gift}”", count=defence.closed, gift=gift)
    for share in defence.shares:
        yield tr(
            "{item}: {protection} Protection, {left} of {wear} Wear",
            item=word(share.piece.gear.name.message),
            protection=share.protection,
            left=share.wear_left,
            wear=share.wear,
        )
    if not defence.protects:
        yield tr("With no protection, nothing is drawn: every success is a Wound.")


class HeldCards(SheetPart):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self._heading, self._defence = Heading(tr("Cards")), Heading(tr("Defence"), ruled=False)
        self.hand = Hand(tr("Cards"), CARD_WIDTH)
        self.hand.clicked.connect(self._open_menu)
        self.make_up = Label(colour=theme.INK, font=theme.font(12))
        self.setLayout(column(self._heading, self.hand, self._defence, row(self.make_up), gap=1))

    def _open_menu(self, index: int) -> None:
        card = self.character.card(self.hand.cards[index].id)
        if card:
            pop_up(self.hand, partial(self._fill_menu, card), self.hand.cell(index).bottomLeft().toPoint())

    def _fill_menu(self, card: Card, menu: Menu) -> None:
        from model.affrontement.commands.cards import DiscardCard, TurnOver

        submit, turn_over = self.document.submit, TurnOver(character=self.character.id, card=card.id)
        if not card.face_up:
            menu.item(tr("Turn over"), partial(submit, turn_over))
            if card.face is None:
                fill_faces(menu.sub(tr("Turn over, and it is…")), self.document, card.pile, turn_over)
            menu.item(tr("Peek"), partial(submit, turn_over.but(peek=True)))
        menu.item(tr("Discard"), partial(submit, DiscardCard(character=self.character.id, card=card.id)))

    def refresh(self) -> None:
        character, defence = self.character, defence_deck(self.scene, self.character.id)
        self.hand.set_cards([held_card(card) for card in character.cards])
        self.hand.setVisible(bool(character.cards))
        dice = character.card_dice
        effects = [tr("{signed} {count:die|dice}", signed=signed(dice), count=abs(dice))] if dice else []
        effects += [word(Face.SHAKEN)] if character.in_effect(Face.SHAKEN) else []
        idle = tr("no effect on the dice") if character.cards else tr("none")
        idle = tr("felt from next turn") if any(card.is_pending for card in character.cards) else idle
        self._heading.set_figure(" · ".join(effects) or idle, alarming=bool(effects))
        size = tr("{count:# card|# cards}", count=len(defence))
        worn = tr("{count} worn out", count=defence.worn)
        self._defence.set_figure(f"{size} · {worn}" if defence.worn else size, *defence_sources(defence))
        self.make_up.setText(defence_make_up(defence))
        self.make_up.explain(*defence_sources(defence))
