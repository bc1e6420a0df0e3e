"""Menu items to change, drop and pick up a weapon, each with its whole cost."""

from functools import partial

from gui.document.document import CampaignDocument
from gui.garde.text.explain import objection, points
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets.menu import Menu
from model.board.geometry import Square
from model.garde.commands import legal_actions
from model.garde.commands.act import PickUp, Wield
from model.garde.rules.order import whose_turn
from model.garde.rules.wielding import carried, on_the_ground, weapon_name
from model.garde.state.gear import FIST
from model.garde.state.scene import Scene


def offer_change(menu: Menu, document: CampaignDocument, text: str, command: Wield | PickUp) -> None:
    scene = Scene(document.state)
    offer = legal_actions.change_weapon(scene, command)
    if scene.pays_for_actions(command.fighter):
        text += "\t" + (points(offer.price.total) if offer.price.total else tr("free"))
    menu.item(text, partial(document.submit, command), objection=objection(offer.refusal))


def _weapons_to_take(scene: Scene, id: int) -> list[tuple[str, Wield | PickUp]]:
    """What the fighter carries, then what lies about."""
    own, held = carried(scene, id), scene.character(id).in_hand
    found: list[tuple[str, Wield | PickUp]] = [
        (word(weapon_name(scene, key)), Wield(fighter=id, weapon=key)) for key in own if key != held
    ]
    for thing in on_the_ground(scene):
        if thing.weapon not in own:
            name = tr("{item} (on the ground)", item=word(weapon_name(scene, thing.weapon)))
            found.append((name, PickUp(fighter=id, thing=thing)))
    return found


def can_change(scene: Scene, id: int) -> bool:
    return scene.character(id).in_hand != FIST or bool(_weapons_to_take(scene, id))


def fill_changes(menu: Menu, document: CampaignDocument, id: int) -> None:
    scene = Scene(document.state)
    held, takings = scene.character(id).in_hand, _weapons_to_take(scene, id)
    if held == FIST:
        for name, command in takings:
            offer_change(menu, document, tr("Take: {item}", item=name), command)
        return
    menu.heading(tr("In hand: {item}", item=word(weapon_name(scene, held))))
    for name, command in takings:
        offer_change(menu, document, tr("Put away, and take: {item}", item=name), command)
        offer_change(menu, document, tr("Drop, and take: {item}", item=name), command.but(drop=True))
    menu.addSeparator()
    offer_change(menu, document, tr("Put away"), Wield(fighter=id))
    offer_change(menu, document, tr("Drop"), Wield(fighter=id, drop=True))


def fill_pickups(menu: Menu, document: CampaignDocument, square: Square | None) -> None:
    """For whoever is to act, or else the selected fighter, to take what lies on that square."""
    scene = Scene(document.state)
    if (id := whose_turn(scene) or document.selected) is None or not scene.in_fight(id):
        return
    for thing in on_the_ground(scene):
        if thing.square == square:
            item = word(weapon_name(scene, thing.weapon))
            text = tr("{who} picks up: {item}", who=scene.name(id), item=item)
            offer_change(menu, document, text, PickUp(fighter=id, thing=thing))
    menu.addSeparator()
