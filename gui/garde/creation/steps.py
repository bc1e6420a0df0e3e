"""Garde's steps, in order."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from gui.characters.creation.shelf import Shelf
from gui.characters.creation.step import Progress, Step, points_left, show_points
from gui.document.document import CampaignDocument
from gui.garde.sheet.skill_list import SkillList
from gui.garde.text.explain import degree, derived_lines, gear_figures
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.dots import Rating
from gui.widgets.layout import Part, column, row
from gui.widgets.menu import Menu
from gui.widgets.text import Heading, Label, prose
from model.campaign.apply import apply
from model.campaign.commands import SetOption
from model.core.command import Command
from model.core.messages import say
from model.garde.commands.gear import Equip, ToggleGear
from model.garde.commands.traits import SetBody, SetMind
from model.garde.creation.budget import Budget
from model.garde.state.degrees import HIGHEST
from model.garde.state.gear import FIST, Armoury
from model.garde.state.options import span_of
from model.garde.state.scene import Scene
from model.garde.state.skills import shipped_skills


class Preview(QFrame):
    """What the choices made so far give in a fight."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("inset")
        self.lines = [Label(colour=theme.INK, font=theme.font(14)) for _ in range(4)]
        self.setLayout(column(*self.lines, gap=5, margins=12))

    def show_character(self, scene: Scene, id: int) -> None:
        character, weapon, armour = scene.character(id), scene.weapon(id), scene.armour(id)
        points, boxes, guard = derived_lines(scene, id)
        texts = (
            boxes,
            points,
            guard,
            tr(
                "{weapon}, at skill {skill}: a blow costs {attack} AP, and a move {move}",
                weapon=word(weapon.name.message),
                skill=character.skill(weapon.skill),
                attack=weapon.inertia,
                move=armour.inertia,
            ),
        )
        for label, text in zip(self.lines, texts, strict=True):
            label.setText(text)


class _BudgetStep(Step):
    """Below its choices, a step shows their preview and the limits of the budget that apply to them."""

    def lay_out(self, *parts: Part, limits: Sequence[str]) -> None:
        self.preview = Preview()
        self._limits = limits
        self._budget = Button(
            name=tr("Budget of this campaign"), look=Look.PAPER_QUIET, menu=self._fill_budget
        )
        self.setLayout(column(*parts, self.preview, row(self._budget.sized(12, 24), None), None, gap=12))

    @property
    def budget(self) -> Budget:
        return Budget(self.document.state, self.id)

    def _fill_budget(self, menu: Menu) -> None:
        for name in self._limits:
            (least, most), now = span_of(name), getattr(self.budget.rules, name)
            sub, stride = menu.sub(word(say(f"option.{name}"))), 5 if most > 20 else 1
            for value in sorted({now, *range(least, min(most, 80) + 1, stride)}):
                command = SetOption(name=name, value=value)
                sub.item(str(value), partial(self.document.submit, command), ticked=value == now)

    def refresh(self) -> None:
        self.preview.show_character(Scene(self.document.state), self.id)
        limits = (
            tr("{who}: {result}", who=word(say(f"option.{name}")), result=getattr(self.budget.rules, name))
            for name in self._limits
        )
        self._budget.set_label(
            " · ".join(limits), tr("This budget is our rule. Click to change it for the campaign.")
        )


class DegreesStep(_BudgetStep):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document, word(say("term.degrees")), tr("Share the points between the two."))
        self._heading = Heading(word(say("term.degrees")))
        self.body = Rating(word(say("term.body")), HIGHEST)
        self.mind = Rating(word(say("term.mind")), HIGHEST)
        lessons = (
            tr(
                "Each level of Wound and Fatigue up to Body has a second box. Body also adds to action "
                "points."
            ),
            tr("Mind absorbs Fatigue first, and what is left of it offsets Wounds."),
        )
        halves = []
        for rating, command, lesson in zip((self.body, self.mind), (SetBody, SetMind), lessons, strict=True):
            rating.wanted.connect(partial(self._set, command))
            self.teach(rating, lesson)
            halves.append((column(rating, row(prose(lesson), margins=(4, 0, 0, 0)), None, gap=2), 1))
        self.lay_out(self._heading, row(*halves, gap=28), limits=("degree_points", "highest_degree"))

    def _set(self, command: Callable[..., Command], value: int) -> None:
        self.document.submit(command(character=self.id, degree=max(1, min(HIGHEST, value))))

    def refresh(self) -> None:
        super().refresh()
        character = self.budget.character
        show_points(self._heading, self.budget.degrees_left)
        for rating, value in ((self.body, character.body), (self.mind, character.mind)):
            rating.note = degree(value)
            rating.set_value(value)

    def progress(self) -> Progress:
        return Progress(points_left(self.budget.degrees_left), self.budget.degrees_left < 0)


class SkillsStep(_BudgetStep):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(
            document,
            word(say("term.skills")),
            tr("A fight uses three: one to read it, one to guard with, and that of the weapon."),
        )
        self._heading, self.skills = Heading(word(say("term.skills"))), SkillList(document)
        self.skills.listed.connect(self._teach_skills)
        self.lay_out(
            self._heading,
            self.skills,
            row(*self.skills.roles.values()),
            limits=("skill_points", "highest_skill"),
        )

    def _teach_skills(self) -> None:
        for key, rating in self.skills.ratings.items():
            own = tr("A skill of your own. It can analyse, guard, or wield a weapon that names it.")
            lesson = word(say(f"lesson.{key}")) if key in shipped_skills() else own
            self.teach(rating, f"{rating.label} · {lesson}")

    def refresh(self) -> None:
        super().refresh()
        show_points(self._heading, self.budget.skills_left)
        self.skills.show_character(self.budget.character)

    def progress(self) -> Progress:
        return Progress(points_left(self.budget.skills_left), self.budget.skills_left < 0)


class GearStep(_BudgetStep):
    def __init__(self, document: CampaignDocument) -> None:
        advice = tr(
            "Heavy gear hits and protects best, but its Inertia is the price of each attack and each move."
        )
        super().__init__(document, tr("Gear"), advice)
        self._shelf = Shelf(self, ToggleGear)
        self.lay_out((self._shelf, 100), limits=("starting_weapons", "heaviest_armour"))

    def refresh(self) -> None:
        super().refresh()
        armoury = self.document.state.get(Armoury)
        weapons = [
            (gear, gear_figures(gear))
            for gear in armoury.weapons.values()
            if gear.key != FIST and not gear.natural
        ]
        armours = [(armour, gear_figures(armour)) for armour in armoury.armours.values()]
        self._shelf.stock({tr("Weapons"): weapons, tr("Armours"): armours})

        self._shelf.show_carried(self.budget.character.gear_keys)
        if pointed := self._shelf.pointed:
            trying = apply(self.document.state, Equip(character=self.id, gear=pointed), forced=True)
            self.preview.show_character(Scene(trying.state), self.id)

    def progress(self) -> Progress:
        budget = self.budget
        text = tr(
            "{count:# weapon|# weapons} of {most}",
            count=len(budget.character.weapons),
            most=budget.rules.starting_weapons,
        )
        return Progress(text, budget.weapons_left < 0)


def steps(document: CampaignDocument) -> list[Step]:
    return [DegreesStep(document), SkillsStep(document), GearStep(document)]
