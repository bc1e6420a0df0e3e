"""Menus that several places offer."""

from collections.abc import Callable
from functools import partial

from gui.affrontement.explain import about, card_effect, gear_figures
from gui.document.document import CampaignDocument
from gui.sheet.roster_menus import fill_membership
from gui.text.language import signed, tr
from gui.text.wording import in_french, word
from gui.widgets.menu import Menu
from model.affrontement.commands.announce import AnnounceForSide
from model.affrontement.commands.cards import Heal, TakeBlow
from model.affrontement.commands.gear import GiveGear, RepairAll
from model.affrontement.commands.sheet import SetCondition
from model.affrontement.commands.turn import SetTieDie
from model.affrontement.rules.pool import specialities
from model.affrontement.rules.turn.dealing import choices_in
from model.affrontement.state.cards import Face, Pile
from model.affrontement.state.fight import Composition, Phase
from model.affrontement.state.gear import BARE_HANDS, Armoury, Protection, Slot, Weapon
from model.affrontement.state.roll import Twist
from model.affrontement.state.scene import Scene
from model.affrontement.state.sheet import Character, Condition
from model.affrontement.state.traits import ABILITY_GROUPS, Trait
from model.core.frozen import toggled


def fill_abilities(
    menu: Menu, character: Character, chosen: Trait | None, choose: Callable[[Trait], object]
) -> None:
    """Those that the character has come first; any pairing is allowed."""

    def offer(into: Menu, ability: Trait) -> None:
        text = f"{word(ability)}\t{character.rating(ability)}"
        into.item(text, partial(choose, ability), ticked=ability is chosen, about=in_french(ability))

    known = [a for abilities in ABILITY_GROUPS.values() for a in abilities if character.rating(a)]
    for ability in sorted(known, key=lambda a: -character.rating(a)):
        offer(menu, ability)
    menu.addSeparator()
    for group, abilities in ABILITY_GROUPS.items():
        sub = menu.sub(word(group))
        for ability in sorted(abilities, key=word):
            offer(sub, ability)


def fill_tuning(menu: Menu, character: Character, pool: Composition, change: Callable[..., object]) -> None:
    """What the GM may add to any roll. `change` takes the fields to change."""
    if names := specialities(character, pool):
        text = tr("Speciality: {name}", name=", ".join(names))
        menu.item(text, partial(change, speciality=not pool.speciality), ticked=pool.speciality)
    for twist in Twist:
        on = twist in pool.twists
        menu.item(word(twist), partial(change, twists=toggled(pool.twists, twist, not on)), ticked=on)
    for title, field in (
        (tr("More or fewer dice"), "extra_dice"),
        (tr("Harder or easier"), "extra_difficulty"),
    ):
        sub = menu.sub(title)
        for value in range(4, -5, -1):
            sub.item(
                signed(value) if value else "0",
                partial(change, **{field: value}),
                ticked=getattr(pool, field) == value,
            )


def fill_faces(menu: Menu, document: CampaignDocument, pile: Pile, choose: Callable[[Face], object]) -> None:
    for name, left in choices_in(document.state, pile).items():
        face = Face(name)
        menu.item(f"{word(face)}\t{left}", partial(choose, face), about=card_effect(face))


def fill_gear(menu: Menu, document: CampaignDocument, id: int) -> None:
    armoury = document.state.get(Armoury)
    weapons = [weapon for key, weapon in armoury.weapons.items() if key != BARE_HANDS]
    shelves: dict[str, list[Weapon] | list[Protection]] = {tr("Weapon"): weapons}
    shelves |= {word(slot): [p for p in armoury.protections.values() if p.slot is slot] for slot in Slot}
    for title, shelf in shelves.items():
        sub = menu.sub(title)
        sub.setEnabled(bool(shelf))
        for gear in shelf:
            give = partial(document.submit, GiveGear(character=id, gear=gear.key))
            sub.item(
                f"{word(gear.name.message)}\t{gear_figures(gear)}", give, about=in_french(gear.name.message)
            )


def fill_conditions(menu: Menu, document: CampaignDocument, id: int) -> None:
    for condition in Condition:
        on = Scene(document.state).has(id, condition)
        command = SetCondition(character=id, condition=condition, on=not on)
        menu.item(word(condition), partial(document.submit, command), ticked=on, about=about(condition))


def fill_blows(menu: Menu, document: CampaignDocument, id: int) -> None:
    for hits in range(1, 7):
        text = tr("{count:# success|# successes}", count=hits)
        menu.item(text, partial(document.submit, TakeBlow(character=id, hits=hits)))


def fill_character(menu: Menu, document: CampaignDocument, id: int) -> None:
    scene, submit = Scene(document.state), document.submit
    menu.heading(scene.name(id))
    if scene.in_fight(id) and scene.phase is Phase.ANNOUNCE:
        menu.item(tr("Same announcement for the whole side"), partial(submit, AnnounceForSide(fighter=id)))
    if scene.in_fight(id) and scene.phase is Phase.ADAPT:
        ties = menu.sub(tr("Tie-break die, for who moves first"))
        for face in range(10, 0, -1):
            ties.item(
                str(face),
                partial(submit, SetTieDie(fighter=id, face=face)),
                ticked=face == scene.fighter(id).tie_die,
            )
    fill_conditions(menu.sub(tr("States")), document, id)
    fill_blows(menu.sub(tr("Deal a blow")), document, id)
    care = menu.sub(tr("Heal and repair"))
    care.item(tr("Hand back the Wounds"), partial(submit, Heal(character=id, piles=(Pile.WOUNDS,))))
    care.item(
        tr("Hand back the Disturbances"), partial(submit, Heal(character=id, piles=(Pile.DISTURBANCES,)))
    )
    care.item(tr("Full rest: cards, Endurance and Willpower"), partial(submit, Heal(character=id, rest=True)))
    care.item(tr("Repair all gear"), partial(submit, RepairAll(character=id)))
    fill_membership(menu, document, id)
