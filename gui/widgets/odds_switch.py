"""The game master's one switch for all the odds."""

from gui.document import CampaignDocument
from gui.language import tr
from gui.widgets.menu import Menu
from model.campaign import Heading, State
from model.campaign_commands import ShowOdds


def odds_shown(state: State) -> bool:
    return state.get(Heading).odds


def fill_odds_switch(menu: Menu, document: CampaignDocument) -> None:
    shown = odds_shown(document.state)
    menu.addSeparator()
    menu.item(tr("Show the odds"), lambda: document.submit(ShowOdds(shown=not shown)), ticked=shown)
