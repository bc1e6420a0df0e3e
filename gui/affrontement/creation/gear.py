"""Gear, with what it does to the Défense deck and to Dextérité and Perception."""

from gui.affrontement.creation.step import SheetStep
from gui.affrontement.explain import card_effect, card_picture, gear_figures
from gui.cards.hand import Hand, Held
from gui.characters.creation.shelf import Shelf
from gui.characters.creation.step import Progress
from gui.document.document import CampaignDocument
from gui.text.language import percent, tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.layout import column, row
from gui.widgets.text import Heading, Label
from model.affrontement.commands.creation import ToggleGear
from model.affrontement.rules.defence import defence_of
from model.affrontement.state.cards import Defence, Pile
from model.affrontement.state.gear import Armoury, Slot
from model.affrontement.state.sheet import CAPPED, Character
from model.affrontement.state.traits import Trait
from model.campaign.apply import apply

CARD_WIDTH = 26
_APART = "   ·   "


def _change(before: object, after: object) -> str:
    return str(after) if before == after else f"{before} → {after}"


def _stops(defence: Defence) -> str:
    return percent(defence.stopping / len(defence))


def _cap(now: Character, then: Character, trait: Trait) -> str:
    usable, rating = _change(now.usable(trait), then.usable(trait)), now.rating(trait)
    return tr("{trait}: {usable} of {rating:# die|# dice}", trait=word(trait), usable=usable, rating=rating)


class GearStep(SheetStep):
    def __init__(self, document: CampaignDocument) -> None:
        advice = tr(
            "A weapon sets the Ability and the reach. Protection fills the Defence deck, but may cap dice."
        )
        super().__init__(document, tr("Gear"), advice)
        self._shelves = (Shelf(self, ToggleGear), Shelf(self, ToggleGear))
        self._cards = Hand(word(Pile.DEFENCE), CARD_WIDTH, gap=2)
        self.deck, self.caps = (Label(colour=theme.INK, font=theme.font(12, bold=True)) for _ in range(2))
        self._heading = Heading(tr("Defence"))
        shelves = row((self._shelves[0], 5), (self._shelves[1], 6), gap=14)
        self.setLayout(column((shelves, 1), self._heading, self._cards, self.deck, self.caps, gap=3))

    def refresh(self) -> None:
        armoury = self.document.state.get(Armoury)
        weapons = [(gear, f"{word(gear.ability)} · {gear_figures(gear)}") for gear in armoury.carried_weapons]
        protections = {word(slot): [(p, gear_figures(p)) for p in armoury.fitting(slot)] for slot in Slot}
        self._shelves[0].stock({tr("Weapons"): weapons})
        self._shelves[1].stock(protections)

        now = then = self.character
        if pointed := self._shelves[0].pointed or self._shelves[1].pointed:
            trying = ToggleGear(character=self.id, gear=pointed)
            then = apply(self.document.state, trying, forced=True).state.get(Character, self.id)
        for shelf in self._shelves:
            shelf.show_carried(now.gear_keys)
        before, after = defence_of(now), defence_of(then)
        faces = [face for face, count in after.by_face.items() for _ in range(count)]
        shown = ((card_picture(Pile.DEFENCE, face), (word(face), card_effect(face))) for face in faces)
        self._cards.set_cards([Held(n, picture, about) for n, (picture, about) in enumerate(shown)])
        self._heading.set_figure(tr("stops {share} of blows", share=_change(_stops(before), _stops(after))))
        counts = zip(before.by_face.values(), after.by_face.items(), strict=True)
        self.deck.setText(_APART.join(f"{word(face)} {_change(was, count)}" for was, (face, count) in counts))
        self.caps.setText(_APART.join(_cap(now, then, trait) for trait in CAPPED))
        capped = any(then.usable(trait) < then.rating(trait) for trait in CAPPED)
        self.caps.set_colour(theme.RED_INK if capped else theme.INK)

    def progress(self) -> Progress:
        return Progress(tr("{count:# item|# items}", count=len(self.character.equipment)))
