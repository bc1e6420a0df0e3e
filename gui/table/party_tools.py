"""The buttons that act on the party between fights, or on several who are selected."""

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.document.selection import Selection
from gui.sheet.conditions import fill_conditions
from gui.sheet.roster_menus import fill_rests
from gui.text.language import tr
from gui.widgets.button import Button
from gui.widgets.layout import row
from gui.widgets.menu import Menu
from model.maps.travel import party, party_on


def acted_on(document: CampaignDocument) -> Selection:
    state, company = document.state, document.company
    return Selection(document, company if len(company) > 1 else party_on(state) or party(state))


class PartyTools(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        buttons = {
            tr("Group roll"): Button(do=self._roll, icon="dice", name=tr("Group roll")),
            tr("Rest"): Button(
                icon="rest", name=tr("Rest"), menu=lambda menu: fill_rests(menu, acted_on(document))
            ),
            tr("Condition"): Button(icon="poison", name=tr("Condition"), menu=self._fill_conditions),
        }
        self._buttons = {text: button.sized(12) for text, button in buttons.items()}
        self.setLayout(row(*buttons.values(), gap=4))

    def _fill_conditions(self, menu: Menu) -> None:
        fill_conditions(menu, self._document, acted_on(self._document).ids)

    def _roll(self) -> None:
        from gui.table.group_roll import GroupRollDialog

        GroupRollDialog(self, self._document, acted_on(self._document).ids).open()

    def refresh(self, roomy: bool) -> None:
        selection = acted_on(self._document)
        for text, button in self._buttons.items():
            button.set_label(
                selection.label(text) if roomy else "",
                text,
                *map(self._document.scene.name, selection.ids[:8]),
            )
            button.setEnabled(bool(selection.ids))
