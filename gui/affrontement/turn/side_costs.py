"""Menus to change weapons, and to pick up what lies on the ground."""

from collections.abc import Callable
from functools import partial

from gui.affrontement.explain import success_count
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets.menu import Menu
from model.affrontement.rules.dropped_items import lying
from model.affrontement.rules.side_costs import swap_costs, total_price
from model.affrontement.state.fight import Announcement, Chore, Phase, PutAway, Scene, SideCost
from model.affrontement.state.gear import Arm, Carry
from model.affrontement.state.sheet import Character
from model.board.grid import Square


def price_tag(count: int) -> str:
    return success_count(count) if count else tr("free")


def side_cost_name(scene: Scene, id: int, side_cost: SideCost) -> str:
    own = (item for item in scene.character(id).equipment if item.id == side_cost.item)
    thing = lying(scene).get(side_cost.item or 0)
    if (item := thing.item if thing else next(own, None)) is None:
        return word(side_cost.chore)
    name = tr("{chore}: {item}", chore=word(side_cost.chore), item=word(item.gear.name.message))
    return f"{name} ({scene.name(thing.owner)})" if thing and thing.owner != id else name


def fill_swaps(
    menu: Menu, character: Character, current: Announcement, choose: Callable[[Arm, PutAway], object]
) -> None:
    """Each weapon that is not in hand, with both ways to make room for it and what they cost in all."""
    held = ", ".join(word(arm.gear.name.message) for arm in character.arms if arm.carry is Carry.DRAWN)
    spare = [arm for arm in character.arms if arm.carry is not Carry.DRAWN]
    if not held or not spare:
        return
    menu.heading(tr("In place of: {held}", held=held))
    for arm in spare:
        name = word(arm.gear.name.message)
        ways: dict[PutAway, str] = {
            Chore.SHEATHE: tr("Sheathe, and take: {item}", item=name),
            Chore.DROP: tr("Drop, and take: {item}", item=name),
        }
        for swap, text in ways.items():
            side_costs = swap_costs(character, current.but(weapon=arm.id, swap=swap))
            cost = price_tag(total_price(character, side_costs))
            ticked = (current.weapon, current.swap) == (arm.id, swap)
            menu.item(f"{text}\t{cost}", partial(choose, arm, swap), ticked=ticked)
    menu.addSeparator()


def fill_pickups(menu: Menu, document: CampaignDocument, square: Square | None) -> None:
    """For the selected fighter to take what lies on that square."""
    from model.affrontement.commands.allocate import SetSideCost

    scene, id = Scene(document.state), document.selected
    if id is None or not scene.in_fight(id):
        return
    adapting = scene.phase is Phase.ADAPT
    for item, thing in lying(scene).items():
        if thing.square == square:
            text = tr("{who} picks up: {item}", who=scene.name(id), item=word(thing.item.gear.name.message))
            command = SetSideCost(fighter=id, side_cost=SideCost(chore=Chore.PICK_UP, item=item))
            when = price_tag(1) if adapting else tr("during Adaptation")
            menu.item(f"{text}\t{when}", partial(document.submit, command), enabled=adapting)
    menu.addSeparator()
