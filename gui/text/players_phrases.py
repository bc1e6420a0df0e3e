"""The English for what the players' screen is told."""

from gui.text.language import later

PLAYERS_PHRASES = {
    "players.aims": later("{deed} → {target}"),
    "players.victory": later("Victory!"),
    "players.botch": later("Botch!"),
    "players.guard": later("Guard {guard}"),
    "players.announce": later("What do you do?"),
    "players.card_dice": later("−{count:# die|# dice}"),
    "players.hits": later("{who} hits {target}: margin {margin}."),
    "players.landed": later("{count:# gets through|# get through}"),
    "players.misses": later("{who} fails to get past {target}."),
    "players.tries": later("{who}: {deed} → {target}"),
    "players.may_engage": later("You may engage"),
    "players.pool": later("{dice:# die|# dice}, difficulty {difficulty}"),
    "players.resources": later("Endurance {endurance} · Willpower {willpower}"),
    "players.roll": later("Roll {dice:# die|# dice}"),
    "players.spend": later("{count:# success|# successes} to share out"),
    "players.spread": later("Margin {margin} to spread"),
    "players.your_turn": later("Your turn, rank {rank}"),
    "players.points": later("{count} AP"),
    "players.total": later("total {count}"),
    "step.hide_traits": later("hide the traits from the players ({who})"),
    "step.show_traits": later("show the traits to the players ({who})"),
}
