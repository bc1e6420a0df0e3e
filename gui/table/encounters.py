"""The line of prepared encounters, above who fights."""

from functools import partial

from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.widgets.button import Button, Look
from gui.widgets.fields import ask_text
from gui.widgets.layout import Flow
from gui.widgets.menu import Menu
from model.campaign.encounter_commands import DeleteEncounter, NewEncounter, OpenEncounter, RenameEncounter
from model.maps.encounters import Encounter


class EncounterBar(Flow):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(gap=4)
        self._document = document
        self._shown: object = None

    def _new(self) -> None:
        proposed = tr("Encounter {number}", number=len(self._document.state.all(Encounter)) + 1)
        ask_text(
            self,
            tr("Name of the encounter"),
            lambda name: self._document.submit(NewEncounter(name=name)),
            proposed,
        )

    def _fill(self, encounter: Encounter, menu: Menu) -> None:
        submit, id = self._document.submit, encounter.id

        def rename(name: str) -> None:
            submit(RenameEncounter(encounter=id, name=name))

        menu.item(
            tr("Rename…"), partial(ask_text, menu.owner, tr("Name of the encounter"), rename, encounter.name)
        )
        menu.item(tr("Put it aside, and clear the board"), partial(submit, OpenEncounter(encounter=None)))
        menu.addSeparator()
        menu.item(tr("Delete, keeping its fighters"), partial(submit, DeleteEncounter(encounter=id)))
        menu.item(
            tr("Delete, with its opponents"), partial(submit, DeleteEncounter(encounter=id, opponents=True))
        )

    def _button(self, encounter: Encounter) -> Button:
        if encounter.is_open:
            button = Button(encounter.name, look=Look.CHOSEN, menu=partial(self._fill, encounter))
            return button.explained(
                tr("Tick who takes part, and drag them to their places. It is saved as you go.")
            )
        opening = partial(self._document.submit, OpenEncounter(encounter=encounter.id))
        return Button(encounter.name, opening).explained(tr("Puts its fighters on the board."))

    def refresh(self) -> None:
        encounters = self._document.state.all(Encounter)
        if (shown := [(p.id, p.name, p.is_open) for p in encounters]) != self._shown:
            self._shown = shown
            new = Button(tr("Prepare an encounter…"), self._new, icon="plus", look=Look.QUIET)
            self.set_widgets([button.sized(12) for button in (*map(self._button, encounters), new)])
