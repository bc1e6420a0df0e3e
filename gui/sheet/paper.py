"""What a sheet on the table has under any ruleset: the paper, the heading, the states and the notes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy, QWidget

from gui.document.document import CampaignDocument
from gui.document.likeness import likeness
from gui.sheet.identity import Portrait
from gui.sheet.inventory import Inventory
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.fields import NotesField
from gui.widgets.layout import Flow, Part, chain_tab_stops, column, framed, row, scrolled, tab_stops
from gui.widgets.menu import Menu
from gui.widgets.text import CENTRE, Heading, Label, prose
from model import Command
from model.board.areas import LastingArea
from model.core.state import BaseCharacter, Side

WIDE_PAGE, PLAY_WIDTH = 1400, 1080
LONG_NAME = 18


class Stamp(NamedTuple):
    """Something that affects a character for now. It shows on the sheet, and as a badge on the token."""

    icon: str
    name: str
    about: tuple[str, ...] = ()
    grave: bool = False
    lift: Command | None = None


def _describe(document: CampaignDocument, id: int, **texts: str) -> None:
    from model.campaign.commands import Describe

    document.submit(Describe(character=id, **texts))


def notes_field(document: CampaignDocument) -> NotesField:
    return NotesField(tr("Notes"), lambda id, text: _describe(document, id, notes=text))


def backstory_field(document: CampaignDocument) -> NotesField:
    return NotesField(tr("Backstory"), lambda id, text: _describe(document, id, backstory=text))


class Header(QWidget):
    def __init__(
        self, document: CampaignDocument, fill_menu: Callable[[Menu, CampaignDocument, int], None]
    ) -> None:
        super().__init__()
        self._document, self._fill_own_menu = document, fill_menu
        self._portrait = Portrait(document, 44)
        self.name = Label(colour=theme.INK, font=theme.title_font(22))
        self.name.setFixedHeight(self.name.fontMetrics().height())
        self._concept = Label(colour=theme.INK_SOFT, font=theme.font(12))
        self.states = Flow(gap=3, line_height=20)
        self._stamps: Sequence[Stamp] | None = None
        more = Button(
            icon="more", look=Look.PAPER_QUIET, name=tr("More for this character"), menu=self._fill_menu
        )
        titles = column(None, row((self.name, 1), more.sized(12, 24)), self._concept, None, gap=0)
        self.setLayout(row(self._portrait, (titles, 1), gap=6))

    def _fill_menu(self, menu: Menu) -> None:
        if self._document.selected is not None:
            self._fill_own_menu(menu, self._document, self._document.selected)
            menu.item(tr("Edit the sheet"), partial(self._document.go_to, "editor"))

    def _button(self, stamp: Stamp) -> Button:
        look = Look.STAMP if stamp.grave else Look.PAPER
        if stamp.lift is None:
            return Button(stamp.name, icon=stamp.icon, look=look, menu=self._fill_menu).explained(
                *stamp.about
            )
        lift = partial(self._document.submit, stamp.lift)
        return Button(stamp.name, lift, icon=stamp.icon, look=look).explained(
            *stamp.about, tr("Click to lift it.")
        )

    def show_character(self, character: BaseCharacter, stamps: Sequence[Stamp], subtitle: str = "") -> None:
        self._portrait.avatar.show_likeness(likeness(self._document, character.id))
        self.name.setFont(theme.title_font(22 if len(character.name) < LONG_NAME else 16))
        self.name.setText(character.name)
        about = " · ".join(
            filter(None, (character.concept, self._document.state.get(Side, character.side).name))
        )
        self._concept.setText(subtitle or about)
        self._concept.explain(*(subtitle, about) if subtitle else ())
        if stamps != self._stamps:
            self._stamps = stamps
            self.states.set_widgets([self._button(stamp).sized(11, 20) for stamp in stamps])
            self.states.setVisible(bool(stamps))


class PaperSheet(QFrame):
    """Shows the selected character. A ruleset's sheet extends it, and hands its own parts to `lay_out`."""

    def __init__(
        self,
        document: CampaignDocument,
        fill_menu: Callable[[Menu, CampaignDocument, int], None],
        spread: bool,
    ) -> None:
        super().__init__()
        self.setObjectName("paper")
        self.document = document
        self.inventory = Inventory(document)
        self.backstory = backstory_field(document) if spread else None
        self.header = Header(document, fill_menu)
        self.notes = notes_field(document)
        self.notes.setMinimumHeight(34)
        self.notes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)

    def _in_a_strip(self, parts: Sequence[QWidget], foot: Part) -> QBoxLayout:
        self.scroller = scrolled(
            column(*parts, self.inventory, (self.notes, 1), gap=5, margins=(12, 0, 10, 0))
        )
        top = row(self.header, margins=(10, 0, 6, 0))
        # At the top, a state that comes or goes would shift the boxes from under the pointer.
        bottom = column(self.header.states, foot, gap=5, margins=(10, 0, 10, 0))
        return column(top, (self.scroller, 1), bottom, gap=5, margins=(0, 8, 2, 10))

    def _over_a_page(self, columns: Sequence[Sequence[Part]], backstory: QWidget) -> QBoxLayout:
        for field in (backstory, self.notes):
            field.setMinimumHeight(90)
            field.setFont(theme.font(14))
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._play = row(*((column(*parts, None, gap=12), 1) for parts in columns), gap=26)
        story = (
            column(Heading(tr("Backstory")), (backstory, 1)),
            column(Heading(tr("Notes")), (self.notes, 1)),
        )
        self._story = row(*((part, 1) for part in story), gap=26)
        self._page = column(self._play, (self._story, 1), gap=20, margins=(20, 6, 18, 0))
        self.scroller = scrolled(self._page)
        return column(row(self.header, margins=(18, 0, 14, 0)), (self.scroller, 1), margins=(0, 14, 2, 18))

    def lay_out(self, gauges: Sequence[QWidget], traits: QWidget, gear: QWidget, foot: Part) -> None:
        self._rest = prose()
        if self.backstory:
            columns = ((*gauges, self.header.states), (traits, foot, self._rest), (gear, self.inventory))
            self._filled = framed(self._over_a_page(columns, self.backstory))
        else:
            self._filled = framed(self._in_a_strip((*gauges, traits, gear), foot))
        self._blank = Label(tr("The selected character’s sheet lies here."), theme.INK_SOFT, wrap=True)
        self._blank.setAlignment(CENTRE)
        self.setLayout(column(self._filled, self._blank))
        self.document.selection_changed.connect(self.refresh)
        self.document.watch(self, self.refresh, LastingArea)
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a large window the story takes a column, so that no dot is far from its name."""
        if self.backstory:
            across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
            wide = self.width() > WIDE_PAGE
            self._page.setDirection(across if wide else down)
            self._story.setDirection(down if wide else across)
            self._page.setStretch(0, PLAY_WIDTH if wide else 0)
            self._page.setStretch(1, max(1, self.width() - PLAY_WIDTH))

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Skills and gear are made anew for each character, which would put them last."""
        chain_tab_stops(tab_stops(self))
        return super().focusNextPrevChild(forward)

    def other_facts(self, id: int) -> list[str]:
        """What only the whole page has room for."""
        return [self.document.state.get(BaseCharacter, id).concept]

    def show_parts(self, id: int) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        character = self.document.state.find(BaseCharacter, self.document.selected)
        self._filled.setVisible(character is not None)
        self._blank.setVisible(character is None)
        if character:
            self.show_parts(character.id)
            self.inventory.show_character(character)
            self.notes.show_text(character.id, character.notes)
            if self.backstory:
                self.backstory.show_text(character.id, character.backstory)
                left = tr("{count:# point|# points} of experience to spend", count=character.experience)
                self._rest.setText("\n".join(filter(None, (*self.other_facts(character.id), left))))
