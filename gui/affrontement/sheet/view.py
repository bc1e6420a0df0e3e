"""The selected character's sheet, as it lies beside the board."""

from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy

from gui import theme
from gui.affrontement.menus import fill_character, fill_conditions
from gui.affrontement.sheet.belongings import Belongings
from gui.affrontement.sheet.cards import HeldCards
from gui.affrontement.sheet.gauges import Gauges
from gui.affrontement.sheet.part import SheetPart
from gui.affrontement.sheet.pool_bar import PoolBar
from gui.affrontement.sheet.traits import Traits
from gui.affrontement.states import Shown, states_of
from gui.campaign_view import go_to
from gui.document import CampaignDocument
from gui.identity import Portrait
from gui.language import tr
from gui.widgets.avatar import likeness
from gui.widgets.button import Button, Look
from gui.widgets.fields import NotesField
from gui.widgets.layout import Flow, column, framed, row, scrolled
from gui.widgets.menu import Menu
from gui.widgets.text import CENTRE, Label
from model.affrontement.commands.sheet import SetCondition
from model.affrontement.fight import Fight, Fighter
from model.affrontement.options import HouseRules
from model.affrontement.sheet import Character
from model.board.grid import Token
from model.campaign import Side
from model.campaign_commands import Describe

LONG_NAME = 18


class Header(SheetPart):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self._portrait = Portrait(document, 44)
        self.name = Label(colour=theme.INK)
        self._concept = Label(colour=theme.INK_SOFT, font=theme.font(12))
        self.states = Flow(gap=3, line_height=20)
        self._shown: tuple[int, list[Shown]] | None = None
        more = Button(
            icon="more", look=Look.PAPER_QUIET, name=tr("More for this character"), menu=self._fill_menu
        )
        titles = column(None, self.name, self._concept, None, gap=0)
        self.setLayout(column(row(self._portrait, (titles, 1), more, gap=6), self.states, gap=3))

    def _fill_menu(self, menu: Menu) -> None:
        fill_character(menu, self.document, self.character.id)
        menu.item(tr("Edit the sheet"), partial(go_to, self, "characters"))

    def _stamp(self, state: Shown) -> Button:
        id, submit = self.character.id, self.document.submit
        if state.condition is None:
            menu = partial(fill_conditions, document=self.document, id=id)
            return (
                Button(
                    state.name,
                    icon=state.icon,
                    look=Look.STAMP if state.icon == "out" else Look.PAPER,
                    menu=menu,
                )
                .sized(11, 20)
                .explained(*state.about)
            )
        lift = partial(submit, SetCondition(character=id, condition=state.condition, on=False))
        button = Button(state.name, lift, icon=state.icon, look=Look.STAMP)
        return button.sized(11, 20).explained(*state.about, tr("Click to lift it."))

    def refresh(self) -> None:
        character, states = self.character, states_of(self.scene, self.character.id)
        self._portrait.avatar.show_likeness(likeness(self.document, character.id))
        self.name.setFont(theme.title_font(22 if len(character.name) < LONG_NAME else 16))
        self.name.setText(character.name)
        self.name.setFixedHeight(26)
        side = self.document.state.get(Side, character.side).name
        self._concept.setText(" · ".join(filter(None, (character.concept, side))))
        if (character.id, states) != self._shown:
            self._shown = (character.id, states)
            self.states.set_widgets([self._stamp(state) for state in states])
            self.states.setVisible(bool(states))


class SheetView(QFrame):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self.setObjectName("paper")
        self._document = document
        self.header, self.gauges, self.cards = Header(document), Gauges(document), HeldCards(document)
        self.traits, self.belongings, self.pool = Traits(document), Belongings(document), PoolBar(document)
        self.notes = NotesField(
            tr("Notes"), lambda id, text: document.submit(Describe(character=id, notes=text))
        )
        self.notes.setMinimumHeight(34)
        self.notes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.traits.picked.connect(self.pool.pick)
        self.pool.traits_changed.connect(self.traits.show_pool)
        body = column(
            self.gauges,
            self.cards,
            self.traits,
            self.belongings,
            (self.notes, 1),
            gap=5,
            margins=(12, 0, 10, 0),
        )
        self.scroller = scrolled(body)
        top, foot = row(self.header, margins=(10, 0, 6, 0)), row(self.pool, margins=(10, 0, 10, 0))
        self._filled = framed(column(top, (self.scroller, 1), foot, gap=5, margins=(0, 8, 2, 10)))
        self._blank = Label(tr("The selected character’s sheet lies here."), theme.INK_SOFT, wrap=True)
        self._blank.setAlignment(CENTRE)
        self.setLayout(column(self._filled, self._blank))
        document.watch(
            self,
            self._refresh,
            document.is_selected,
            Side,
            HouseRules,
            Fight,
            Fighter,
            Token,
            self._is_target,
        )
        document.selection_changed.connect(self._refresh)
        self._refresh()

    def _is_target(self, key: tuple[str, int]) -> bool:
        """The pool shown depends on the target's state."""
        fighter = self._document.state.find(Fighter, self._document.selected)
        return fighter is not None and key[1] in (fighter.announcement.target, fighter.holds)

    def _refresh(self) -> None:
        character = self._document.state.find(Character, self._document.selected)
        self._filled.setVisible(character is not None)
        self._blank.setVisible(character is None)
        if character:
            for part in (self.header, self.gauges, self.cards, self.traits, self.belongings, self.pool):
                part.show_character(character)
            self.notes.show_text(character.id, character.notes)
