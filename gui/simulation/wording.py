"""A forecast in sentences, for the window and the command line."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from gui.document.selection import in_bands
from gui.text.language import decimal, percent, signed, tr
from gui.text.wording import word
from model.campaign.apply import apply
from model.characters.gear_tables import GearTables
from model.core.messages import say
from model.core.state import BaseCharacter, Campaign, State
from model.fight.names import stem_of
from model.rulesets.registry import ruleset
from model.simulation.adjusting import Rearm, Rebalance, Retrain
from model.simulation.balancing import Version
from model.simulation.one_fight import LONGEST_FIGHT
from model.simulation.results import Results


def _names(state: State, ids: Iterable[int]) -> str:
    return in_bands(state.get(BaseCharacter, id).name for id in ids)


def changes_told(state: Campaign, version: Version) -> Iterator[str]:
    """`state` is the campaign before them."""
    after, creation = (
        apply(state, Rebalance(changes=version.changes), forced=True).state,
        ruleset(state.rules).creation(),
    )
    old, new = ({one.id for one in each.all(BaseCharacter)} for each in (state, after))
    if old - new:
        yield tr("Take away {who}", who=_names(state, sorted(old - new)))
    if new - old:  # by their kind: “Ogre 2” would read as two of them
        kinds = (stem_of(after.get(BaseCharacter, id).name) for id in sorted(new - old))
        yield tr("Add {who}", who=in_bands(kinds))
    armours = {change.who: change.armour for change in version.changes if isinstance(change, Rearm)}
    points = Counter[tuple[int, str]]()
    for change in (change for change in version.changes if isinstance(change, Retrain)):
        points[change.who, change.trait] += change.by
    alike = defaultdict[str, list[int]](list)
    for id in sorted({*armours, *(id for id, _ in points)}):
        parts = [
            f"{word(creation.trait_name(trait))} {signed(by)}"
            for (who, trait), by in points.items()
            if who == id
        ]
        if id in armours:
            key = armours[id]
            parts.insert(0, word(state.get(GearTables).gear(key).name.message) if key else tr("No armour"))
        alike[", ".join(parts)].append(id)
    yield from (tr("{who}: {result}", who=_names(after, ids), result=text) for text, ids in alike.items())
    if not version.changes:
        yield tr("As it stands")


def outlook_of(version: Version) -> str:
    results = version.results
    return tr(
        "{side} win {chance} · a hero falls in {risk}",
        side=results.sides[0].name,
        chance=percent(results.chance),
        risk=percent(results.risk),
    )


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
