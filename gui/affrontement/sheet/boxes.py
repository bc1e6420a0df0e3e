"""The boxes of the four gauges, on the screen and in print."""

from gui.text.language import number
from gui.widgets.boxes import Box
from model.affrontement.rules.endurance import is_exhausted
from model.affrontement.state.cards import Pile
from model.affrontement.state.options import HouseRules
from model.affrontement.state.sheet import Character


def card_boxes(character: Character, pile: Pile, rules: HouseRules) -> list[Box]:
    held, bearable = character.held(pile), character.bearable(pile, rules)
    return [
        Box(marked=n < len(held), hatched=n < len(held) and not held[n].face_up, icon="out" * (n >= bearable))
        for n in range(max(len(held), bearable + 1))
    ]


def endurance_boxes(character: Character, below_zero: str = "") -> list[Box]:
    """Below 0 one more box holds the figure, and is explained by that text."""
    boxes = [Box(marked=n < character.endurance_spent) for n in range(character.max_endurance)]
    if is_exhausted(character):
        boxes.append(Box(marked=True, text=number(character.endurance), about=below_zero))
    return boxes


def willpower_boxes(character: Character) -> list[Box]:
    return [Box(marked=n < character.willpower_spent) for n in range(character.max_willpower)]
