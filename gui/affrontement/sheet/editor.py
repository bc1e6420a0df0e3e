"""A sheet to fill in freely, with no creation budget."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QBoxLayout

from gui.affrontement.menus import fill_further_specialities
from gui.affrontement.sheet.backgrounds import Backgrounds
from gui.affrontement.sheet.belongings import Belongings
from gui.affrontement.sheet.cards import defence_make_up, defence_sources
from gui.affrontement.sheet.ratings import editable_rating
from gui.characters.editor import Editor
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets import theme
from gui.widgets.button import Button, Look, Switch
from gui.widgets.dots import Rating
from gui.widgets.fields import ask_text
from gui.widgets.layout import column, row
from gui.widgets.menu import Menu
from gui.widgets.text import Heading, Label, tip
from model.affrontement.commands.sheet import SetMaxWillpower, SetSpeciality, SetState
from model.affrontement.rules.defence import defence_deck
from model.affrontement.state.fight import Scene
from model.affrontement.state.sheet import HIGHEST_WILLPOWER, Character, RuleState
from model.affrontement.state.traits import ABILITY_GROUPS, ATTRIBUTE_GROUPS, SPECIALITY_FROM, Group, Trait
from model.core.messages import say


class SheetEditor(Editor):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self.ratings: dict[Trait, Rating] = {}
        attributes, abilities = self._columns(ATTRIBUTE_GROUPS), self._columns(ABILITY_GROUPS)
        self.willpower = Rating(word(say("term.willpower")), HIGHEST_WILLPOWER)
        self.willpower.wanted.connect(self._set_willpower)
        self._derived = Label(colour=theme.INK, font=theme.font(13, bold=True))
        self._defence = Label(colour=theme.INK, font=theme.font(12))
        self._insensible = Switch(word(RuleState.INSENSIBLE), self._set_insensible, Look.PAPER_BARE)
        self._insensible.explained(word(say("about.insensible")))
        speciality = Button(tr("Specialities"), look=Look.PAPER, menu=self._fill_specialities)
        self._belongings = Belongings(document, editable=True)
        last_line = row((self.willpower, 1), (row(speciality, self._insensible, None), 1), gap=22)
        self._backgrounds = Backgrounds(document)
        aside = (self._derived, self._defence, self._belongings, self._backgrounds)
        self.lay_out((attributes, abilities, last_line), aside)

    def _columns(self, groups: dict[Group, tuple[Trait, ...]]) -> QBoxLayout:
        columns = row(gap=16)
        for group, traits in groups.items():
            for trait in traits:
                rating = self.ratings[trait] = editable_rating(self.document, trait, lambda: self.id)
                rating.setToolTip(tip(in_french(trait)))
                rating.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
                rating.customContextMenuRequested.connect(partial(self._ask_speciality, trait))
            columns.addLayout(column(Heading(word(group)), *map(self.ratings.get, traits), gap=1), 1)
        return columns

    def _set_willpower(self, value: int) -> None:
        self.document.submit(SetMaxWillpower(character=self.id, value=max(1, min(HIGHEST_WILLPOWER, value))))

    def _set_insensible(self, on: bool) -> None:
        self.document.submit(SetState(character=self.id, condition=RuleState.INSENSIBLE, on=on))

    def _ask_speciality(self, trait: Trait, _at: QPoint | None = None) -> None:
        character = self.document.state.get(Character, self.id)
        ask_text(
            self,
            tr("Speciality in {trait} (leave empty for none)", trait=word(trait)),
            lambda name: self.document.submit(SetSpeciality(character=character.id, trait=trait, name=name)),
            character.specialities.get(trait, ""),
        )

    def _fill_specialities(self, menu: Menu) -> None:
        character = self.document.state.get(Character, self.id)
        menu.heading(tr("A trait of {needed} or more may have one", needed=SPECIALITY_FROM))
        for trait in character.open_to_speciality:
            named = trait in character.specialities
            menu.item(f"{word(trait)}…", partial(self._ask_speciality, trait), ticked=named)
        fill_further_specialities(menu, self, self.document, character)

    def show_character(self, id: int) -> None:
        character = self.document.state.get(Character, id)
        for trait, rating in self.ratings.items():
            rating.note = character.speciality(trait) or ""
            rating.set_value(character.rating(trait))
        self.willpower.set_value(character.max_willpower)
        self._insensible.setChecked(RuleState.INSENSIBLE in character.states)
        vitality, endurance = character.vitality, character.max_endurance
        derived = tr("{vitality} HP · Endurance {endurance}", vitality=vitality, endurance=endurance)
        self._derived.setText(derived)
        self._derived.explain(tr("Hit points are Stamina + 4, and Endurance is Stamina × 3."))
        defence = defence_deck(Scene(self.document.state), character.id)
        self._defence.setText(defence_make_up(defence))
        self._defence.explain(*defence_sources(defence))
        self._belongings.show_character(character)
        self._backgrounds.show_character(character)
