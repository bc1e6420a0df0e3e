"""The English for what the players' screen is told."""

from gui.text.language import later

PLAYERS_PHRASES = {
    "players.aims": later("{deed} → {target}"),
    "players.botch": later("Botch!"),
    "players.guard": later("Guard {guard}"),
    "players.hits": later("{who} hits {target}: margin {margin}."),
    "players.landed": later("{count:# gets through|# get through}"),
    "players.misses": later("{who} fails to get past {target}."),
    "players.points": later("{count} AP"),
    "players.total": later("total {count}"),
    "players.tries": later("{who}: {deed} → {target}"),
    "step.hide_traits": later("hide the traits from the players ({who})"),
    "step.show_traits": later("show the traits to the players ({who})"),
}
