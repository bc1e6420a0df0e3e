"""The bonus points: Volonté, and one more dot on any trait."""

from collections.abc import Mapping

from PySide6.QtWidgets import QBoxLayout

from gui.affrontement.creation.step import SheetStep
from gui.characters.creation.step import Progress, points_left, show_points
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets.dots import Rating
from gui.widgets.layout import column, row
from gui.widgets.text import Heading, prose
from model.affrontement.commands.sheet import SetMaxWillpower
from model.affrontement.creation.budget import ABILITY_PRICE, ATTRIBUTE_PRICE, BONUS_POINTS
from model.affrontement.state.sheet import HIGHEST_WILLPOWER, LOWEST_WILLPOWER
from model.affrontement.state.traits import ABILITY_GROUPS, ATTRIBUTE_GROUPS, Group, Trait
from model.core.messages import say


class BonusStep(SheetStep):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(
            document,
            word(say("term.bonus")),
            tr(
                "{count} points, for Willpower and for any dot past a group’s own points. An Ability’s "
                "fourth and fifth dots come only from here.",
                count=BONUS_POINTS,
            ),
        )
        self._heading, self._spent = Heading(word(say("term.bonus"))), prose()
        self.willpower = Rating(word(say("term.willpower")), HIGHEST_WILLPOWER)
        self.willpower.wanted.connect(self._set_willpower)
        self.teach(self.willpower, tr("How many Disturbances can be borne. A point spent buys one success."))
        self.ratings = {trait: self.rating(trait) for trait in Trait}
        for rating in self.ratings.values():
            rating.setFixedHeight(23)
        self.setLayout(
            column(
                self._heading,
                self._spent,
                self._priced(word(say("term.willpower")), 1),
                row((self.willpower, 1), None),
                self._priced(tr("Attributes"), ATTRIBUTE_PRICE),
                self._columns(ATTRIBUTE_GROUPS),
                self._priced(tr("Abilities"), ABILITY_PRICE),
                self._columns(ABILITY_GROUPS),
                None,
                gap=4,
            )
        )

    def _priced(self, title: str, price: int) -> Heading:
        heading = Heading(title)
        heading.set_figure(tr("{count:# point|# points} a dot", count=price))
        return heading

    def _columns(self, groups: Mapping[Group, tuple[Trait, ...]]) -> QBoxLayout:
        columns = (column(*map(self.ratings.get, traits), gap=0) for traits in groups.values())
        return row(*((each, 1) for each in columns), gap=16)

    def _set_willpower(self, value: int) -> None:
        value = max(LOWEST_WILLPOWER, min(HIGHEST_WILLPOWER, value))
        self.document.submit(SetMaxWillpower(character=self.id, value=value))

    def refresh(self) -> None:
        budget = self.budget
        show_points(self._heading, budget.bonus_left)
        spent = " · ".join(f"{word(step.label)} {step.value}" for step in budget.bonus_terms)
        self._spent.setText(spent or tr("None spent yet. A group’s own points always go first."))
        self.willpower.set_value(budget.character.max_willpower)
        for trait, rating in self.ratings.items():
            rating.set_value(budget.character.rating(trait))

    def progress(self) -> Progress:
        return Progress(points_left(self.budget.bonus_left), self.budget.bonus_left < 0)
