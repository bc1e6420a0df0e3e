"""The Matériel screen: weapons and armour, with every figure open to change."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from gui import theme
from gui.document import CampaignDocument
from gui.language import tr
from gui.roster_menus import give_button
from gui.widgets.columns import Columns, cell, gear_name
from gui.widgets.fields import NumberField
from gui.widgets.layout import column, framed, row, scrolled
from gui.widgets.text import Heading, Label
from gui.wording import word
from model.garde.commands.armoury import EditGear
from model.garde.commands.gear import Equip
from model.garde.degrees import HIGHEST
from model.garde.gear import LONGEST_REACH, Armour, Armoury, Score, Weapon
from model.garde.sheet import Character
from model.garde.skills import skill_term
from model.messages import say

_SPANS = {"inertia": (1, HIGHEST), "handling": (-HIGHEST, HIGHEST), "reach": (1, LONGEST_REACH)}


class GearScreen(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self._fields: dict[tuple[str, str], NumberField] = {}
        armoury = document.state.get(Armoury)
        weapon_figures = (
            {score.value: word(score) for score in Score}
            | self._named("inertia", "handling")
            | {"reach": tr("Reach")}
        )
        weapons = self._table(armoury.weapons, weapon_figures)
        armours = self._table(armoury.armours, self._named("resistance", "padding", "inertia"))
        note = tr(
            "The source post gives the dagger’s figures, and the Inertia of the two-handed axe, of full "
            "plate and "
            "of no armour. The others are ours, and you can change any for this campaign."
        )
        page = column(
            Heading(tr("Weapons"), on_paper=False),
            weapons,
            Heading(tr("Armours"), on_paper=False),
            row((armours, 3), None),
            Label(note, theme.MUTED, theme.font(12), wrap=True),
            None,
            gap=14,
        )
        self.setLayout(row(framed(column(scrolled(page), margins=16), "panel"), margins=theme.GAP))
        document.watch(self, self._refresh, Armoury)
        self._refresh()

    def _named(self, *figures: str) -> dict[str, str]:
        return {figure: word(say(f"term.{figure}")) for figure in figures}

    def _table(self, shelf: Mapping[str, Weapon] | Mapping[str, Armour], figures: dict[str, str]) -> Columns:
        table = Columns(("", "", *figures.values(), ""), (3, 2, *[2] * len(figures), 0))
        for key, gear in shelf.items():
            for figure, title in figures.items():
                name, unit = f"{word(gear.name.message)}, {title}", "m" if figure == "reach" else ""
                self._fields[key, figure] = NumberField(
                    name, _SPANS.get(figure, (0, HIGHEST)), partial(self._edit, key, figure), unit
                )
            skill = cell(word(skill_term(gear.skill)) if isinstance(gear, Weapon) else "", theme.MUTED)
            fields = (framed(row(self._fields[key, figure])) for figure in figures)
            give = give_button(
                self._document, gear, partial(self._equipping, key), partial(self._carries, key)
            )
            table.add_line(gear_name(gear), skill, *fields, give)
        return table

    def _equipping(self, key: str, id: int) -> Equip:
        return Equip(character=id, gear=key)

    def _carries(self, key: str, id: int) -> bool:
        character = self._document.state.get(Character, id)
        return key in (*character.weapons, character.in_hand, character.armour)

    def _gear(self, key: str) -> Weapon | Armour:
        armoury = self._document.state.get(Armoury)
        return armoury.weapons.get(key) or armoury.armours[key]

    def _edit(self, key: str, figure: str, value: int) -> None:
        self._document.submit(EditGear(gear=self._gear(key).but(**{figure: value})))

    def _refresh(self) -> None:
        for (key, figure), field in self._fields.items():
            field.show_value(getattr(self._gear(key), figure))
