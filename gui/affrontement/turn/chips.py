"""The uses to which a fighter's successes can go, as chips."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gui.affrontement.explain import gift_line, walk_price
from gui.affrontement.turn.side_costs import side_cost_name
from gui.text.language import tr
from gui.text.wording import sentence, word
from gui.widgets import theme
from gui.widgets.avatar import initials
from model import Command
from model.affrontement.commands.allocate import AllowOpenings, SetCounter, SetMain, SetMovement, SetSideCost
from model.affrontement.rules import movement
from model.affrontement.rules.dropped_items import lying, passes_by
from model.affrontement.rules.seek_opening import openings_in_prospect
from model.affrontement.rules.side_costs import STAND, is_quick_draw, price, side_costs_open, swap_costs
from model.affrontement.rules.turn.turn_preview import TurnPreview, cadre_outcome
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Chore, Fighter, Scene, SideCost

LONGEST_CHIP_NAME = 14
FEW_COUNTERS = 2


@dataclass(frozen=True)
class Use:
    key: object  # the same from one refresh to the next, so that the chip keeps the keyboard's focus
    label: str
    count: int
    most: int
    command: Callable[[int], Command]
    about: tuple[str, ...] = ()
    colour: str = theme.ACCENT
    short: tuple[str, str] | None = None


def _main(result: TurnPreview, fighter: Fighter) -> Use:
    id, main, miss = fighter.id, fighter.allocation.main, result.misses.get(fighter.id)
    countered, landed = result.countered[id], result.landed(fighter)
    lands = tr("{main} − {countered} countered = {landed}", main=main, countered=countered, landed=landed)
    if cadre := cadre_outcome(result, fighter):
        lands = sentence(cadre)
    return Use(
        "main",
        tr("Reserve") if fighter.announcement.action is Action.CHARGE else tr("Action"),
        main,
        fighter.budget,
        lambda count: SetMain(fighter=id, successes=count),
        (sentence(miss) if miss else lands,),
        theme.BAD_TEXT if miss else theme.ACCENT,
        ("swords", ""),
    )


def _short_name(scene: Scene, id: int) -> str:
    """The token's initials, unless another fighter has the same."""
    name = scene.name(id)
    alike = sum(initials(scene.name(other.id)) == initials(name) for other in scene.fighters)
    return initials(name) if alike == 1 else name[:LONGEST_CHIP_NAME]


def _counter(result: TurnPreview, fighter: Fighter, against: Fighter) -> Use:
    scene, target = result.scene, result.scene.target(against)
    who, deed = scene.name(against.id), word(against.announcement.action)
    return Use(
        ("counter", against.id),
        tr("Counter {who}", who=_short_name(scene, against.id)),
        fighter.allocation.counters.get(against.id, 0),
        fighter.budget,
        lambda count: SetCounter(fighter=fighter.id, against=against.id, successes=count),
        (
            f"{who} · {deed} → {scene.name(target)}" if target else who,
            tr("{count:# success|# successes} would land.", count=result.landed(against)),
        ),
        theme.BAD_TEXT if against.id in result.lost_counters.get(fighter.id, ()) else theme.ACCENT,
        ("shield", _short_name(scene, against.id)),
    )


def _side_cost(result: TurnPreview, fighter: Fighter, side_cost: SideCost) -> Use:
    character = result.scene.character(fighter.id)
    fumble = result.fumbles.get((fighter.id, side_cost.item or 0))
    free = not price(character, side_cost, fighter.allocation.side_costs)
    gift = tr("Free, thanks to a gift.") if free and is_quick_draw(character, side_cost.chore) else ""
    thing = lying(result.scene).get(side_cost.item or 0)
    name = word(thing.item.gear.name.message)[:LONGEST_CHIP_NAME] if thing else ""
    return Use(
        side_cost,
        tr("{chore}: {item}", chore=word(side_cost.chore), item=name) if name else word(side_cost.chore),
        int(side_cost in fighter.allocation.side_costs),
        1,
        lambda count: SetSideCost(fighter=fighter.id, side_cost=side_cost, paid=count > 0),
        (side_cost_name(result.scene, fighter.id, side_cost), sentence(fumble) if fumble else gift),
        theme.BAD_TEXT if fumble else theme.GOOD_TEXT if free else theme.ACCENT,
        ("bag", name) if name else None,
    )


def _openings(result: TurnPreview, fighter: Fighter) -> Iterator[Use]:
    if held := openings_in_prospect(result.scene, fighter, result.landed(fighter)):
        allowed = held if fighter.openings_allowed is None else min(held, fighter.openings_allowed)
        about = tr("How many Openings may be played this turn, on this side’s blows. They cost no success.")

        def allow(count: int) -> Command:
            return AllowOpenings(fighter=fighter.id, count=count)

        yield Use("openings", tr("Openings"), allowed, held, allow, (about,), theme.GOOD_TEXT, ("eye", ""))


def _is_handy(scene: Scene, fighter: Fighter, side_cost: SideCost) -> bool:
    """With no board everything is near, so only the fighter's own things earn a chip."""
    if side_cost.chore is not Chore.PICK_UP:
        return False
    if scene.square(fighter.id) is None:
        return lying(scene)[side_cost.item or 0].owner == fighter.id
    return passes_by(scene, fighter.id, side_cost.item, fighter.allocation.path)


def _worth_countering(result: TurnPreview, fighter: Fighter) -> list[int]:
    """In a crowd, chips go to blows that may land, those on the fighter first. The row's menu has all."""
    threats, countered = result.threats(fighter), fighter.allocation.counters
    offered = threats
    if len(threats) > FEW_COUNTERS:
        coming = [t for t in threats if t.must_roll or (t.allocation.main and t.id not in result.misses)]
        own = sum(result.scene.target(threat) == fighter.id for threat in coming)
        offered = coming[: max(own, FEW_COUNTERS)]
    return list(dict.fromkeys([*(t.id for t in threats if t in offered or t.id in countered), *countered]))


def uses(result: TurnPreview, fighter: Fighter) -> Iterator[Use]:
    scene, id, allocation = result.scene, fighter.id, fighter.allocation
    character = scene.character(id)
    metres, allowance = movement.metres(scene, id, allocation), movement.allowance(scene, fighter)
    if fighter.budget or allocation.by_hand or allowance:
        if fighter.announcement.spec.has_main:
            yield _main(result, fighter)
        # With a board, someone already in reach is moved by dragging, and the row stays on one line.
        settled = scene.square(id) and allocation.main and id not in result.misses
        if metres or (allowance and not settled):
            about = (
                tr("1 success is 1 m. Drag the token, or click a lit square."),
                walk_price(metres, movement.cost(scene, id, allocation)),
                *(gift_line(character.gift_name(gift)) for gift in movement.gifts(scene, id, allocation)),
            )
            yield Use(
                "move",
                tr("Movement"),
                metres,
                allowance,
                lambda n: SetMovement(fighter=id, metres=n),
                about,
                short=("charge", ""),
            )
        for against in _worth_countering(result, fighter):
            yield _counter(result, fighter, scene.fighter(against))
    pressing = (STAND, *swap_costs(character, fighter.announcement))
    possible = side_costs_open(scene, id) if fighter.budget else []
    offered = [c for c in possible if c in pressing or _is_handy(scene, fighter, c)]
    for side_cost in dict.fromkeys([*offered, *allocation.side_costs]):
        yield _side_cost(result, fighter, side_cost)
    yield from _openings(result, fighter)
