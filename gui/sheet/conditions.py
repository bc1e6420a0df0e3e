"""Conditions as the sheet and the token show them, and the menu that gives them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.sheet.paper import Stamp
from gui.text.language import signed, tr
from gui.text.wording import sentence, word
from gui.widgets import theme
from gui.widgets.art import icon
from gui.widgets.menu import Menu
from gui.widgets.text import tip
from model.characters.conditions import KeptCondition, conditions_on_offer, duration_of
from model.characters.joining import Rally
from model.core.command import Command
from model.core.conditions import Condition
from model.core.messages import term
from model.core.state import RETREAT_ICONS, BaseCharacter
from model.fight.scene import BaseScene

ROUNDS = (1, 2, 3, 4, 5, 10)
Giving = Callable[[Condition], Command]


def effects(rules: str, condition: Condition) -> list[str]:
    lines = [tr("{modifier} to every roll", modifier=signed(condition.modifier))] * bool(condition.modifier)
    if condition.harm:
        from gui.sheet.harm import harm_text

        lines.append(tr("Each round: {harm}", harm=harm_text(rules, condition.harm)))
    return lines + [tr("Secret: the players’ screen does not show it.")] * condition.secret


def shared_stamps(scene: BaseScene, id: int) -> Iterator[Stamp]:
    """What affects a character under any ruleset."""
    character = scene.state.get(BaseCharacter, id)
    if character.retreat:
        yield Stamp(
            RETREAT_ICONS[character.retreat], sentence(term(character.retreat)), lift=Rally(character=id)
        )
    for condition in scene.conditions(id):
        from model.characters.condition_commands import LiftCondition

        own, name = condition in character.conditions, word(condition.name.message)
        about = (
            sentence(duration_of(condition)) if own else tr("While in this area"),
            *effects(scene.state.rules, condition),
        )
        lift = LiftCondition(characters=(id,), name=condition.name) if own else None
        grave = bool(condition.harm) or condition.modifier < 0
        name += f" {signed(condition.modifier)}" * bool(condition.modifier)
        name += f" · {word(duration_of(condition))}" * bool(condition.rounds)
        yield Stamp(condition.icon, name, about, grave, lift)


def durations(condition: Condition) -> list[Condition]:
    counts = sorted({*ROUNDS, condition.rounds or 1})
    timed = [condition.but(rounds=count, for_the_fight=False) for count in counts]
    return [*timed, *(condition.but(rounds=None, for_the_fight=on) for on in (True, False))]


def _compose(
    parent: QWidget, document: CampaignDocument, give: Giving, model: Condition | None = None
) -> None:
    from gui.sheet.condition_dialog import ConditionDialog

    ConditionDialog(parent, document, give, model).open()


def fill_offers(menu: Menu, document: CampaignDocument, give: Giving) -> None:
    """Each condition, with its durations. The usual one is ticked."""
    from model.characters.condition_commands import ForgetCondition

    kept = {found.condition: found.id for found in document.state.all(KeptCondition)}
    for condition in conditions_on_offer(document.state):
        sub, about = (
            menu.sub(word(condition.name.message)),
            "\n".join(effects(document.state.rules, condition)),
        )
        if condition.modifier:
            sub.setTitle(f"{sub.title()}\t{signed(condition.modifier)}")
        sub.setIcon(icon(condition.icon, theme.TEXT))
        sub.menuAction().setIconVisibleInMenu(True)
        sub.menuAction().setToolTip(tip(about))
        for lasting in durations(condition):
            choose = partial(document.submit, give(lasting))
            sub.item(sentence(duration_of(lasting)), choose, ticked=lasting == condition, about=about)
        sub.addSeparator()
        sub.item(tr("Change it…"), partial(_compose, menu.owner, document, give, condition))
        if condition in kept:
            sub.item(
                tr("Remove it from this list"),
                partial(document.submit, ForgetCondition(kept=kept[condition])),
            )
    menu.item(tr("New condition…"), partial(_compose, menu.owner, document, give))


def fill_conditions(menu: Menu, document: CampaignDocument, ids: Sequence[int]) -> None:
    from model.characters.condition_commands import GiveCondition, LiftCondition

    held = (c.name for id in ids for c in document.state.get(BaseCharacter, id).conditions)
    for name in dict.fromkeys(held):
        lift = LiftCondition(characters=tuple(ids), name=name)
        menu.item(tr("Lift: {condition}", condition=word(name.message)), partial(document.submit, lift))
    menu.addSeparator()
    fill_offers(menu, document, lambda condition: GiveCondition(characters=tuple(ids), condition=condition))
