"""What Affrontement's steps have in common."""

from gui.affrontement.sheet.ratings import editable_rating
from gui.characters.creation.step import Step
from gui.text.wording import word
from gui.widgets.dots import Rating
from model.affrontement.creation.budget import Budget
from model.affrontement.state.backgrounds import Background
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import Trait
from model.core.messages import say


class SheetStep(Step):
    @property
    def character(self) -> Character:
        return self.document.state.get(Character, self.id)

    @property
    def budget(self) -> Budget:
        return Budget(self.character)

    def rating(self, name: Trait | Background) -> Rating:
        rating = editable_rating(self.document, name, lambda: self.id)
        self.teach(rating, f"{word(name)} · {lesson(name)}")
        return rating


def lesson(name: Trait | Background) -> str:
    return word(say(f"lesson.{name}"))
