"""The list of steps, the open step, and the live sheet."""

from functools import partial

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from gui.characters.creation.review import ReviewStep
from gui.characters.creation.start import StartStep
from gui.characters.creation.step import Step
from gui.characters.creation.story import StoryStep
from gui.document.document import CampaignDocument
from gui.document.screens import screens
from gui.text.language import tr
from gui.text.wording import sentence
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.fields import hand_over_typing
from gui.widgets.layout import column, framed, row, scrolled
from gui.widgets.text import Label, prose
from gui.widgets.tile import Tile
from model.characters.creation import FinishDraft
from model.characters.gear_tables import GearTables
from model.core.options import Options
from model.core.state import BaseCharacter, Side
from model.fight.names import stem_of


class CreationScreen(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document, parts = document, screens(document.state.rules)
        self._start, self._review = StartStep(document), ReviewStep(document)
        self.steps: list[Step] = [self._start, *parts.steps(document), StoryStep(document), self._review]
        self._stack, self._tabs = QStackedLayout(), list[Tile]()
        self._title = Label(colour=theme.INK, font=theme.title_font(24))
        self._advice, self.lesson = prose(), Label(colour=theme.INK, font=theme.font(12), wrap=True)
        self.lesson.setMinimumHeight(34)
        for index, step in enumerate(self.steps):
            self._stack.addWidget(scrolled(column(step, margins=(0, 0, 4, 0))))
            self._tabs.append(Tile(step.title, partial(self.open_step, index), Look.BARE, 44))
            step.taught.connect(self.lesson.setText)
        self.breaches = Label(colour=theme.BAD_TEXT, font=theme.font(12), wrap=True)
        self._next = Button(do=self.confirm, look=Look.PRIMARY).sized(13, 34)
        leave = Button(tr("Finish later"), partial(self._document.go_to, "characters"), look=Look.QUIET)
        leave.explained(tr("The draft is saved, and waits in Characters."))
        remarks = scrolled(column(self.breaches, None, margins=(10, 6, 4, 0)))
        listing = framed(column(*self._tabs, (remarks, 1), leave, gap=1, margins=theme.GAP), "panel")
        listing.setFixedWidth(218)
        foot = row((framed(row(self.lesson, margins=(10, 3, 10, 3)), "inset"), 1), self._next, gap=12)
        page = column(
            column(self._title, self._advice, gap=0), (self._stack, 1), foot, gap=10, margins=(20, 10, 16, 12)
        )
        self.sheet = parts.sheet(document, False)
        self.sheet.setFixedWidth(theme.SHEET_WIDTH)
        self.setLayout(row(listing, (framed(page, "paper"), 1), self.sheet, margins=theme.GAP))
        document.watch(self, self._refresh, document.is_selected, Side, Options, GearTables)
        document.selection_changed.connect(self._refresh)
        self.open_step(0)

    @property
    def place(self) -> int:
        return self._stack.currentIndex()

    def open_step(self, index: int) -> None:
        hand_over_typing(self.window())
        self.setFocus()  # or Qt would hand it to the first control of the step
        self._stack.setCurrentIndex(max(0, min(len(self.steps) - 1, index)))
        self._title.setText(self.steps[self.place].title)
        self._advice.setText(self.steps[self.place].advice)
        self.lesson.setText(self.steps[self.place].invitation)
        self._refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The first thing to type is the name, while there is none."""
        name = self._start.identity.name
        if self.place == 0 and stem_of(name.text()) == tr("Nameless"):
            name.setFocus()
            name.selectAll()

    def confirm(self) -> None:
        if self.steps[self.place] is self._review:
            self._document.submit(FinishDraft(character=self._review.id))
        else:
            self.open_step(self.place + 1)

    def _refresh(self) -> None:
        character = self._document.state.find(BaseCharacter, self._document.selected)
        if character is None or not character.drafting:
            self._document.go_to("characters")
            return
        for index, (step, tab) in enumerate(zip(self.steps, self._tabs, strict=True)):
            step.id = character.id
            tab.detailed(*step.progress()).set_look(Look.CHOSEN if index == self.place else Look.BARE)
        self.steps[self.place].refresh()
        breaches, last = self._review.findings()[0], self.steps[self.place] is self._review
        self.breaches.setText("" if last else "\n\n".join(map(sentence, breaches)))
        text = (tr("Accept and finish") if breaches else tr("Finish")) if last else tr("Next step")
        self._next.set_label(f"{text}  ⏎")
        self._next.setAccessibleName(text)
