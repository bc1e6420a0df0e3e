"""What the choices made so far give in a fight."""

from PySide6.QtWidgets import QFrame

from gui import theme
from gui.garde.explain import points_formula
from gui.language import tr
from gui.widgets.layout import column
from gui.widgets.text import Label
from gui.wording import word
from model.garde.degrees import DEGREES
from model.garde.scene import Scene
from model.messages import say


class Preview(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("inset")
        self.lines = [Label(colour=theme.INK, font=theme.font(14)) for _ in range(4)]
        self.setLayout(column(*self.lines, gap=5, margins=12))

    def show_character(self, scene: Scene, id: int) -> None:
        character, weapon, armour = scene.character(id), scene.weapon(id), scene.armour(id)
        texts = (
            tr(
                "Boxes by level: {boxes}", boxes=" ".join(str(character.boxes_at(level)) for level in DEGREES)
            ),
            tr("{count} AP = {formula}", count=scene.action_points(id), formula=points_formula(scene, id)),
            tr(
                "{skill}: {count:# box|# boxes}, Potential {potential}",
                skill=word(say("term.guard")),
                count=character.guard_boxes,
                potential=character.guard_potential,
            ),
            tr(
                "{weapon}: {dice:# die|# dice} for {attack} AP · a move costs {move} AP",
                weapon=word(weapon.name.message),
                dice=character.skill(weapon.skill),
                attack=weapon.inertia,
                move=armour.inertia,
            ),
        )
        for label, text in zip(self.lines, texts, strict=True):
            label.setText(text)
