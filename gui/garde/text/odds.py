"""Puts the chances of a test, an attack, a feint and an exchange into words and bars."""

from collections.abc import Callable, Iterator
from functools import partial

from gui.document.odds_switch import odds_shown
from gui.garde.text.explain import mark_name
from gui.text.language import percent, tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.odds import Bar, Told, histogram, last_bar
from gui.widgets.text import tip
from model.dice.odds import Odds, gathered
from model.dice.odds_bounds import chance_from, chance_of, likeliest
from model.garde.commands import legal_actions
from model.garde.commands.act import Attack, Feint
from model.garde.commands.legal_actions import Offer, declared_test
from model.garde.odds.actions import (
    MISSED,
    AttackOdds,
    ExchangeOdds,
    FeintOdds,
    attack_odds,
    better_prepared,
    engaging_odds,
    feint_odds,
    success_chance,
    waiting_exchange_odds,
)
from model.garde.odds.margins import margin_odds
from model.garde.rules.sloppy import may_be_sloppy
from model.garde.state.fight import Deed, PendingRoll, Test
from model.garde.state.scene import Scene
from model.garde.state.sheet import Gauge

LONGEST_NAME = 11
# Fatigue that is rarer than this gets a line, not a histogram of its own.
WORTH_BARS = 0.25


def chance_text(scene: Scene, test: Test) -> str:
    """Empty where the odds are hidden, or the table rolls its own way."""
    chance = success_chance(test) if odds_shown(scene.state) else None
    return "" if chance is None else percent(chance)


def _from_zero(odds: Odds, name: Callable[[int], str]) -> Iterator[Bar]:
    last = last_bar(odds, 0)
    yield Bar(tr("Failure"), chance_of(odds.mapped(lambda value: max(MISSED, value)), MISSED), theme.BAD_TEXT)
    yield from (Bar(name(value), chance_of(odds, value)) for value in range(last))
    more = chance_from(odds, last + 1)
    yield Bar(tr("{count} or more", count=name(last)) if more else name(last), chance_from(odds, last))


def skill_told(scene: Scene, test: Test) -> Told | None:
    if not odds_shown(scene.state) or (margins := margin_odds(test)) is None:
        return None
    chance = percent(chance_from(margins, 0))
    bars = partial(_from_zero, margins, lambda margin: tr("Margin {margin}", margin=margin))
    return Told(chance, "", lambda: histogram(tr("Success: {chance}", chance=chance), bars()))


def _mark_bars(odds: AttackOdds, gauge: Gauge) -> Iterator[Bar]:
    levels = odds.levels(gauge)
    yield Bar(tr("Miss"), chance_of(levels, MISSED), theme.BAD_TEXT)
    for level in (level for level, _ in levels.items() if level != MISSED):
        yield Bar(
            mark_name(gauge, level), chance_of(levels, level), theme.GOOD_TEXT if level else theme.STEEL
        )


def _attack_details(odds: AttackOdds, others: Callable[[], list[str]]) -> str:
    details = histogram(tr("To hit: {chance}", chance=percent(odds.hit)), _mark_bars(odds, Gauge.WOUNDS))
    if (tires := chance_from(odds.levels(Gauge.FATIGUE), 1)) >= WORTH_BARS:
        details += histogram(word(Gauge.FATIGUE), _mark_bars(odds, Gauge.FATIGUE))
    fells = odds.fells
    return details + tip(
        tr("Some Fatigue: {chance}", chance=percent(tires)) if 0 < tires < WORTH_BARS else "",
        tr("With the margin spread as the app proposes."),
        tr("Out of the fight: {chance}", chance=percent(fells)) if fells else "",
        *others(),
    )


def attack_told(scene: Scene, test: Test, target: int, others: Callable[[], list[str]] = list) -> Told | None:
    if not odds_shown(scene.state) or (odds := attack_odds(scene, test, target)) is None:
        return None
    note = ""
    if harm := odds.likely:
        tires = harm.fatigue > harm.wound
        note = mark_name(Gauge.FATIGUE, harm.fatigue) if tires else mark_name(Gauge.WOUNDS, harm.wound)
    return Told(percent(odds.hit), note, partial(_attack_details, odds, others))


def _boxes(count: int) -> str:
    return tr("{count:# box|# boxes}", count=count)


def _feint_details(odds: FeintOdds, others: Callable[[], list[str]]) -> str:
    title = tr("The feint works: {chance}", chance=percent(odds.works))
    breaks = tr("It breaks the guard: {chance}", chance=percent(odds.breaks)) if odds.breaks else ""
    return histogram(title, _from_zero(odds.boxes, _boxes)) + tip(breaks, *others())


def feint_told(
    scene: Scene, test: Test, target: int, effort: int, others: Callable[[], list[str]] = list
) -> Told | None:
    if not odds_shown(scene.state) or (odds := feint_odds(scene, test, target, effort)) is None:
        return None
    working = gathered(outcome for outcome in odds.boxes.items() if outcome[0] != MISSED)
    note = _boxes(likeliest(working)) if odds.works else ""
    return Told(percent(odds.works), note, partial(_feint_details, odds, others))


def _otherwise(scene: Scene, offer: Offer[Attack | Feint], test: Test) -> list[str]:
    """What one more point of Préparer, Bâclée or the target's engaging would change."""
    blow, chance = offer.command, chance_text(scene, better_prepared(test, 1))
    lines = [tr("With 1 more AP of preparation: {chance}", chance=chance)]
    chance = chance_text(scene, declared_test(scene, blow.but(sloppy=not blow.sloppy)))
    if blow.sloppy:
        lines.append(tr("If not sloppy: {chance}", chance=chance))
    elif may_be_sloppy(offer.price.own):
        lines.append(tr("If sloppy: {chance}", chance=chance))
    if not legal_actions.engage(scene, blow.target, blow.fighter).refusal and (
        odds := engaging_odds(scene, test, blow.target)
    ):
        who, chance = scene.name(blow.target), percent(odds.leads(blow.target))
        lines.append(tr("By engaging, {who} would lead: {chance}", who=who, chance=chance))
    return lines


def blow_told(scene: Scene, offer: Offer[Attack | Feint]) -> Told | None:
    blow, test = offer.command, declared_test(scene, offer.command)
    others = partial(_otherwise, scene, offer, test)
    if isinstance(blow, Feint):
        return feint_told(scene, test, blow.target, blow.effort, others)
    return attack_told(scene, test, blow.target, others)


def _short(name: str) -> str:
    """Cut in the middle, since the end is what tells Brigand 1 from Brigand 2."""
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 4]}…{name[-3:]}"


def _exchange_details(scene: Scene, odds: ExchangeOdds) -> str:
    """A lead is shown up to 3 or more either way."""
    widest, (first, second) = 3, map(scene.name, odds.pair)
    leads = odds.lead.mapped(lambda lead: max(-widest, min(widest, lead)))
    bars = []
    for lead in range(widest, -widest - 1, -1):
        name = f"{first if lead > 0 else second} +{abs(lead)}" if lead else tr("Nobody leads")
        colour = theme.GOOD_TEXT if lead > 0 else theme.BAD_TEXT if lead else theme.STEEL
        label = tr("{count} or more", count=name) if abs(lead) == widest else name
        bars.append(Bar(label, chance_of(leads, lead), colour))
    totals = (
        tr("{who} leads: {chance}", who=scene.name(id), chance=percent(odds.leads(id))) for id in odds.pair
    )
    return histogram(tr("After this exchange"), bars) + tip(*totals)


def exchange_told(scene: Scene, odds: ExchangeOdds | None, first: int | None = None) -> Told | None:
    """The chance that each leads once it is played, starting with `first`."""
    if odds is None or not odds_shown(scene.state):
        return None
    one, other = sorted(odds.pair, key=lambda id: id != first)
    return Told(
        tr("{who} leads {chance}", who=_short(scene.name(one)), chance=percent(odds.leads(one))),
        f"{_short(scene.name(other))} {percent(odds.leads(other))}",
        partial(_exchange_details, scene, odds),
    )


def roll_told(scene: Scene, roll: PendingRoll) -> Told | None:
    if roll.deed is Deed.EXCHANGE:
        return exchange_told(scene, waiting_exchange_odds(scene, roll))
    if roll.deed is Deed.FEINT:
        return feint_told(scene, roll.tests[0], roll.target, roll.effort)
    return attack_told(scene, roll.tests[0], roll.target)
