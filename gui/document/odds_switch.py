"""The game master's one switch for all the odds."""

from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.widgets.menu import Menu
from model.core.state import CampaignSettings, State


def odds_shown(state: State) -> bool:
    return state.get(CampaignSettings).odds


def fill_odds_switch(menu: Menu, document: CampaignDocument) -> None:
    from model.campaign.commands import ShowOdds

    shown = odds_shown(document.state)
    menu.addSeparator()
    menu.item(tr("Show the odds"), lambda: document.submit(ShowOdds(shown=not shown)), ticked=shown)
