"""The gestures of an Affrontement game master."""

from PySide6.QtCore import QPoint

from gui.text.language import tr
from gui.widgets.dots import Chip
from model.affrontement.state.cards import Pile
from model.affrontement.state.fight import Scene
from tests.support.affrontement.table import duel
from tests.support.window.driver import Driver


class GameMaster(Driver):
    def duel(self, apart=1, hero=None, pirate=None, **options):
        """Ysolde at (5, 5) and Pirate to the east, with 3 in every trait, at the first Annonce."""
        self.load(duel(apart, hero, pirate, **{"real_cards": False, **options})[0].state)

    @property
    def scene(self):
        return Scene(self.state)

    def sheet(self, name):
        return self.scene.character(self.id_of(name))

    def fighter(self, name):
        return self.scene.fighter(self.id_of(name))

    def wounds(self, name):
        """Their faces, with None for a card that lies face down."""
        return [card.shown for card in self.sheet(name).held(Pile.WOUNDS)]

    def row(self, name):
        return self.table.turn.rows[self.id_of(name)]

    def in_row(self, name, control):
        return self.find(control, self.row(name))

    def on_sheet(self, control):
        return self.find(control, self.table.sheet)

    def deck(self, name):
        return self.find(name, self.table.decks)

    @property
    def next_step(self):
        return self.table.turn.header.primary.accessibleName()

    def select(self, name):
        self.click(self.find(name, self.table.turn))

    def add_character(self, button, name, attributes, abilities=(), gear=()):
        """On the Characters screen. `attributes` is the nine digits, as on a paper sheet."""
        self.click(button)
        self.type(name)
        self.tab_to("Strength")
        self.type(attributes)
        for ability, dots in dict(abilities).items():
            self.click_cell(ability, dots - 1)
        for shelf, item in gear:
            self.choose("Add gear", shelf, item)

    def announce(self, name, *intention, target=None):
        self.choose(self.in_row(name, "Intention"), *intention)
        if target:
            self.choose(self.in_row(name, "Target"), target)

    def type_dice(self, name, dice):
        self.fill(self.in_row(name, tr("Dice thrown")), f"{dice}\n")

    def alone(self, *intention, dice):
        """Ysolde announces and rolls, while the pirate catches his breath."""
        self.announce("Ysolde", *intention)
        self.announce("Pirate", "Catch breath")
        self.press("Return")
        self.type(f"{dice}\n")

    def chips(self, name):
        return {chip.accessibleName(): chip.value for chip in self.widgets(self.row(name), Chip)}

    def add_success(self, name, use):
        chip = self.in_row(name, use)
        self.click(chip, QPoint(12, chip.height() // 2))

    @property
    def question(self):
        asked = self.table.turn.question
        return asked.prompt.text() if asked and asked.isVisible() else None

    def name_card(self, caption):
        hand = self.find("Which card came out?")
        self.click_cell(hand, [card.picture.caption for card in hand.cards].index(caption))
