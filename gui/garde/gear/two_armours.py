"""One armour made of two, with the arithmetic."""

from PySide6.QtWidgets import QLayout

from gui.document.document import CampaignDocument
from gui.garde.gear.forms import figure_name
from gui.garde.gear.matchups import Matchups
from gui.garde.text.explain import gear_figures
from gui.gear.figures import two_columns
from gui.gear.pairing import Pairing
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.layout import column
from gui.widgets.text import Heading, Label
from model.garde.commands.armoury import LayerArmours
from model.garde.rules.layered_armour import Layered, layered_armour, layers
from model.garde.state.gear import NO_ARMOUR, Armour, Armoury


def _arithmetic(figure: str, layered: Layered) -> str:
    added = layered.added if figure == "inertia" else f"{layered.lower} ÷ 2"
    uncapped = layered.higher + layered.added
    working = f"{layered.higher} + {added} = {uncapped}"
    if uncapped > layered.value:
        working = tr("{sum}, brought down to {value}", sum=working, value=layered.value)
    return tr("{figure}: {value}", figure=figure_name(figure), value=working)


class TwoArmours(Pairing[Armour]):
    def __init__(self, document: CampaignDocument, chosen: str | None) -> None:
        rule = tr(
            "The source post says nothing of layers, so this rule is ours. Resistance and Padding: the "
            "higher, plus half the lower, rounded down. Inertia: the higher, plus 1. You can change the "
            "result afterwards."
        )
        make = Button(tr("Make this armour"), lambda: self._make(), icon="plus", look=Look.INKED)
        super().__init__(document, gear_figures, rule, make, [chosen or "", ""])

    def armours(self) -> dict[str, Armour]:
        return {
            key: gear for key, gear in self.document.state.get(Armoury).armours.items() if key != NO_ARMOUR
        }

    def _make(self) -> None:
        self.document.submit(LayerArmours(armours=(self.keys[0], self.keys[1])))

    def outcome(self, first: Armour, second: Armour) -> QLayout:
        lines = (Label(_arithmetic(*line), theme.INK, wrap=True) for line in layers(first, second).items())
        matchups = Matchups()
        matchups.show_armour(layered_armour(first, second), self.document.state.get(Armoury).weapons.values())
        return two_columns(column(Heading(tr("Together")), *lines, None), column(matchups, margins=12))
