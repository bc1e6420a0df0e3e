"""The three decks beside the board."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.affrontement.explain import card_picture
from gui.affrontement.menus import fill_faces
from gui.affrontement.sheet.cards import defence_make_up
from gui.cards.deck import DeckView
from gui.document.document import CampaignDocument
from gui.document.selection import Selection
from gui.sheet.roster_menus import open_harm
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets.button import Look, Switch
from gui.widgets.layout import column, row
from gui.widgets.menu import Menu
from model.affrontement.commands.gear import RepairAll
from model.affrontement.rules.defence import defence_deck
from model.affrontement.state.cards import HELD_PILES, Decks, Pile
from model.affrontement.state.fight import Scene
from model.affrontement.state.options import HouseRules
from model.core.messages import say


class DecksPanel(QWidget):
    """The Défense deck shown is the selected character's."""

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self.views = {pile: DeckView(pile.value, word(pile), partial(self._fill_menu, pile)) for pile in Pile}
        self.real_cards = Switch(tr("We draw real cards"), self._use_real_cards, Look.QUIET)
        self.real_cards.sized(12, 22).explained(word(say("about.real_cards")))
        self.setLayout(column(row(*self.views.values(), gap=2), self.real_cards, gap=2))
        document.watch(self, self._refresh, Decks, HouseRules, document.is_selected)
        document.selection_changed.connect(self._refresh)
        self._refresh()

    def _use_real_cards(self, on: bool) -> None:
        from model.campaign.commands import SetOption

        self._document.submit(SetOption(name="real_cards", value=on))

    def _fill_menu(self, pile: Pile, menu: Menu) -> None:
        from model.affrontement.commands.cards import DealCard, ResetDeck, ShuffleDiscards

        if pile is Pile.DEFENCE:
            self._fill_defence(menu)
            return
        document, id = self._document, self._document.selected
        if id is not None:
            deal = DealCard(character=id, pile=pile)
            menu.heading(tr("For {who}", who=Scene(document.state).name(id)))
            menu.item(tr("Deal face down"), partial(document.submit, deal))
            menu.item(tr("Deal face up"), partial(document.submit, deal.but(face_up=True)))
            fill_faces(menu.sub(tr("Deal a named card")), document, pile, deal)
            menu.addSeparator()
        menu.item(tr("Shuffle the discards back in"), partial(document.submit, ShuffleDiscards(pile=pile)))
        menu.item(tr("Reset, recalling the cards dealt"), partial(document.submit, ResetDeck(pile=pile)))

    def _fill_defence(self, menu: Menu) -> None:
        document, id = self._document, self._document.selected
        if id is not None:
            menu.heading(tr("For {who}", who=Scene(document.state).name(id)))
            menu.item(tr("A fall, a fire…"), partial(open_harm, self, Selection.around(document, id)))
            menu.item(tr("Repair all gear"), partial(document.submit, RepairAll(character=id)))

    def _refresh(self) -> None:
        scene, id = Scene(self._document.state), self._document.selected
        self.real_cards.setChecked(scene.rules.real_cards)
        for pile in HELD_PILES:
            deck = scene.state.get(Decks).of(pile)
            counts = tr("{left} in the deck, {discarded} discarded", left=deck.size, discarded=deck.discarded)
            top = card_picture(pile, deck.top_discard)
            self.views[pile].show_counts(deck.size, deck.discarded, top, counts, in_french(pile))
        if id is None:
            self.views[Pile.DEFENCE].show_counts(0, 0, None)
            return
        defence = defence_deck(scene, id)
        about = (tr("For {who}", who=scene.name(id)), defence_make_up(defence), in_french(Pile.DEFENCE))
        top = card_picture(Pile.DEFENCE, "wear")
        self.views[Pile.DEFENCE].show_counts(len(defence), defence.worn, top, *about)
