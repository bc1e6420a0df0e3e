"""The boxes of the gauges and of the guard, for the screen and for paper alike."""

from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.boxes import Box
from model.garde.rules.guard import Guard
from model.garde.state.degrees import HIGHEST
from model.garde.state.sheet import Character, Gauge


def level_boxes(character: Character, gauge: Gauge, level: int) -> list[Box]:
    marked, icon = character.marked(gauge), "out" if level == HIGHEST else ""
    return [Box(marked=(level, place) in marked, icon=icon) for place in range(character.boxes_at(level))]


def guard_boxes(guard: Guard) -> list[Box]:
    """Damage is drawn over the last full boxes, so that those left are the ones that count."""
    boxes = [Box(filled=True, about=tr("Full. Click to empty it."))] * (guard.full - guard.damage)
    for index in range(len(boxes), len(boxes) + guard.damage):
        overflow = "+" * (index >= guard.boxes)
        boxes.append(
            Box(marked=True, ink=theme.RED_INK, text=overflow, about=tr("Damaged. Click to mend it."))
        )
    return boxes + [Box(about=tr("Empty. Click to fill it."))] * (guard.boxes - len(boxes))
