"""Choosing how a character fights when the app plays them."""

from functools import partial

from gui.document.selection import Selection
from gui.text.language import later, tr
from gui.text.wording import word
from gui.widgets.menu import Menu
from model.campaign.autoplay import is_npc
from model.campaign.npc_commands import SetNpc, SetTemperament
from model.core.state import BaseCharacter, Temperament

ABOUT = {
    None: later("Takes whichever action is worth most."),
    Temperament.BRUTE: later("Goes straight in and hits hard, with little thought for defence."),
    Temperament.CAREFUL: later("Defends first, and takes few risks."),
    Temperament.SKIRMISHER: later("Keeps at a distance, and picks on the weakest."),
    Temperament.MINDLESS: later("Fights like a brute, even through fire, and never gives up."),
    Temperament.LEADER: later("Helps the side, and sets it on one target."),
}


def temperament_name(temperament: Temperament | None) -> str:
    return word(temperament) if temperament else tr("Balanced")


def fill_temperaments(menu: Menu, selection: Selection) -> None:
    document, id = selection.document, selection.ids[0]
    character, npc = document.state.get(BaseCharacter, id), is_npc(document.state, id)
    for temperament, about in ABOUT.items():
        command = SetTemperament(characters=selection.ids, temperament=temperament)
        ticked = temperament is character.temperament
        menu.item(
            temperament_name(temperament), partial(document.submit, command), ticked=ticked, about=tr(about)
        )
    menu.addSeparator()
    selection.offer(menu, tr("Non-player character"), lambda id: SetNpc(character=id, npc=not npc), npc)
