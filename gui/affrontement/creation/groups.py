"""Attributes or Abilities: three groups to rank, and their points to spread."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout

from gui.affrontement.creation.step import SheetStep, lesson
from gui.characters.creation.step import Progress, points_left, show_points
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets.button import Button, Look
from gui.widgets.dots import Rating
from gui.widgets.layout import chain_tab_stops, column, row
from gui.widgets.text import Heading, prose, tip
from model.affrontement.commands.creation import RankGroup
from model.affrontement.creation.budget import allotments
from model.affrontement.state.traits import ATTRIBUTES, Group, Trait
from model.core.messages import say


class GroupsStep(SheetStep):
    def __init__(
        self, document: CampaignDocument, title: str, advice: str, groups: Mapping[Group, tuple[Trait, ...]]
    ) -> None:
        super().__init__(document, title, advice)
        self._headings = {group: Heading(word(group)) for group in groups}
        self._ranks: dict[tuple[Group, int], Button] = {}
        self.ratings: dict[Trait, Rating] = {}
        self._bonus = Heading(word(say("term.bonus")))
        columns = row(*((self._column(group, traits), 1) for group, traits in groups.items()), gap=16)
        self.setLayout(column(columns, self._bonus, None, gap=14))
        chain_tab_stops([*self._ranks.values(), *self.ratings.values()])

    def _column(self, group: Group, traits: tuple[Trait, ...]) -> QBoxLayout:
        ranks, dots = row(gap=3), column(gap=1)
        for rank, points in enumerate(allotments(group)):
            name = tr("{group}: {count} points", group=word(group), count=points)
            button = Button(str(points), partial(self._rank, group, rank), name=name)
            self._ranks[group, points] = button
            ranks.addWidget(button.sized(13, 25))
            self.teach(
                button, tr("The points of this group. It changes places with the group that had them.")
            )
        for trait in traits:
            rating = self.ratings[trait] = self.rating(trait)
            rating.setToolTip(tip(lesson(trait), in_french(trait)))
            dots.addWidget(rating)
            if trait in ATTRIBUTES:
                text = prose(lesson(trait))
                text.setMinimumHeight(62)
                text.setAlignment(Qt.AlignmentFlag.AlignTop)
                dots.addLayout(row(text, margins=(4, 0, 0, 0)))
        return column(self._headings[group], ranks, dots, None, gap=6)

    def _rank(self, group: Group, rank: int) -> None:
        self.document.submit(RankGroup(character=self.id, group=group, rank=rank))

    def refresh(self) -> None:
        budget = self.budget
        for group, heading in self._headings.items():
            bonus = budget.bonus_spent_on(group)
            spent = [tr("bonus {count}", count=bonus)] if bonus else []
            heading.set_figure(" · ".join([points_left(budget.left(group)), *spent]))
        for (group, points), button in self._ranks.items():
            button.set_look(Look.INKED if points == budget.allotment(group) else Look.PAPER)
        for trait, rating in self.ratings.items():
            rating.set_value(budget.character.rating(trait))
        show_points(self._bonus, budget.bonus_left)

    def progress(self) -> Progress:
        left = [self.budget.left(group) for group in self._headings]
        return Progress(tr("{points} left", points=" + ".join(map(str, left))) if any(left) else "✓")
