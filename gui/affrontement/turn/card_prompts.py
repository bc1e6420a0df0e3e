"""What play waits for: which real card came out, or whether a card just seen is laid face down."""

from functools import partial

from PySide6.QtWidgets import QFrame

from gui.affrontement.explain import card_effect, card_picture
from gui.cards.hand import Hand, Held
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.layout import column, row
from gui.widgets.text import Label
from model.affrontement.commands.cards import ChooseCardSide, DrawTheRest, NameCard
from model.affrontement.rules.face_down_gifts import waiting_choice
from model.affrontement.rules.turn.dealing import Question, question
from model.affrontement.state.cards import Pile, face_of, piece_of
from model.affrontement.state.gear import Protection
from model.affrontement.state.sheet import Character
from model.core.messages import say

CARD_WIDTH = 66


class CardQuestion(QFrame):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self.setObjectName("note")
        self._document = document
        self._names: list[str] = []
        self.prompt = Label(font=theme.font(13, bold=True))
        self.choices = Hand(tr("Which card came out?"), CARD_WIDTH)
        self.choices.clicked.connect(lambda index: document.submit(NameCard(card=self._names[index])))
        draw = Button(tr("Let the app draw"), lambda: document.submit(DrawTheRest())).sized(12, 24)
        self.setLayout(column(row((self.prompt, 1), draw), self.choices, gap=3, margins=(12, 6, 8, 4)))

    def _prompt(self, asked: Question, who: str) -> str:
        if asked.pile is Pile.DEFENCE:
            return tr(
                "{who} draws Defence card {number} of {count}. Which is it?",
                who=who,
                number=asked.number,
                count=asked.out_of,
            )
        card = word(say(f"card.{asked.pile}"))
        if asked.turning_over:
            return tr("{who} turns over {card}. Which is it?", who=who, card=card)
        return tr("{who} draws {card}. Which is it?", who=who, card=card)

    def refresh(self) -> None:
        asked = question(self._document.state)
        self.setVisible(asked is not None)
        if asked is None:
            return
        character, cards = self._document.state.get(Character, asked.who), []
        self.prompt.setText(self._prompt(asked, character.name))
        self._names = list(asked.choices)
        several_pieces = sum(piece_of(name) is not None for name in self._names) > 1
        for index, (name, left) in enumerate(asked.choices.items()):
            face, piece = face_of(name), piece_of(name)
            picture, item = card_picture(asked.pile, face), character.item(piece).gear if piece else None
            if isinstance(item, Protection) and several_pieces:
                picture = picture._replace(caption=f"{picture.caption} ({word(item.slot)})")
            about = (picture.caption, word(item.name.message) if item else "", card_effect(face))
            cards.append(Held(index, picture, about, str(left), dimmed=not left))
        self.choices.set_cards(cards)


def side_chosen(lay_down: bool) -> str:
    return tr("Lay it face down") if lay_down else tr("Take it face up")


class CardChoice(QFrame):
    """Shows a card to someone whose gift lets them lay it face down."""

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self.setObjectName("note")
        self._document = document
        self.card = Hand(tr("The card seen"), CARD_WIDTH)
        self.card.setFixedWidth(CARD_WIDTH + 6)
        self.prompt = Label(font=theme.font(13, bold=True))
        self._effect, self._gift = Label(font=theme.font(12)), Label(colour=theme.MUTED, font=theme.font(12))
        self._buttons = {
            down: Button(side_chosen(down), partial(document.submit, ChooseCardSide(lay_down=down))).sized(
                12, 26
            )
            for down in (True, False)
        }
        words = column(self.prompt, self._effect, row(*self._buttons.values(), (self._gift, 1)), gap=4)
        self.setLayout(row(self.card, (words, 1), gap=10, margins=(10, 6, 10, 6)))

    def refresh(self) -> None:
        asked = waiting_choice(self._document.state)
        self.setVisible(asked is not None)
        if asked is None or (face := asked.card.face) is None:
            self.card.set_cards([])
            for label in (self.prompt, self._effect):
                label.clear()
            return
        who = self._document.state.get(Character, asked.who).name
        self.card.set_cards([Held(asked.card.id, card_picture(asked.card.pile, face), (word(face),))])
        self.prompt.setText(tr("{who} sees: “{face}”", who=who, face=word(face)))
        self._effect.setText(card_effect(face))
        self._gift.setText(f"{word(asked.gift)} · {tr('{count:# use|# uses} left', count=asked.uses)}")
        for down, button in self._buttons.items():
            button.set_look(Look.PRIMARY if down == asked.lay_down else Look.CHOSEN)
