"""Historiques, the social weakness and the purse."""

from functools import partial

from gui.affrontement.creation.step import SheetStep
from gui.characters.creation.step import Progress, points_left, show_points
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look, Switch
from gui.widgets.fields import LineField
from gui.widgets.layout import column, row
from gui.widgets.text import Heading, Label, prose
from model.affrontement.commands.creation import RollPurse, SetWeakness
from model.affrontement.creation.budget import fortune
from model.affrontement.state.backgrounds import Background, Weakness
from model.core.messages import say


class BackgroundsStep(SheetStep):
    def __init__(self, document: CampaignDocument) -> None:
        advice = tr(
            "None of this is rolled in a fight. It says who the character can count on, and what they own."
        )
        super().__init__(document, tr("Background"), advice)
        self._heading = Heading(word(say("term.backgrounds")))
        self.ratings = {name: self.rating(name) for name in Background}
        self._weaknesses = {weakness: self._switch(weakness) for weakness in Weakness}
        self._typed = LineField(tr("Dice for the purse"), self._roll, tr("or type the dice or the total…"))
        self.purse = Label(colour=theme.INK, font=theme.font(13, bold=True), wrap=True)
        roll = Button(tr("Roll the purse"), self._roll, icon="dice", look=Look.INKED)
        right = column(
            Heading(tr("Social weakness")),
            prose(tr("The one way in which others most easily get their way with this character.")),
            column(*self._weaknesses.values(), gap=0),
            row(Heading(tr("Purse")), margins=(0, 12, 0, 0)),
            prose(tr("Ten d10 added up, times Charisma + Manipulation + Wits.")),
            roll,
            self._typed,
            self.purse,
            None,
            gap=6,
        )
        left = column(self._heading, *self.ratings.values(), None, gap=3)
        self.setLayout(row((left, 1), (right, 1), gap=28))

    def _switch(self, weakness: Weakness) -> Switch:
        name = tr("Weakness: {name}", name=word(weakness))
        return Switch(word(weakness), partial(self._choose, weakness), Look.PAPER_BARE, name)

    def _choose(self, weakness: Weakness, on: bool) -> None:
        self.document.submit(SetWeakness(character=self.id, weakness=weakness if on else None))

    def _roll(self, typed: str | None = None) -> None:
        if typed != "" and self.document.submit(RollPurse(character=self.id, typed=typed)):
            self._typed.clear()

    def refresh(self) -> None:
        character = self.character
        show_points(self._heading, self.budget.backgrounds_left)
        for name, rating in self.ratings.items():
            rating.set_value(character.background(name))
        for weakness, switch in self._weaknesses.items():
            switch.setChecked(weakness is character.weakness)
        lines = []
        if character.purse_roll is not None:
            total = tr("{count:# crown|# crowns}", count=character.crowns)
            lines.append(f"{character.purse_roll} × {character.purse_factor} = {total}")
        if fortune(character):
            lines.append(tr("Fortune is worth {count} crowns more.", count=fortune(character)))
        self.purse.setText("\n".join(lines))

    def progress(self) -> Progress:
        character, left = self.character, self.budget.backgrounds_left
        parts = [points_left(left)] if left else []
        parts += [tr("weakness")] * (character.weakness is None) + [tr("purse")] * (character.crowns is None)
        return Progress(" · ".join(parts) or "✓", left < 0)
