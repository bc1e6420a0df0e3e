"""Puts the chances of a roll and of a blow into words and bars."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from gui.affrontement.explain import success_count
from gui.document.odds_switch import odds_shown
from gui.text.language import decimal, percent, tr
from gui.widgets import theme
from gui.widgets.odds import Bar, Told, first_bar, histogram, last_bar
from gui.widgets.text import tip
from model.affrontement.odds.roll import RollOdds, announced_odds, plain_odds
from model.affrontement.rules.turn.announcing import gap_to_target
from model.affrontement.state.fight import Scene
from model.affrontement.state.roll import Pool
from model.core.state import Campaign
from model.dice.odds import Odds
from model.dice.odds_bounds import chance_from, chance_of, chance_that, likeliest

if TYPE_CHECKING:
    from model.affrontement.odds.blows import TurnOdds


def _counted(odds: Odds, least: int, name: Callable[[int], str]) -> Iterator[Bar]:
    """The values from `least` up, with the thin ends gathered."""
    first = first_bar(odds, least)
    last = last_bar(odds, first)
    gathered = odds.mapped(lambda value: value if value < least else min(last, max(first, value)))
    for value in range(first, last + 1):
        text = name(value)
        if value == last and chance_from(odds, last + 1):
            text = tr("{count} or more", count=text)
        elif value == first and chance_that(odds, lambda lower: least <= lower < first):
            text = tr("{count} or fewer", count=text)
        yield Bar(text, chance_of(gathered, value), theme.GOOD_TEXT if value else theme.STEEL)


def _wounds(count: int) -> str:
    return tr("{count:# Wound|# Wounds}", count=count)


def _roll_details(odds: RollOdds) -> str:
    assured, to_beat = odds.assured, dict(odds.to_beat.items())
    outcomes = odds.net.mapped(lambda net: -1 if net < 0 else net + assured)
    bars = [Bar(tr("Botch"), odds.botch, theme.BAD_TEXT), *_counted(outcomes, 0, success_count)]
    chance = percent(odds.success)
    if len(to_beat) > 1:
        goal = tr("Beating the holder’s roll: {chance}", chance=chance)
    else:
        goal = tr("At least {successes}: {chance}", successes=success_count(max(to_beat) + 1), chance=chance)
    return histogram(goal, bars) + tip(
        tr("On average: {mean}", mean=decimal(odds.successes.mean)),
        tr("Phenomenal: {chance}", chance=percent(odds.phenomenal)) if odds.phenomenal else "",
        tr("Even a botch leaves {successes}.", successes=success_count(assured)) if assured else "",
    )


def botch_note(chance: float) -> str:
    return tr("botch {chance}", chance=percent(chance))


def roll_told(scene: Scene, pool: Pool, fighter: int | None = None) -> Told | None:
    """Given a fighter, it is the pool that they announced."""
    if not odds_shown(scene.state):
        return None
    odds = plain_odds(pool) if fighter is None else announced_odds(scene, fighter, pool)
    # A botch takes nothing from a reserve, and beside “100 %” it would read as a contradiction.
    assured = tr("{count} assured", count=odds.assured) if odds.assured else ""
    far = fighter is not None and gap_to_target(scene, fighter, scene.fighter(fighter).announcement)
    note = tr("out of reach") if far else assured or botch_note(odds.botch)
    return Told(percent(odds.success), note, partial(_roll_details, odds))


def _blow_details(turn: "TurnOdds", id: int, name: str) -> str:
    target, odds = turn.blows[id].who, turn.dealt_by(id)
    details = histogram(tr("{who} takes, from this blow", who=name), _counted(odds, 0, _wounds))
    if sum(blow.who == target for blow in turn.blows.values()) > 1:
        details += histogram(tr("From all of this turn’s blows"), _counted(turn.taken_by(target), 0, _wounds))
    return details + tip(tr("After counters and the Defence deck, before the cards’ own effects."))


def wounding(chance: float) -> str:
    return tr("Wounds {chance}", chance=percent(chance))


def blow_told(state: Campaign, id: int) -> Told | None:
    """Nothing, unless this fighter has put successes into a blow."""
    from model.affrontement.odds.blows import means_to_wound, turn_odds

    if not odds_shown(state) or not means_to_wound(Scene(state), Scene(state).fighter(id)):
        return None
    if id not in (turn := turn_odds(state)).blows:
        return Told(_wounds(0), "", partial(tip, tr("No success lands.")))
    odds = turn.dealt_by(id)
    usual, details = likeliest(odds), partial(_blow_details, turn, id, Scene(state).name(turn.blows[id].who))
    headline = _wounds(usual) if chance_of(odds, usual) == 1 else wounding(chance_from(odds, 1))
    return Told(headline, "", details)
