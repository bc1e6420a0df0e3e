"""A ruleset's one declaration for the interface, and its registry. The command line uses it: no widgets."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, Protocol

from gui.text.language import later
from gui.text.wording import use_phrases

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from PySide6.QtWidgets import QWidget

    from gui.characters.creation.step import Step
    from gui.characters.editor import Editor
    from gui.document.document import CampaignDocument
    from gui.printing.cards import CutOut
    from gui.printing.column import Column
    from gui.table.screen import TableScreen
    from model.core.command import Command
    from model.core.conditions import Harm
    from model.core.messages import Message
    from model.core.state import State
    from model.dice.odds import Odds

PITCHES = {
    "affrontement": later("Pools of d10, a 1 m grid and three decks of cards"),
    "garde": later("Action points, a guard gauge, and boxes for wounds and fatigue"),
}


class OddsAnswer(NamedTuple):
    odds: Odds
    # The least value that succeeds, and what the values are of.
    success: int
    title: str
    botch: bool = False


class RollChooser(Protocol):
    """The ruleset's part of a roll for several characters: what is rolled."""

    widget: QWidget
    changed: Callable[[], None]

    def modifier_in(self, text: str) -> int | None:
        """If that is what was typed in place of the dice."""

    def title(self) -> Message: ...

    def formula(self, id: int, modifier: int) -> str: ...

    def command(self, id: int, modifier: int, typed: str | None) -> Command: ...


class Screens(NamedTuple):
    # The English for the ruleset's message keys.
    phrases: Mapping[str, str]
    table: Callable[[CampaignDocument], TableScreen]
    # The flag spreads it over a whole page.
    sheet: Callable[[CampaignDocument, bool], QWidget]
    roll_chooser: Callable[[CampaignDocument], RollChooser]
    editor: Callable[[CampaignDocument], Editor]
    gear: Callable[[CampaignDocument], QWidget]
    steps: Callable[[CampaignDocument], list[Step]]
    # Lays a character out on paper or, with no id, a blank sheet.
    print_sheet: Callable[[Column, State, int | None], None]
    # Adds its flags to `escarmouche odds`, and returns what answers that command.
    odds: Callable[[ArgumentParser], Callable[[Namespace], OddsAnswer]]
    # What that harm would do to a character, where no card has a say in it.
    foresee_harm: Callable[[State, int, Harm], str] | None = None
    # The cards to print, if it has any.
    cut_outs: Callable[[State], list[CutOut]] | None = None


def screens(rules: str) -> Screens:
    found: Screens = import_module(f"gui.{rules}.screens").SCREENS
    return found


def speak_of(rules: str) -> None:
    """From now on, messages are worded with this ruleset's phrases as well as the shared ones."""
    use_phrases(screens(rules).phrases)
