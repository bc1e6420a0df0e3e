"""Menus that several places offer."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gui.affrontement.explain import about, card_effect, gear_figures
from gui.document.document import CampaignDocument
from gui.document.selection import Selection
from gui.sheet.roster_menus import fill_improvising, fill_membership, fill_rests
from gui.text.language import signed, tr
from gui.text.wording import in_french, word
from gui.widgets.fields import ask_text
from gui.widgets.menu import Menu
from model.affrontement.commands.gear import GiveGear, RepairAll
from model.affrontement.rules.pool import specialities
from model.affrontement.rules.turn.dealing import choices_in
from model.affrontement.state.cards import Face, Pile
from model.affrontement.state.fight import Composition, Phase, Scene
from model.affrontement.state.gear import Armoury, Protection, Slot, Weapon
from model.affrontement.state.roll import Twist
from model.affrontement.state.sheet import Character, RuleState
from model.affrontement.state.traits import ABILITIES, ABILITY_GROUPS, HIGHEST, Gift, Trait
from model.core.command import Command
from model.core.frozen import toggled

if TYPE_CHECKING:
    from model.affrontement.commands.cards import DealCard, TurnOver

Choose = Callable[[Trait], object]


def fill_abilities(
    menu: Menu, first: Iterable[Trait], text: Callable[[Trait], str], chosen: Trait | None, choose: Choose
) -> None:
    """Those given `first`, then all of them by group."""

    def offer(into: Menu, abilities: Iterable[Trait]) -> None:
        for each in abilities:
            into.item(text(each), partial(choose, each), ticked=each is chosen, about=in_french(each))

    offer(menu, first)
    menu.addSeparator()
    for group, abilities in ABILITY_GROUPS.items():
        offer(menu.sub(word(group)), sorted(abilities, key=word))


def fill_own_abilities(menu: Menu, character: Character, chosen: Trait | None, choose: Choose) -> None:
    """Those that the character has come first; any pairing is allowed."""
    known = sorted(filter(character.rating, ABILITIES), key=character.rating, reverse=True)
    fill_abilities(menu, known, lambda each: f"{word(each)}\t{character.rating(each)}", chosen, choose)


def fill_tuning(menu: Menu, character: Character, pool: Composition, change: Callable[..., object]) -> None:
    """What the GM may add to any roll. `change` takes the fields to change."""
    if names := specialities(character, pool):
        text = tr("Speciality: {name}", name=", ".join(names))
        menu.item(text, partial(change, speciality=not pool.speciality), ticked=pool.speciality)
    for twist in Twist:
        on = twist in pool.twists
        menu.item(word(twist), partial(change, twists=toggled(pool.twists, twist, not on)), ticked=on)
    extras = {"extra_dice": tr("More or fewer dice"), "extra_difficulty": tr("Harder or easier")}
    for field, title in extras.items():
        sub, now = menu.sub(title), getattr(pool, field)
        for value in range(4, -5, -1):
            sub.item(signed(value) if value else "0", partial(change, **{field: value}), ticked=value == now)


def fill_faces(menu: Menu, document: CampaignDocument, pile: Pile, command: "DealCard | TurnOver") -> None:
    """Each item submits the command with that face."""
    for name, left in choices_in(document.state, pile).items():
        face = Face(name)
        choose = partial(document.submit, command.but(face=face))
        menu.item(f"{word(face)}\t{left}", choose, about=card_effect(face))


def fill_gear(menu: Menu, document: CampaignDocument, id: int) -> None:
    armoury = document.state.get(Armoury)
    shelves: dict[str, list[Weapon] | list[Protection]] = {tr("Weapon"): armoury.carried_weapons}
    shelves |= {word(slot): armoury.fitting(slot) for slot in Slot}
    for title, shelf in shelves.items():
        sub = menu.sub(title)
        sub.setEnabled(bool(shelf))
        for gear in shelf:
            name, give = gear.name.message, partial(document.submit, GiveGear(character=id, gear=gear.key))
            sub.item(f"{word(name)}\t{gear_figures(gear)}", give, about=in_french(name))


def _fill_states(menu: Menu, selection: Selection) -> None:
    from model.affrontement.commands.sheet import SetState

    def setting(condition: RuleState, on: bool, id: int) -> Command:
        return SetState(character=id, condition=condition, on=on)

    for state in RuleState:
        on = Scene(selection.document.state).has(selection.ids[0], state)
        selection.offer(menu, word(state), partial(setting, state, not on), on, about(state))


def _fill_ties(menu: Menu, fighters: Selection) -> None:
    from model.affrontement.commands.turn import SetTieDie

    die = Scene(fighters.document.state).fighter(fighters.ids[0]).tie_die
    for face in range(10, 0, -1):
        choose = partial(fighters.submit, partial(lambda face, id: SetTieDie(fighter=id, face=face), face))
        menu.item(str(face), choose, ticked=face == die)


def fill_character(menu: Menu, document: CampaignDocument, id: int) -> None:
    from model.affrontement.commands.announce_together import AnnounceForSide
    from model.affrontement.commands.cards import Heal

    scene, selection = Scene(document.state), Selection.around(document, id)
    menu.heading(Selection.around(document, id).names)
    if scene.in_fight(id) and scene.phase is Phase.ANNOUNCE:
        menu.item(
            tr("Same announcement for the whole side"), partial(document.submit, AnnounceForSide(fighter=id))
        )
    if scene.in_fight(id) and scene.phase is Phase.ADAPT:
        fighters = selection.only(scene.in_fight)
        _fill_ties(menu.sub(fighters.label(tr("Tie-break die, for who moves first"))), fighters)
    _fill_states(menu.sub(selection.label(tr("States"))), selection)
    fill_improvising(menu, selection)
    care = menu.sub(selection.label(tr("Heal and repair")))
    selection.offer(care, tr("Hand back the Wounds"), lambda id: Heal(character=id, piles=(Pile.WOUNDS,)))
    selection.offer(
        care, tr("Hand back the Disturbances"), lambda id: Heal(character=id, piles=(Pile.DISTURBANCES,))
    )
    selection.offer(care, tr("Repair all gear"), lambda id: RepairAll(character=id))
    fill_rests(care, selection)
    fill_membership(menu, document, id)


def fill_further_specialities(
    menu: Menu, parent: QWidget, document: CampaignDocument, character: Character
) -> None:
    """Those of the gift Spécialiste: a click takes one away, or asks for one more."""
    from model.affrontement.commands.sheet import AddSpeciality, RemoveSpeciality

    def add(trait: Trait, name: str) -> None:
        document.submit(AddSpeciality(character=character.id, trait=trait, name=name))

    traits = [trait for trait in character.specialities if character.rating(trait) == HIGHEST]
    if traits or character.further_specialities:
        menu.heading(word(Gift.SPECIALIST))
    for trait, name in character.further_specialities:
        remove = RemoveSpeciality(character=character.id, trait=trait, name=name)
        menu.item(f"{word(trait)} · {name}", partial(document.submit, remove), ticked=True)
    for trait in traits:
        question = tr("One more speciality in {trait}", trait=word(trait))
        menu.item(f"{question}…", partial(ask_text, parent, question, partial(add, trait)))
