"""The English for showing and hiding the odds."""

from gui.language import later

ODDS_PHRASES = {
    "step.hide_odds": later("hide the odds"),
    "step.show_odds": later("show the odds"),
}
