"""A forecast in sentences, for the window and the command line."""

from collections.abc import Iterator

from gui.text.language import decimal, percent, tr
from gui.text.wording import word
from model.core.messages import say
from model.simulation.one_fight import LONGEST_FIGHT
from model.simulation.results import Forecast


def summed_up(forecast: Forecast) -> Iterator[str]:
    turns = word(say("term.turns"))
    for side in forecast.sides:
        wins = forecast.wins(side.id)
        margin = max(1, round(100 * forecast.margin(wins)))
        yield tr(
            "{side}: {share} of wins, give or take {margin:# point|# points}.",
            side=side.name,
            share=percent(forecast.share(wins)),
            margin=margin,
        )
    if draws := forecast.wins(None):
        yield tr(
            "{count:# draw|# draws}, with nobody standing or no winner after {limit} {turns}.",
            count=draws,
            limit=LONGEST_FIGHT,
            turns=turns,
        )
    mean = decimal(forecast.mean_rounds)
    yield tr(
        "Over {count:# fight|# fights}, it lasts {mean} {turns} on average.",
        count=len(forecast.bouts),
        mean=mean,
        turns=turns,
    )
