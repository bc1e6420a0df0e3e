"""The figures of a weapon and of an armour."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout

from gui.garde.gear.matchups import Matchups
from gui.gear.catalogue import Catalogue, Form
from gui.gear.figures import GearRating, Stepper, glossed, labelled, two_columns
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets.button import Button, Look, Switch
from gui.widgets.fields import ask_text
from gui.widgets.layout import column, row
from gui.widgets.menu import Menu
from gui.widgets.text import prose
from model.core.messages import say
from model.garde.commands.armoury import NameWeaponSkill, campaign_skills
from model.garde.state.degrees import HIGHEST
from model.garde.state.gear import LONGEST_REACH, Armour, Armoury, Score, Weapon
from model.garde.state.skills import skill_term

Item = Weapon | Armour


def figure_name(figure: str) -> str:
    return word(Score(figure)) if figure in tuple(Score) else word(say(f"term.{figure}"))


class _Rated(Form[Item]):
    """Figures in degrees, beside what they come to against the campaign's other gear."""

    def __init__(self, catalogue: Catalogue[Item], key: str) -> None:
        super().__init__(catalogue, key)
        self._dots: dict[str, GearRating] = {}
        self._matchups = Matchups()

    def _figure(self, figure: str) -> GearRating:
        span = (1 if figure == "inertia" else 0, HIGHEST)
        self._dots[figure] = GearRating(figure_name(figure), span, partial(self.set, figure))
        return self._dots[figure]

    def _lay_out(self, figures: QBoxLayout) -> None:
        note = tr(
            "The source post gives the dagger’s figures, and the Inertia of the two-handed axe, of full "
            "plate and of no armour. The others are ours, and you can change any for this campaign."
        )
        self.setLayout(two_columns(figures, column(self._matchups, prose(note), gap=12, margins=12)))

    def show_gear(self, gear: Item) -> None:
        for figure, dots in self._dots.items():
            dots.show_value(getattr(gear, figure), str(getattr(gear, figure)))
        armoury = self.catalogue.document.state.get(Armoury)
        if isinstance(gear, Weapon):
            self._matchups.show_weapon(gear, armoury.armours.values())
        else:
            self._matchups.show_armour(gear, armoury.weapons.values())


class WeaponForm(_Rated):
    def __init__(self, catalogue: Catalogue[Item], weapon: Weapon) -> None:
        super().__init__(catalogue, weapon.key)
        self._weapon = weapon
        self._skill = Button(look=Look.PAPER, name=tr("Skill"), menu=self._fill_skills)
        self._skill.setFixedWidth(190)
        wounding = column(self._figure(Score.SEVERITY), self._figure(Score.PENETRATION), gap=0)
        tiring = column(self._figure(Score.SHOCK), self._figure(Score.IMPACT), gap=0)
        inertia = self._figure("inertia")
        self._handling = Stepper(figure_name("handling"), (-HIGHEST, HIGHEST), partial(self.set, "handling"))
        self._reach = Stepper(tr("Reach"), (1, LONGEST_REACH), partial(self.set, "reach"), "m")
        self._shoots = Switch(tr("Strikes from afar"), partial(self.set, "shoots"), Look.PAPER_BARE)
        self._natural = Switch(tr("Part of the body"), partial(self.set, "natural"), Look.PAPER_BARE)
        figures = column(
            labelled(tr("Skill"), self._skill),
            glossed(wounding, tr("Severity wounds; Penetration cancels Resistance.")),
            glossed(tiring, tr("Shock tires; Impact cancels Padding.")),
            glossed(
                column(inertia, self._handling, gap=0),
                tr("An attack’s cost in AP, and the AP added each round."),
            ),
            self._reach,
            row(self._shoots, self._natural, None),
            None,
            gap=4,
        )
        self._lay_out(figures)

    def _fill_skills(self, menu: Menu) -> None:
        document, key = self.catalogue.document, self.key
        for skill in campaign_skills(document.state):
            name = skill_term(skill)
            menu.item(
                word(name),
                partial(self.set, "skill", skill),
                ticked=skill == self._weapon.skill,
                about=in_french(name),
            )
        menu.addSeparator()

        def name_it(text: str) -> None:
            document.submit(NameWeaponSkill(weapon=key, name=text))

        menu.item(tr("Another skill…"), partial(ask_text, menu.owner, tr("Name of the skill"), name_it))

    def show_gear(self, gear: Item) -> None:
        assert isinstance(gear, Weapon)
        super().show_gear(gear)
        self._weapon = gear
        self._skill.set_label(word(skill_term(gear.skill)), in_french(skill_term(gear.skill)))
        self._handling.show_value(gear.handling)
        self._reach.show_value(gear.reach)
        self._shoots.setChecked(gear.shoots)
        self._natural.setChecked(gear.natural)


class ArmourForm(_Rated):
    def __init__(self, catalogue: Catalogue[Item], armour: Armour) -> None:
        super().__init__(catalogue, armour.key)
        figures = column(
            glossed(self._figure("resistance"), tr("Lessens Wounds, unless Penetration cancels it.")),
            glossed(self._figure("padding"), tr("Lessens Fatigue, unless Impact cancels it.")),
            glossed(self._figure("inertia"), tr("A move’s cost in AP.")),
            None,
        )
        self._lay_out(figures)
