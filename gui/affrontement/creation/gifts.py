"""Specialities and gifts."""

from functools import partial

from gui.affrontement.creation.step import SheetStep
from gui.affrontement.explain import about
from gui.affrontement.menus import fill_further_specialities
from gui.characters.creation.step import Progress
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.dots import Rating
from gui.widgets.fields import LineField
from gui.widgets.layout import clear, column, row
from gui.widgets.menu import Menu
from gui.widgets.text import Heading, Label, prose, tip
from model.affrontement.commands.sheet import SetGift, SetSpeciality
from model.affrontement.rules.gifts import REQUIREMENTS, gift_refusals, needs_of
from model.affrontement.state.traits import HIGHEST, SPECIALITY_FROM, Gift, Trait
from model.core.texts import NAME_LIMIT


class GiftsStep(SheetStep):
    def __init__(self, document: CampaignDocument) -> None:
        advice = tr("Both are optional and cost no points. A gift needs its Ability at 5.")
        super().__init__(document, tr("Specialities and gifts"), advice)
        self._specialities = column(gap=4)
        self._fields: dict[Trait, LineField] = {}
        self._none = prose(tr("No trait is high enough yet."))
        self._more = Button(word(Gift.SPECIALIST), look=Look.PAPER, menu=self._fill_further)
        self.gifts = {gift: Rating(word(gift), REQUIREMENTS[gift].times) for gift in Gift}
        for gift, rating in self.gifts.items():
            rating.wanted.connect(partial(self._take, gift))
            self.teach(rating, f"{word(gift)} · {about(gift)}")
        help_text = tr(
            "With a trait of {needed} or more, name what it is best at. On such rolls, 10s explode.",
            needed=SPECIALITY_FROM,
        )
        left = column(
            Heading(tr("Specialities")), prose(help_text), self._none, self._specialities, self._more, None
        )
        right = column(Heading(tr("Gifts")), *self.gifts.values(), None, gap=1)
        self.setLayout(row((left, 4), (right, 5), gap=24))

    def _fill_further(self, menu: Menu) -> None:
        fill_further_specialities(menu, self, self.document, self.character)

    def _take(self, gift: Gift, rank: int) -> None:
        self.document.submit(SetGift(character=self.id, gift=gift, rank=min(REQUIREMENTS[gift].times, rank)))

    def _name(self, trait: Trait, name: str) -> None:
        self.document.submit(SetSpeciality(character=self.id, trait=trait, name=name))

    def _list(self, traits: list[Trait]) -> None:
        clear(self._specialities)
        self._fields = {}
        for trait in traits:
            name = tr("Speciality in {trait}", trait=word(trait))
            field = self._fields[trait] = LineField(name, partial(self._name, trait))
            field.setMaxLength(NAME_LIMIT)
            label = Label(word(trait), theme.INK, theme.font(12, bold=True))
            self._specialities.addLayout(column(label, field, gap=1))

    def refresh(self) -> None:
        character = self.character
        traits = character.open_to_speciality
        if traits != list(self._fields):
            self._list(traits)
        self._none.setVisible(not traits)
        self._more.setVisible(any(character.rating(trait) == HIGHEST for trait in character.specialities))
        for trait, field in self._fields.items():
            field.show_text(character.specialities.get(trait, ""))
        for gift, rating in self.gifts.items():
            unmet = next(gift_refusals(character, gift, 1), None)
            rating.note = f"{word(needs_of(gift))} {HIGHEST}" if unmet else tr("available")
            rating.setToolTip(tip(about(gift), word(unmet) if unmet else "", in_french(gift)))
            rating.setFont(theme.font(13, bold=not unmet))
            rating.set_value(character.rank(gift))

    def progress(self) -> Progress:
        character = self.character
        return Progress(
            tr(
                "{specialities:# speciality|# specialities} · {gifts:# gift|# gifts}",
                specialities=len(character.every_speciality),
                gifts=len(character.gifts),
            )
        )
