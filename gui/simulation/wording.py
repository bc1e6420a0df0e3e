"""A forecast in sentences, for the window and the command line."""

from collections.abc import Iterator

from gui.text.language import decimal, percent, tr
from gui.text.wording import word
from model.core.messages import say
from model.simulation.one_fight import LONGEST_FIGHT
from model.simulation.results import Results


def summed_up(results: Results) -> Iterator[str]:
    turns = word(say("term.turns"))
    for side in results.sides:
        wins = results.wins(side.id)
        margin = max(1, round(100 * results.margin(wins)))
        yield tr(
            "{side}: {share} of wins, give or take {margin:# point|# points}.",
            side=side.name,
            share=percent(results.share(wins)),
            margin=margin,
        )
    if draws := results.wins(None):
        yield tr(
            "{count:# draw|# draws}, with nobody standing or nobody falling for {limit} {turns}.",
            count=draws,
            limit=LONGEST_FIGHT,
            turns=turns,
        )
    mean = decimal(results.mean_rounds)
    yield tr(
        "Over {count:# fight|# fights}, it lasts {mean} {turns} on average.",
        count=len(results.fights),
        mean=mean,
        turns=turns,
    )
