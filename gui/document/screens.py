"""The registry through which shared screens find a ruleset's widgets."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.text.language import later

if TYPE_CHECKING:
    from gui.characters.creation.step import Step
    from gui.characters.editor import Editor
    from gui.table.screen import TableScreen

PITCHES = {
    "affrontement": later("Pools of d10, a 1 m grid and three decks of cards"),
    "garde": later("Action points, a guard gauge, and boxes for wounds and fatigue"),
}


@dataclass(frozen=True)
class Screens:
    table: Callable[[CampaignDocument], "TableScreen"]
    editor: Callable[[CampaignDocument], "Editor"]
    gear: Callable[[CampaignDocument], QWidget]
    sheet: Callable[[CampaignDocument], QWidget]
    steps: Callable[[CampaignDocument], list["Step"]]


def screens(rules: str) -> Screens:
    found: Screens = import_module(f"gui.{rules}.screens").SCREENS
    return found
