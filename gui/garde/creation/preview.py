"""What the choices made so far give in a fight."""

from PySide6.QtWidgets import QFrame

from gui.garde.text.explain import derived_lines
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.layout import column
from gui.widgets.text import Label
from model.garde.state.scene import Scene


class Preview(QFrame):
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
                "{weapon}: {dice:# die|# dice} for {attack} AP · a move costs {move} AP",
                weapon=word(weapon.name.message),
                dice=character.skill(weapon.skill),
                attack=weapon.inertia,
                move=armour.inertia,
            ),
        )
        for label, text in zip(self.lines, texts, strict=True):
            label.setText(text)
