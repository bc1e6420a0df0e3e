"""What Affrontement's steps have in common."""

from gui.characters.creation.step import Step
from gui.text.wording import word
from model.affrontement.commands.sheet import SetTrait
from model.affrontement.creation.budget import Budget
from model.affrontement.state.backgrounds import Background
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import HIGHEST, Trait, lowest
from model.core.messages import say


class SheetStep(Step):
    @property
    def character(self) -> Character:
        return self.document.state.get(Character, self.id)

    @property
    def budget(self) -> Budget:
        return Budget(self.character)

    def set_trait(self, trait: Trait, value: int) -> None:
        self.document.submit(
            SetTrait(character=self.id, trait=trait, value=max(lowest(trait), min(HIGHEST, value)))
        )


def lesson(name: Trait | Background) -> str:
    return word(say(f"lesson.{name}"))
